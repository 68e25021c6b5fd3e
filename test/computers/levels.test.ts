import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choose, LEVELS } from '../../src/computers/levels.ts';
import { viewOf } from '../../src/computers/view.ts';
import { playLegal } from '../../src/engine/play.ts';
import { parsePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { isOver, resultOf } from '../../src/engine/result.ts';
import { actorOf, legalActions, moversOf } from '../../src/engine/turn.ts';
import { crowdedPositions } from '../engine/crowded-positions.ts';
import { positionOf } from '../engine/drawing.ts';
import { playGame } from '../engine/games.ts';

const LOW_EFFORT = 0.01;
const playerOf =
  (level, effort = LOW_EFFORT) =>
  (position, random) =>
    choose(level, viewOf(position), random, effort);

describe.each(LEVELS)('%s', (level) => {
  const player = playerOf(level);

  test('acts legally in any position, and banks when it can', () => {
    const plays = ({ text, seed }) => {
      const position = parsePosition(text).value;
      fc.pre(!isOver(position));
      const action = player(position, seededRandom(seed));
      const banks = (move) => playLegal(position, move).events.some(({ type }) => type === 'banked');
      const legal = legalActions(position);
      expect(legal).toContainEqual(action);
      // Only hard considers moving the wizard first.
      const considered = legal.filter(({ pawn }) => level === 'hard' || pawn === moversOf(position)[0]);
      expect(banks(action)).toBe(considered.some(banks));
    };
    fc.assert(fc.property(crowdedPositions, plays), { seed: 1, numRuns: 100, unbiased: true });
  });

  test.each([
    { mode: 'ffa', length: 'short', die: 'wild', recycle: false },
    { mode: 'coop', length: 'short', die: 'wild', seats: 2, strips: 'patterned' },
  ])('finishes a game with the house rules %j', (rules) => {
    expect(resultOf(playGame(rules, 1, player).at(-1).position)).not.toBeNull();
  });

  test.each([
    [2, [3, 3, 3, 3, 3, 3]],
    [12, [0, 0, 0, 0, 0, 2]],
  ])('copes with %i strips, the die %j and no coins', (strips, die) => {
    const board = `${'o . < s .\n'.repeat(strips)} . . . . . \n 1 2 3 4 W`;
    for (const mode of ['ffa', 'coop']) {
      const random = seededRandom(1);
      let position = positionOf(board, { die, mode });
      while (!isOver(position)) position = playLegal(position, player(position, random)).position;
      expect(resultOf(position)).toEqual({ reason: 'time', winners: [] });
    }
  });

  test.each([2, 4])('repeats its choice at %i seats, whatever the order of the hidden pile', (seats) => {
    const steps = playGame({ seats }, 3, playerOf('normal')).filter((_, i) => i % 5 === 0);
    for (const [seed, { before }] of steps.entries()) {
      const seen = before.pushes > 0 ? 1 : 0;
      const pile = [...before.pile.slice(0, seen), ...before.pile.slice(seen).reverse()];
      expect(player({ ...before, pile }, seededRandom(seed))).toEqual(player(before, seededRandom(seed)));
    }
  });
});

test.each([
  ['normal', 'easy', 30, 23],
  ['hard', 'normal', 4, 3],
])('%s beats %s', (stronger, weaker, games, fewest) => {
  const wins = Array.from({ length: games }, (_, seed) => {
    const player = (position, random) =>
      playerOf(actorOf(position) === seed % 2 ? stronger : weaker, 0.03)(position, random);
    return resultOf(playGame({ seats: 2, length: 'short' }, seed, player).at(-1).position).winners.includes(
      seed % 2,
    );
  });
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(fewest);
});
