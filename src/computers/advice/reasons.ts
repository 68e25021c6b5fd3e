import type { Action } from '../../engine/action.ts';
import { type Cell, columnOf, distance, rowOf } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import { playLegal } from '../../engine/play.ts';
import {
  COLOURED_PAWNS,
  ownerOf,
  PAWNS,
  type Pawn,
  type Position,
  topRowOf,
  WIZARD,
} from '../../engine/position.ts';
import { wantsCoin } from '../../engine/resolve/move.ts';
import { resultOf } from '../../engine/result.ts';
import { HOLE } from '../../engine/strip.ts';
import { actorOf, legalActions } from '../../engine/turn.ts';
import { isTrapAfter } from '../lookahead/traps.ts';
import { dangerAfterPush } from './dangers.ts';

/**
 * A fact about an action that explains why it is good. `best` means only that the computer prefers it, and
 * `despite-…` that it does so at this cost.
 */
export type Reason =
  | 'wins'
  | 'shares-win'
  | 'banks'
  | 'steals'
  | 'picks-up'
  | 'reaches-coin'
  | 'rides-frog'
  | 'despite-eaten'
  | 'despite-lost-coin'
  | 'wards'
  | 'escapes-hole'
  | 'escapes-tongue'
  | 'sunstone'
  | 'hops-to-coins'
  | 'hops-home'
  | 'nears-coins'
  | 'nears-home'
  | 'safe'
  | 'harms-rival'
  | 'spares'
  | 'holes-miss'
  | 'holes-at-rival'
  | 'best';

/** Plays the action and takes the reason from what happened, so that the reason is always true. */
export function reasonFor(position: Position, action: Action): Reason {
  const { position: after, events } = playLegal(position, action);
  const seat = actorOf(position);
  const result = resultOf(after);
  if (seat !== null && result?.winners.includes(seat))
    return position.rules.mode === 'ffa' && result.winners.length > 1 ? 'shares-win' : 'wins';
  if (result) return 'best';
  if (action.type === 'push') return pushReason(position, after, action);
  return action.type === 'move' ? moveReason(position, after, action.pawn, events) : 'best';
}

function moveReason(before: Position, after: Position, pawn: Pawn, events: readonly GameEvent[]): Reason {
  const happened = (type: GameEvent['type']) => events.some((event) => event.type === type);
  const [from, to] = [before.pawns[pawn], after.pawns[pawn]];
  if (happened('banked')) return 'banks';
  if (from === null || to === null) return 'best';
  const eaten = events.find((event) => event.type === 'eaten');
  if (eaten?.lostCoin) return 'despite-lost-coin';
  if (eaten) return rowOf(to) > 0 && !happened('paid') ? 'rides-frog' : 'despite-eaten';
  if (happened('stole')) return 'steals';
  if (happened('picked-up')) return 'picks-up';
  const seeksCoin = wantsCoin(after, pawn);
  if (seeksCoin && after.coins.includes(to)) return 'reaches-coin';
  if (happened('warded')) return 'wards';

  // The top two rows never count as safe: the unknown next strip becomes the top row, and its frogs reach the
  // row below. Nor does a frog count as covered, since the pawn on it may move first.
  const isSafe = before.alarm && rowOf(to) < topRowOf(after) - 1 && !isTrapAfter(after, to, 1);
  const escaped = isSafe && dangerAfterPush(before, pawn);
  if (escaped) return `escapes-${escaped}`;

  const distanceLeft = (cell: Cell) =>
    seeksCoin ? Math.min(...after.coins.map((coin) => distance(cell, coin))) : rowOf(cell);
  const gained = seeksCoin || after.carrying[pawn] ? distanceLeft(from) - distanceLeft(to) : 0;
  if (gained > 1) return seeksCoin ? 'hops-to-coins' : 'hops-home';
  if (happened('sunstone')) return 'sunstone';
  if (gained > 0) return seeksCoin ? 'nears-coins' : 'nears-home';
  return isSafe ? 'safe' : 'best';
}

function pushReason(position: Position, after: Position, action: Action & { type: 'push' }): Reason {
  const { rules, roller } = position;
  const isOurs = (pawn: Pawn) =>
    rules.mode === 'coop' || (pawn !== WIZARD && ownerOf(rules, pawn) === roller);
  const isOpponent = (pawn: Pawn) => pawn !== WIZARD && !isOurs(pawn);
  const caughtBy = (push: Action) =>
    playLegal(position, push).events.flatMap((event) =>
      event.type === 'fell' || event.type === 'eaten' ? [event.pawn] : [],
    );
  const caught = caughtBy(action);
  const byWay = legalActions(position).map(caughtBy);
  const canEscape = (pawn: Pawn) => byWay.some((pawns) => !pawns.includes(pawn));
  if (caught.filter(isOpponent).some(canEscape)) return 'harms-rival';
  if (!caught.some(isOurs) && byWay.flat().some(isOurs)) return 'spares';

  // The push itself can move pawns, so their columns are taken afterwards.
  const hasHoleAbove = (pawn: Pawn) => {
    const cell = after.pawns[pawn];
    return cell !== null && action.face[columnOf(cell)] === HOLE;
  };
  if (action.face.includes(HOLE) && !PAWNS.filter(isOurs).some(hasHoleAbove)) return 'holes-miss';
  return COLOURED_PAWNS.filter(isOpponent).some(hasHoleAbove) ? 'holes-at-rival' : 'best';
}
