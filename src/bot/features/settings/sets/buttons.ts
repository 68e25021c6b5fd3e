import { oneOf, text, version } from '../../../interactions/arguments.ts';
import { defineButton, defineForm } from '../../../interactions/buttons.ts';

/** Stands for the built-in set where a button takes a set's id. No id has a hyphen. */
export const BUILT_IN_ID = 'built-in';

/** A select menu, whose values are ids of sets. */
export const PICK_SET = defineButton('set-pick');
export const SHOW_SET = defineButton('set', text);
export const PLAY_SET = defineButton('set-play', text, oneOf(['ffa', 'coop']));
export const SET_FILE = defineButton('set-file', text);

/** What a form starts with: nothing, a set to change, the built-in set to start from, or a draft that was refused. */
const formSource = oneOf(['new', 'set', 'built-in', 'draft']);
export const OPEN_SET_FORM = defineButton('set-form', formSource, text);
export const SEND_SET_FORM = defineForm('set-send', OPEN_SET_FORM);
export const REVERT_SET = defineButton('set-revert', text, version);
/** It asks first. */
export const DELETE_SET = defineButton('set-delete', text, version);
