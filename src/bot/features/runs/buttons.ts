import { action, matchId, oneOf, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { MOVERS } from '../../messages/game/pad.ts';

export const VOTE = defineButton('vote', matchId, version, action);
/** Shows the voter's own board with its pad on the other of two movers. The centre and a labelled button both do. */
export const OTHER_MOVER = defineButton(
  'vote-other',
  matchId,
  version,
  oneOf(MOVERS),
  oneOf(['centre', 'row']),
);
export const ABOUT_RUN = defineButton('run-about', matchId);
