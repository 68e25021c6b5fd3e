import { action, matchId, version } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';

export const VOTE = defineButton('vote', matchId, version, action);
