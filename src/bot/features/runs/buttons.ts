import { action, count, matchId, oneOf, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { MOVERS } from '../../messages/game/pad.ts';

export const VOTE = defineButton('vote', matchId, version, action);
/** The pad's centre. It shows the voter's own board with its pad on the other of two movers. */
export const OTHER_MOVER = defineButton('vote-other', matchId, version, oneOf(MOVERS));
/** Shows the first proposal, from which one can turn to the others. */
export const OPEN_PROPOSALS = defineButton('run-plans', matchId);
// These two name a proposal by its number.
export const SHOW_PROPOSAL = defineButton('run-plan', matchId, count);
export const BACK_PROPOSAL = defineButton('run-back', matchId, count);
export const RUN_EXPEDITION = defineButton('run-expedition', matchId);
