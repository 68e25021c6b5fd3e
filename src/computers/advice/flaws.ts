import type { Action } from '../../engine/action.ts';
import { DIRECTIONS } from '../../engine/cell.ts';
import { hazardOfPush } from '../../engine/danger.ts';
import type { GameEvent } from '../../engine/events.ts';
import { playLegal } from '../../engine/play.ts';
import { COLOURED_PAWNS, ownerOf, PAWNS, type Pawn, type Position, WIZARD } from '../../engine/position.ts';
import { isOver } from '../../engine/result.ts';
import { actorOf } from '../../engine/turn.ts';
import { previewMove } from '../lookahead/preview.ts';

/** Facts that count against an action, the weightiest first. */
export const FLAWS = ['loses-coin', 'caught', 'hole-next', 'tongue-next'] as const;
export type Flaw = (typeof FLAWS)[number];

/** The pawns of whoever acts next. In co-op that is all of them. */
export function ownPawns(position: Position): Pawn[] {
  const { rules } = position;
  return PAWNS.filter(
    (pawn) => rules.mode === 'coop' || (pawn !== WIZARD && ownerOf(rules, pawn) === actorOf(position)),
  );
}

export const rivalsOf = (own: readonly Pawn[]): Pawn[] =>
  COLOURED_PAWNS.filter((pawn) => !own.includes(pawn));

/** The pawns that are eaten or fall. A wizard over a hole only hovers. */
export const caughtIn = (events: readonly GameEvent[]): Pawn[] =>
  events.flatMap((event) =>
    event.type === 'eaten' || (event.type === 'fell' && event.pawn !== WIZARD) ? event.pawn : [],
  );

/** The board after each move that one of these pawns could make, whoever's turn it is. */
const nextBoards = (position: Position, pawns: readonly Pawn[]) =>
  pawns.flatMap((pawn) => DIRECTIONS.flatMap((direction) => previewMove(position, pawn, direction) ?? []));

const canRob = (position: Position, thieves: readonly Pawn[], victims: readonly Pawn[]) =>
  victims.some(
    (pawn) =>
      position.carrying[pawn] && nextBoards(position, thieves).some(({ carrying }) => !carrying[pawn]),
  );

/** Plays the action and takes its flaws from what happened. */
export function flawsOf(position: Position, action: Action): Record<Flaw, boolean> {
  const { position: after, events } = playLegal(position, action);
  const own = ownPawns(position);
  const mover = 'pawn' in action && own.includes(action.pawn) ? action.pawn : null;
  const danger = mover !== null && after.alarm && !isOver(after) ? hazardOfPush(after, mover) : null;
  return {
    'loses-coin': events.some((event) => 'lostCoin' in event && event.lostCoin && own.includes(event.pawn)),
    caught: caughtIn(events).some((pawn) => own.includes(pawn)),
    'hole-next': danger === 'hole' && mover !== WIZARD,
    'tongue-next': danger === 'tongue',
  };
}

/** What one more move could do, as the board stands after an action in a free-for-all. */
export function threatsAfter(position: Position, action: Action) {
  const after = playLegal(position, action).position;
  const own = ownPawns(position);
  const rivals = isOver(after) ? [] : rivalsOf(own);
  return {
    rivalCanBank: nextBoards(after, rivals).some(({ banked }) =>
      rivals.some((pawn) => banked[pawn] > after.banked[pawn]),
    ),
    rivalCanSteal: canRob(after, rivals, own),
    canSteal: canRob(after, own, rivals),
  };
}
