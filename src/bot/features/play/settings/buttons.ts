import { SPEEDS } from '../../../../matches/options.ts';
import { matchId, oneOf } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';

/** Who chooses a player's pushes: they do, or the computer does in this match or in all. */
export const PUSH_CHOICES = ['own', 'match', 'always'] as const;
export type PushChoice = (typeof PUSH_CHOICES)[number];

export const OPEN_MATCH_SETTINGS = defineButton('match-settings', matchId);
export const SET_PUSHES = defineButton('pushes', matchId, oneOf(PUSH_CHOICES));
export const SET_SPEED = defineButton('speed', matchId, oneOf(SPEEDS));
