import type { Cell } from '../cell.ts';
import { COLOURED_PAWNS, type ColouredPawn, isOpenHole, PAWNS, type Pawn, WIZARD } from '../position.ts';
import type { Strip } from '../strip.ts';
import { type Draft, dropCoin, type Events, place, sendToStart } from './draft.ts';
import { strike } from './frogs.ts';

/** Pushes the drawn strip in, in the orientation `strip`, and resolves falls and frogs. */
export function resolvePush(draft: Draft, strip: Strip, events: Events): void {
  const dropped = draft.floor.at(-1) ?? strip;
  const { mode, recycle } = draft.rules;
  const recycled = recycle && mode === 'ffa' && draft.rolled >= 2 && draft.pushes === 1;
  const pile = draft.pile.slice(1);
  if (recycled) pile.push(dropped);

  draft.pile = pile;
  draft.floor = [strip, ...draft.floor.slice(0, -1)];
  draft.pushes -= 1;
  if (draft.pushes === 0) draft.rolled = 0;
  events.push({ type: 'pushed', seat: draft.roller, strip, dropped, recycled });

  resolveFalls(draft, events);
  for (const pawn of PAWNS) strike(draft, pawn, events);
}

/**
 * If the pawn is over an open hole, drops its coin and gives the cell. The caller decides where the pawn
 * goes.
 */
function fall(draft: Draft, pawn: Pawn, events: Events): Cell | null {
  const cell = draft.pawns[pawn];
  if (cell === null || !isOpenHole(draft, cell)) return null;
  events.push({ type: 'fell', pawn, cell, lostCoin: dropCoin(draft, pawn, cell) });
  return cell;
}

function resolveFalls(draft: Draft, events: Events): void {
  const fallen: { pawn: ColouredPawn; from: Cell }[] = [];
  for (const pawn of COLOURED_PAWNS) {
    const from = fall(draft, pawn, events);
    if (from !== null) fallen.push({ pawn, from });
  }
  const wizardFell = fall(draft, WIZARD, events) !== null;
  const wizardCell = draft.pawns[WIZARD];
  if (wizardCell === null) return;

  const [alone] = fallen;
  if (alone && fallen.length === 1) {
    const { pawn, from } = alone;
    place(draft, pawn, wizardCell);
    place(draft, WIZARD, from);
    events.push({ type: 'rescued', pawn, from, to: wizardCell, by: wizardFell ? 'ring' : 'swap' });
    if (!wizardFell) return;
    const to = sendToStart(draft, WIZARD);
    events.push({ type: 'sent-to-start', pawn: WIZARD, from: wizardCell, to, cause: 'gave-ring' });
    return;
  }
  for (const { pawn, from } of fallen) {
    events.push({ type: 'sent-to-start', pawn, from, to: sendToStart(draft, pawn), cause: 'many-fell' });
  }
  if (wizardFell) events.push({ type: 'hovered', cell: wizardCell });
}
