import { expect, test } from 'vitest';
import { parseCell as at } from '../../src/engine/cell.ts';
import { expectChange } from './drawing.ts';

const push = (drawings, fields = {}) =>
  expectChange(drawings, 'push:.....', { rolled: 1, pushes: 1, ...fields });

test("a rescued pawn can be struck on the wizard's cell, and he hovers over its coin", () => {
  const { events } = push(
    `o  . . > .  |  .   . . . .
     1* . . . W  |  o$W . . > .
     .  . . . .  |  .   . . . .
     .  2 3 4 .  |  1   2 3 4 .`,
  );
  expect(events.slice(1, -1)).toEqual([
    { type: 'fell', pawn: 0, cell: at('a2'), lostCoin: true },
    { type: 'rescued', pawn: 0, from: at('a2'), to: at('e2'), by: 'swap' },
    { type: 'eaten', pawn: 0, from: at('e2'), frog: at('d2'), to: at('a0'), lostCoin: false },
  ]);
});

test('when both fall, the pawn is held over the coin that the wizard lost', () => {
  const { events } = push(
    `o . . . o   |  . . . . .
     1 . . . W*  |  o . . . o$1
     . . . . .   |  . . . . .
     . 2 . 3 4   |  . 2 W 3 4`,
    { mode: 'coop' },
  );
  expect(events.slice(3, -1)).toEqual([
    { type: 'rescued', pawn: 0, from: at('a2'), to: at('e2'), by: 'ring' },
    { type: 'sent-to-start', pawn: 4, from: at('e2'), to: at('c0'), cause: 'gave-ring' },
  ]);
});

test('pawns go to start in pawn order, so one may take the cell of the next', () => {
  const { events } = push(
    `o o o . .  |  . . .  . .
     2 1 W . .  |  o o oW . .
     . . . . .  |  . . .  . .
     3 . . 4 .  |  3 1 2  4 .`,
  );
  expect(events.at(-2)).toEqual({ type: 'hovered', cell: at('c2') });
});

test('a pawn is checked for a strike once, while the frog beside it is still covered', () => {
  push(
    `> > . . .  |  . . . . .
     . 2 1 . .  |  > > 1 . .
     . . . . .  |  . . . . .
     . . 3 4 W  |  . 2 3 4 W`,
  );
});

test('an eaten pawn uncovers its frog for the pawns checked after it', () => {
  push(
    `> > . . .  |  . . . . .
     . 1 2 . .  |  > > . . .
     . . . . .  |  . . . . .
     . . 3 4 W  |  1 2 3 4 W`,
  );
});

test("with two seats, the first pawn struck uses up the seat's cards", () => {
  push(
    `> . . > .  |  .  . . . .
     . 1 . . 3  |  >1 . . > .
     . . . . .  |  .  . . . .
     . 2 . 4 W  |  .  2 3 4 W`,
    { seats: 2, cards: { 1: 5 } },
  );
});

const HARMLESS_PUSH = `s . .   .  .  |  .  . .  .  .
               1 . ^2* 3* .  |  s1 . 2* 3* .
               . . .   .  .  |  .  . .  .  .
               . . .   4  W  |  .  . .  4  W`;

test('a recycled strip keeps the game going when the last push took the last strip', () => {
  const { position, result, events } = push(HARMLESS_PUSH, { pile: ['.....'], recycle: true, rolled: 2 });
  expect([position.pile, result]).toEqual([['..^../.....'], null]);
  expect(events[0]).toMatchObject({ type: 'pushed', seat: 0, dropped: { face: '..^..' }, recycled: true });
});

test('the pile can run out in the middle of a roll, before anything is recycled', () => {
  const { result, legal } = push(HARMLESS_PUSH, { pile: ['.....'], recycle: true, rolled: 2, pushes: 2 });
  expect([result, legal]).toEqual([{ reason: 'time', winners: [2, 3] }, []]);
});

test('one banked coin beats two carried', () => {
  const { result } = push(
    `. .  . .  .  |  . .  . .  .
     1 2* 3 4* .  |  1 2* 3 4* .
     . .  . .  .  |  . .  . .  .
     . .  . .  W  |  . .  . .  W`,
    { pile: ['.....'], seats: 2, banked: { 3: 1 } },
  );
  expect(result).toEqual({ reason: 'time', winners: [1] });
});
