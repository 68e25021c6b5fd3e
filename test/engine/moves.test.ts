import { expect, test } from 'vitest';
import { parseAction } from '../../src/engine/action.ts';
import { parseCell as at } from '../../src/engine/cell.ts';
import { play } from '../../src/engine/play.ts';
import { expectChange, positionOf } from './drawing.ts';

const refusal = (drawing, action, fields) => play(positionOf(drawing, fields), parseAction(action)).reason;

test('two pawns may be jumped when a frog sits between them, and only an opponent is robbed', () => {
  const { events } = expectChange(
    `. .  . .  .  |  . .  . . .
     1 3* ^ 2* s  |  . 3* ^ 2 s1*
     . .  . .  .  |  . .  . . .
     . .  . 4  W  |  . .  . 4 W`,
    '1:e',
    { seats: 2 },
  );
  const hops = [
    { cell: at('b2'), pawn: 2 },
    { cell: at('c2'), pawn: null },
    { cell: at('d2'), pawn: 1 },
  ];
  expect(events).toEqual([
    { type: 'moved', pawn: 0, direction: 'e', from: at('a2'), to: at('e2'), hops },
    { type: 'stole', pawn: 0, victim: 1, cell: at('d2') },
    { type: 'sunstone', pawn: 0, cell: at('e2') },
  ]);
});

test('a pawn takes one coin from a pile, and then cannot also steal', () => {
  const { events } = expectChange(
    `.   .  . . .  |  . .  .  . .
     $$1 2* . . .  |  $ 2* 1* . .
     .   .  . . .  |  . .  .  . .
     .   .  3 4 W  |  . .  3  4 W`,
    '1:e',
  );
  expect(events.slice(1)).toEqual([{ type: 'picked-up', pawn: 0, cell: at('a2') }]);
});

test('two facing frogs and a tongue at the end need nine cards', () => {
  const before = `. . . . .
                  1 < < > .
                  . . . . .
                  . 2 3 4 W`;
  expect(refusal(before, '1:e', { cards: { 1: 5 } })).toBe('facing-frog');
  expect(refusal(before, '1:e', { cards: { 1: 8 } })).toBe('tongue');
  const { position, events } = expectChange(
    `. . . . .  |  . . . .  .
     1 < < > .  |  . < < >1 .
     . . . . .  |  . . . .  .
     . 2 3 4 W  |  . 2 3 4  W`,
    '1:e',
    { cards: { 1: 9 } },
  );
  expect(position.cards).toEqual({});
  expect(events.slice(1)).toEqual([
    { type: 'paid', pawn: 0, cards: 6 },
    { type: 'warded', pawn: 0, from: at('e2'), frog: at('d2') },
  ]);
});

test('the card from the sunstone ahead does not count toward landing at a tongue', () => {
  const before = `. . . . .
                  1 > s . .
                  . . . . .
                  . 2 3 4 W`;
  expect(refusal(before, '1:e', { cards: { 1: 2 } })).toBe('tongue');
});

test('the wizard cannot spend the cards of the seat that moves him', () => {
  const before = `. . . . .
                  W < . . .
                  . . . . .
                  1 2 3 4 .`;
  expect(refusal(before, 'W:e', { cards: { 1: 9 } })).toBe('facing-frog');
});

test('a frog that a pawn steps off is uncovered, and strikes it', () => {
  const { events } = expectChange(
    `. .   . . .  |  . .  . . .
     . >1* . . .  |  . >$ . . .
     . .   . . .  |  . .  . . .
     2 3   . 4 W  |  2 3  1 4 W`,
    '1:e',
    { hindmost: '2' },
  );
  expect(events.at(-1)).toEqual({
    type: 'eaten',
    pawn: 0,
    from: at('c2'),
    frog: at('b2'),
    to: at('c0'),
    lostCoin: true,
  });
});

