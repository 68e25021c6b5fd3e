import type { Action } from '../../engine/action.ts';
import { type Cell, columnOf, rowOf } from '../../engine/cell.ts';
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
import { HOLE } from '../../engine/strip.ts';
import { actorOf, legalActions } from '../../engine/turn.ts';
import { dangerAfterPush } from './dangers.ts';

/** A fact about an action that explains why it is good. `best` means only that the computer prefers it. */
export type Reason =
  | 'wins'
  | 'banks'
  | 'steals'
  | 'picks-up'
  | 'reaches-coin'
  | 'rides-frog'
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
  if (events.some((event) => event.type === 'ended' && seat !== null && event.result.winners.includes(seat)))
    return 'wins';
  if (action.type === 'push') return pushReason(position, action);
  return action.type === 'move' ? moveReason(position, after, action.pawn, events) : 'best';
}

const distance = (a: Cell, b: Cell) =>
  Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));

function moveReason(before: Position, after: Position, pawn: Pawn, events: readonly GameEvent[]): Reason {
  const happened = (type: GameEvent['type']) => events.some((event) => event.type === type);
  const [from, to] = [before.pawns[pawn], after.pawns[pawn]];
  if (happened('banked')) return 'banks';
  if (from === null || to === null) return 'best';
  if (happened('eaten')) return rowOf(to) > 0 ? 'rides-frog' : 'best';
  if (happened('stole')) return 'steals';
  if (happened('picked-up')) return 'picks-up';
  const seeksCoin = wantsCoin(after, pawn);
  if (seeksCoin && after.coins.includes(to)) return 'reaches-coin';
  if (happened('warded')) return 'wards';

  // The top two rows never count as safe: the unknown next strip becomes the top row, and its frogs reach the
  // row below.
  const isSafe = before.alarm && rowOf(to) < topRowOf(after) - 1 && dangerAfterPush(after, to) === null;
  const escaped = isSafe && dangerAfterPush(before, from);
  if (escaped) return `escapes-${escaped}`;

  const distanceLeft = (cell: Cell) =>
    seeksCoin ? Math.min(...after.coins.map((coin) => distance(cell, coin))) : rowOf(cell);
  const gained = seeksCoin || after.carrying[pawn] ? distanceLeft(from) - distanceLeft(to) : 0;
  if (gained > 1) return seeksCoin ? 'hops-to-coins' : 'hops-home';
  if (happened('sunstone')) return 'sunstone';
  if (gained > 0) return seeksCoin ? 'nears-coins' : 'nears-home';
  return isSafe ? 'safe' : 'best';
}

function pushReason(position: Position, action: Action & { type: 'push' }): Reason {
  const { rules, roller, pawns } = position;
  const isOurs = (pawn: Pawn) =>
    rules.mode === 'coop' || (pawn !== WIZARD && ownerOf(rules, pawn) === roller);
  const isOpponent = (pawn: Pawn) => pawn !== WIZARD && !isOurs(pawn);
  const casualties = (push: Action, counts: (pawn: Pawn) => boolean) =>
    playLegal(position, push).events.filter(
      (event) => (event.type === 'fell' || event.type === 'eaten') && counts(event.pawn),
    ).length;
  const pushes = legalActions(position);
  if (pushes.some((push) => casualties(push, isOpponent) < casualties(action, isOpponent)))
    return 'harms-rival';
  if (casualties(action, isOurs) === 0 && pushes.some((push) => casualties(push, isOurs) > 0))
    return 'spares';

  const hasHoleAbove = (pawn: Pawn) => {
    const cell = pawns[pawn];
    return cell !== null && action.face[columnOf(cell)] === HOLE;
  };
  if (!PAWNS.filter(isOurs).some(hasHoleAbove)) return 'holes-miss';
  return COLOURED_PAWNS.filter(isOpponent).some(hasHoleAbove) ? 'holes-at-rival' : 'best';
}
