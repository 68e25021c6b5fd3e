import { count, matchId, text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

/** A menu of the server's members. */
export const PICK_MEMBER = defineButton('moderation-pick');
/** The page, from 1. */
export const OPEN_BARS = defineButton('bars', count);
/** A menu of digests. */
export const PICK_BAR = defineButton('bars-pick');
/** It names a digest, since a bar outlives the id. */
export const LIFT_BAR = defineButton('bar-lift', text);
export const OPEN_DEEDS = defineButton('deeds', count);
export const RUN_TEXTS = defineButton('run-texts', matchId, count);
/** A menu of the numbers of proposals. */
export const PICK_TEXT = defineButton('run-texts-pick', matchId);
