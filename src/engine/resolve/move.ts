import { type Cell, type Direction, rowOf } from '../cell.ts';
import { type Board, ownerOf, type Pawn, tileAt, WIZARD } from '../position.ts';
import type { Route } from '../route.ts';
import { SUNSTONE } from '../strip.ts';
import { addCards, type Draft, type Events, place, replaced, setCarrying } from './draft.ts';
import { strike } from './frogs.ts';

/** Carries out a legal move and its consequences, in the order that the rules give. */
export function resolveMove(
  draft: Draft,
  pawn: Pawn,
  direction: Direction,
  route: Route,
  events: Events,
): void {
  const { from, to, hops, toll } = route;
  place(draft, pawn, to);
  events.push({ type: 'moved', pawn, direction, from, to, hops });
  if (toll > 0) {
    addCards(draft, pawn, -toll);
    events.push({ type: 'paid', pawn, cards: toll });
  }
  pickUp(draft, pawn, from, events);
  steal(draft, pawn, route, events);
  if (pawn !== WIZARD && tileAt(draft, to) === SUNSTONE) {
    addCards(draft, pawn, 1);
    events.push({ type: 'sunstone', pawn, cell: to });
  }
  strike(draft, pawn, events);
  if (rowOf(to) === 0 && draft.carrying[pawn]) bank(draft, pawn, to, events);
}

/** The wizard takes a coin only in co-op, and only until he has banked one. */
export const wantsCoin = (board: Board, pawn: Pawn): boolean =>
  !board.carrying[pawn] && (pawn !== WIZARD || (board.rules.mode === 'coop' && board.banked[WIZARD] === 0));

function pickUp(draft: Draft, pawn: Pawn, cell: Cell, events: Events): void {
  const coin = draft.coins.indexOf(cell);
  if (coin < 0 || !wantsCoin(draft, pawn)) return;
  draft.coins = draft.coins.toSpliced(coin, 1);
  setCarrying(draft, pawn, true);
  events.push({ type: 'picked-up', pawn, cell });
}

function steal(draft: Draft, pawn: Pawn, { hops }: Route, events: Events): void {
  if (hops.length === 0 || draft.rules.mode !== 'ffa' || pawn === WIZARD || draft.carrying[pawn]) return;
  for (const { cell, pawn: victim } of hops) {
    if (victim === null || victim === WIZARD || !draft.carrying[victim]) continue;
    if (ownerOf(draft.rules, victim) === ownerOf(draft.rules, pawn)) continue;
    setCarrying(draft, victim, false);
    setCarrying(draft, pawn, true);
    events.push({ type: 'stole', pawn, victim, cell });
    return;
  }
}

function bank(draft: Draft, pawn: Pawn, cell: Cell, events: Events): void {
  setCarrying(draft, pawn, false);
  draft.banked = replaced(draft.banked, pawn, draft.banked[pawn] + 1);
  const finished = draft.rules.mode === 'coop' && pawn !== WIZARD;
  if (finished) place(draft, pawn, null);
  events.push({ type: 'banked', pawn, cell, finished });
}
