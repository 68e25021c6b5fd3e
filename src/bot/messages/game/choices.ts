import { type Action, parseAction } from '../../../engine/action.ts';
import { makeCell } from '../../../engine/cell.ts';
import { dangerOfMove } from '../../../engine/danger.ts';
import type { Position } from '../../../engine/position.ts';
import { WAY_LETTERS } from '../../../engine/push-ways.ts';
import { isRoute, planMove } from '../../../engine/route.ts';
import { drawnWays } from '../../../engine/turn.ts';
import type { RunMatch, StartedMatch } from '../../../matches/match.ts';
import { type Lineup, lineupOf, pawnEmblem } from '../names.ts';
import type { Words } from '../words.ts';
import { WARNING } from './danger-words.ts';
import { ARROWS } from './pad.ts';

/** "❤️ ↗️ c4", with the warning that its button has, or a strip's letter. */
export const choiceName = (words: Words, match: StartedMatch, action: Action): string =>
  choiceNameAt(words, lineupOf(match), match.game.position, action);

export function choiceNameAt(words: Words, lineup: Lineup, position: Position, action: Action): string {
  if (action.type === 'roll') return '';
  if (action.type === 'push')
    return WAY_LETTERS[drawnWays(position).findIndex(({ face }) => face === action.face)] ?? '';
  const emblem = pawnEmblem(words, lineup, action.pawn);
  const danger = dangerOfMove(position, action.pawn, action.type === 'stay' ? 'stay' : action.direction);
  const warning = danger ? ` ${WARNING}` : '';
  if (action.type === 'stay') return `${emblem} ${words('button-stay')}${warning}`;
  const route = planMove(position, action.pawn, action.direction);
  return `${emblem} ${ARROWS[action.direction]} ${isRoute(route) ? makeCell(route.to) : ''}${warning}`;
}

export const tallyOf = ({ run }: RunMatch) =>
  run.tally.flatMap(({ action: text, votes }) => {
    const action = parseAction(text);
    return action ? [{ action, votes }] : [];
  });
