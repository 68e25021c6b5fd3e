import { makePawn } from '../action.ts';
import { type Cell, makeCell } from '../cell.ts';
import type * as internal from '../events.ts';
import type { Pawn } from '../position.ts';
import { makeStrip } from '../strip.ts';
import type { GameEvent, Result } from './types.ts';

export const makeResult = ({ reason, winners }: internal.Result): Result => ({
  reason,
  winners: winners.map((seat) => seat + 1),
});

const pawnAndCell = (event: { pawn: Pawn; cell: Cell }) => ({
  pawn: makePawn(event.pawn),
  cell: makeCell(event.cell),
});

const pawnFromTo = (event: { pawn: Pawn; from: Cell; to: Cell }) => ({
  pawn: makePawn(event.pawn),
  from: makeCell(event.from),
  to: makeCell(event.to),
});

/** Copies each field by name, so that a field added for the engine's own use does not become public. */
export function makeEvent(event: internal.GameEvent): GameEvent {
  const { type } = event;
  switch (type) {
    case 'moved':
      return { type, ...pawnFromTo(event), over: event.hops.map(({ cell }) => makeCell(cell)) };
    case 'stayed':
    case 'picked-up':
    case 'sunstone':
      return { type, ...pawnAndCell(event) };
    case 'paid':
      return { type, pawn: makePawn(event.pawn), cards: event.cards };
    case 'stole':
      return { type, ...pawnAndCell(event), victim: makePawn(event.victim) };
    case 'warded':
      return { type, pawn: makePawn(event.pawn), from: makeCell(event.from), frog: makeCell(event.frog) };
    case 'eaten':
      return { type, ...pawnFromTo(event), frog: makeCell(event.frog), lostCoin: event.lostCoin };
    case 'banked':
      return { type, ...pawnAndCell(event), finished: event.finished };
    case 'alarm':
      return { type, cause: event.cause };
    case 'rolled':
      return { type, seat: event.seat + 1, value: event.value };
    case 'pushed': {
      const { seat, strip, dropped, recycled } = event;
      return { type, seat: seat + 1, strip: makeStrip(strip), dropped: makeStrip(dropped), recycled };
    }
    case 'fell':
      return { type, ...pawnAndCell(event), lostCoin: event.lostCoin };
    case 'rescued':
      return { type, ...pawnFromTo(event), by: event.by };
    case 'sent-to-start':
      return { type, ...pawnFromTo(event), cause: event.cause };
    case 'hovered':
      return { type, cell: makeCell(event.cell) };
    case 'round':
      return { type, round: event.round };
    case 'ended':
      return { type, result: makeResult(event.result) };
  }
}
