import type { Action } from '../../engine/action.ts';
import { type Cell, columnOf, rowOf } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import { wantsCoin } from '../../engine/move.ts';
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
import { HOLE } from '../../engine/strip.ts';
import { actorOf, legalActions } from '../../engine/turn.ts';
import { comingTo } from './dangers.ts';

/** Something true of an action that speaks for it. `best` claims nothing but the computer's opinion. */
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

/** Each reason is read off what the engine says that the action does, so it cannot be false. */
export function reasonFor(position: Position, action: Action): Reason {
  const { position: after, events } = playLegal(position, action);
  const seat = actorOf(position);
  if (events.some((event) => event.type === 'ended' && seat !== null && event.result.winners.includes(seat)))
    return 'wins';
  if (action.type === 'push') return pushReason(position, action);
  return action.type === 'move' ? moveReason(position, after, action.pawn, events) : 'best';
}

const steps = (a: Cell, b: Cell) =>
  Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));

function moveReason(before: Position, after: Position, pawn: Pawn, events: readonly GameEvent[]): Reason {
  const did = (type: GameEvent['type']) => events.some((event) => event.type === type);
  const [from, to] = [before.pawns[pawn], after.pawns[pawn]];
  if (did('banked')) return 'banks';
  if (from === null || to === null) return 'best';
  if (did('eaten')) return rowOf(to) > 0 ? 'rides-frog' : 'best';
  if (did('stole')) return 'steals';
  if (did('picked-up')) return 'picks-up';
  const seeksCoin = wantsCoin(after, pawn);
  if (seeksCoin && after.coins.includes(to)) return 'reaches-coin';
  if (did('warded')) return 'wards';

  // The strip still to be drawn lands on the top row and can reach the one below it.
  const isSafe = before.alarm && rowOf(to) < topRowOf(after) - 1 && comingTo(after, to) === null;
  const escaped = isSafe && comingTo(before, from);
  if (escaped) return `escapes-${escaped}`;

  const toGo = (cell: Cell) =>
    seeksCoin ? Math.min(...after.coins.map((coin) => steps(cell, coin))) : rowOf(cell);
  const gained = seeksCoin || after.carrying[pawn] ? toGo(from) - toGo(to) : 0;
  if (gained > 1) return seeksCoin ? 'hops-to-coins' : 'hops-home';
  if (did('sunstone')) return 'sunstone';
  if (gained > 0) return seeksCoin ? 'nears-coins' : 'nears-home';
  return isSafe ? 'safe' : 'best';
}

function pushReason(position: Position, action: Action & { type: 'push' }): Reason {
  const { rules, roller, pawns } = position;
  const isOurs = (pawn: Pawn) =>
    rules.mode === 'coop' || (pawn !== WIZARD && ownerOf(rules, pawn) === roller);
  const isRival = (pawn: Pawn) => pawn !== WIZARD && !isOurs(pawn);
  const hurt = (way: Action, whose: (pawn: Pawn) => boolean) =>
    playLegal(position, way).events.filter(
      (event) => (event.type === 'fell' || event.type === 'eaten') && whose(event.pawn),
    ).length;
  const ways = legalActions(position);
  if (ways.some((way) => hurt(way, isRival) < hurt(action, isRival))) return 'harms-rival';
  if (hurt(action, isOurs) === 0 && ways.some((way) => hurt(way, isOurs) > 0)) return 'spares';

  const hasHoleAbove = (pawn: Pawn) => {
    const cell = pawns[pawn];
    return cell !== null && action.face[columnOf(cell)] === HOLE;
  };
  if (!PAWNS.filter(isOurs).some(hasHoleAbove)) return 'holes-miss';
  return COLOURED_PAWNS.filter(isRival).some(hasHoleAbove) ? 'holes-at-rival' : 'best';
}
