import { version } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';
import { gameId } from '../buttons.ts';

export const ACCEPT_DUEL = defineButton('duel-accept', gameId, version);
export const DUEL_AGAIN = defineButton('duel-again', gameId);
