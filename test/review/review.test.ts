import { expect, test } from 'vitest';
import { makeAction, parseAction } from '../../src/engine/action.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { luckOf } from '../../src/practice/review/luck.ts';
import { reviewOf } from '../../src/practice/review/review.ts';
import { whyBetter } from '../../src/practice/review/why.ts';
import { work } from '../../src/practice/review/worker.ts';
import { replayRequest } from '../../src/records/replays/replay.ts';
import { positionOf } from '../engine/drawing.ts';
import { normalPlayer, playGame } from '../engine/games.ts';

const pileOf = (face) => Array(20).fill(face);
/** The second pawn is about to win, unless the first hops over it. */
const THREAT = `$ $  $ $ $
                . .  . . .
                . .  . . .
                . .  . . .
                1 2* . . .
                . .  3 4 W`;
const threat = (face = '.....') => positionOf(THREAT, { pile: pileOf(face), round: 10, banked: { 2: 1 } });

function review(position, action) {
  const game = replayRequest({ position: makePosition(position), actions: [action] }).value;
  return reviewOf({ game, actions: [action], own: [0], strips: 'all' }, async (task) => work(task));
}

test('a missed theft that loses the game is a mistake, and the theft is the better move', async () => {
  const { mistakes, best } = await review(threat(), '1:n');
  expect(mistakes.map(({ other }) => makeAction(other.action))).toEqual(['1:e']);
  expect(mistakes[0].played.chance).toBe(0);
  expect(best).toBeNull();
  expect(mistakes[0].why).toEqual({ kind: 'merit', merit: 'steals' });
});

test('that theft, when it is played, is the best move', async () => {
  const { mistakes, best } = await review(threat(), '1:e');
  expect(mistakes).toEqual([]);
  expect(makeAction(best.played.action)).toBe('1:e');
});

test('a move that only prepares a theft is explained by that', () => {
  const position = positionOf(
    `$ $ $  $ $
     . . .  . .
     . . 2* . .
     . . .  . .
     . 1 .  . .
     . . 3  4 W`,
    { pile: pileOf('.....'), round: 10 },
  );
  const [better, worse] = ['1:ne', '1:w'].map((text) => ({
    action: parseAction(text),
    chance: 0,
    sequels: [],
  }));
  expect(whyBetter(position, better, worse)).toEqual({ kind: 'threat', threat: 'threatens' });
});

test('what lay in the pile changes no judgement', async () => {
  expect(await review(threat('o.o..'), '1:n')).toEqual(await review(threat(), '1:n'));
});

test("one duellist's luck is the other's bad luck, and over many games it evens out", () => {
  const lucks = Array.from({ length: 40 }, (_, seed) => {
    const rolls = playGame({ seats: 2, goal: 1, length: 'short' }, seed, normalPlayer)
      .filter(({ action }) => action.type === 'roll')
      .map(({ before, action }) => ({ before, value: action.value }));
    const [one, other] = [0, 1].map((seat) => luckOf({ rolls, seat, strips: 'all' }));
    expect(one + other).toBeCloseTo(0);
    return one;
  });
  expect(Math.max(...lucks)).toBeGreaterThan(0.2);
  expect(Math.abs(lucks.reduce((sum, luck) => sum + luck) / lucks.length)).toBeLessThan(0.1);
});