test('an eaten pawn passes a covered frog, and is not struck again where it comes out', () => {
  expectChange(
    `>  . 1 . .  |  >  . . . .
     ^2 . . . .  |  ^2 . . . .
     v  < . . .  |  v1 < . . .
     .  . . . .  |  .  . . . .
     .  . 3 4 W  |  .  . 3 4 W`,
    '1:w',
  );
});

test('a pawn cannot land on a frog that has a coin on it', () => {
  expectChange(
    `. .  . . .  |  . .  . . .
     1 ^$ . . .  |  . ^$ 1 . .
     . .  . . .  |  . .  . . .
     . 2  3 4 W  |  . 2  3 4 W`,
    '1:e',
  );
});

test('a pawn that stays picks up nothing, gets no card and is not struck', () => {
  const { position, events } = expectChange(
    `s$1 < . . .  |  s$1 < . . .
     o   o . . .  |  o   o . . .
     .   . . . .  |  .   . . . .
     .   2 3 4 W  |  .   2 3 4 W`,
    '1:stay',
  );
  expect(position.cards).toEqual({});
  expect(events).toEqual([{ type: 'stayed', pawn: 0, cell: at('a3') }]);
});

test('a coin stolen on the way into row 0 is banked, and with two seats both pawns count', () => {
  const { events } = expectChange(
    `.  . . . .  |  . . . . .
     1  . . . .  |  . . . . .
     2* . . . .  |  2 . . . .
     .  . 3 4 W  |  1 . 3 4 W`,
    '1:s',
    { seats: 2, banked: { 3: 1 } },
  );
  expect(events.slice(2)).toEqual([
    { type: 'banked', pawn: 0, cell: at('a0'), finished: false },
    { type: 'ended', result: { reason: 'coins', winners: [0] } },
  ]);
});

const LAST_PAWN = { mode: 'coop', banked: { 1: 1, 2: 1, 4: 1 } };

test('when the last coloured pawn banks, its owner still moves the wizard in that round', () => {
  const { actor } = expectChange(
    `. . .  . W  |  . . . . W
     . . .  . .  |  . . . . .
     . . 3* . .  |  . . . . .
     . . .  . .  |  . . . . .`,
    '3:s',
    LAST_PAWN,
  );
  expect(actor).toBe(3);
});

test('from the next round on, the seat with the die moves him', () => {
  const { actor, position, events } = expectChange(
    `. . .  . W  |  . . . W .
     . . .  . .  |  . . . . .
     . . 3* . .  |  . . . . .
     . . .  . .  |  . . . . .`,
    '3:s W:w roll:0',
    LAST_PAWN,
  );
  expect([actor, position.hindmost, position.toMove]).toEqual([2, null, ['W']]);
  expect(events.slice(-2)).toEqual([
    { type: 'rolled', seat: 0, value: 0 },
    { type: 'round', round: 3 },
  ]);
});

test("the wizard waits for the hindmost pawn's turn, even in a position that leaves that pawn out", () => {
  const board = `. . . . .
                 1 . . . .
                 . . . . .
                 . 2 3 4 W`;
  expect(refusal(board, 'W:n', { toMove: ['1', 'W'] })).toBe('out-of-turn');
  expect(refusal(board, '1:n', { toMove: ['1', 'W'] })).toBeUndefined();
  expect(refusal(board, '3:n', { toMove: ['3', 'W'] })).toBe('out-of-turn');
});

test('the wizard does not count toward the alarm, but round 8 sets it off', () => {
  const drawings = `1 2 . . .  |  1 2 . . W
                    . . . . W  |  . . . . .
                    . . . . .  |  . . . . .
                    . . 3 4 .  |  . . 3 4 .`;
  const lastEvent = (round) =>
    expectChange(drawings, 'W:n', { toMove: ['W'], alarm: false, round }).events.at(-1);
  expect(lastEvent(7)).toEqual({ type: 'round', round: 8 });
  expect(lastEvent(8)).toEqual({ type: 'alarm', cause: 'round' });
});
