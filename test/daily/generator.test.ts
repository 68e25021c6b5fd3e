import { expect, test } from 'vitest';
import { makeAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { WIZARD } from '../../src/engine/position.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { resultOf } from '../../src/engine/result.ts';
import { legalActions, phaseOf } from '../../src/engine/turn.ts';
import { generatePuzzle } from '../../src/practice/daily/generator/generate.ts';
import { makePuzzle, parsePuzzle, TRICKS } from '../../src/practice/daily/puzzle.ts';

/** They are quick to generate, and cover every trick and par. */
const SEEDS = [21021, 21020, 21005, 21003];
const sample = await Promise.all(
  SEEDS.map(async (seed) => ({ seed, puzzle: await generatePuzzle(seededRandom(seed)) })),
);

test('generating a puzzle lets other work run', async () => {
  let otherWorkRan = false;
  setImmediate(() => {
    otherWorkRan = true;
  });
  await generatePuzzle(seededRandom(SEEDS[0]));
  expect(otherWorkRan).toBe(true);
});

// The checks below use the engine alone, and share nothing with the solver.
const choicesIn = ({ start, rolls }, position) =>
  phaseOf(position) === 'roll'
    ? [{ type: 'roll', value: rolls[position.round - start.round] }]
    : legalActions(position);

const USES = {
  hop: (event) =>
    event.type === 'moved' && event.pawn !== WIZARD && event.hops.some(({ pawn }) => pawn === null),
  strip: (event, before) => event.type === 'pushed' && event.strip.face !== before.pile[0].face,
  rescue: (event) => event.type === 'rescued',
};

/** Breadth first, with no pruning: the least rounds of a win in which nothing `banned` happens. */
function leastRounds(puzzle, banned = (_event, _before) => false) {
  for (let layer = [puzzle.start]; layer.length > 0; ) {
    const next = new Map();
    for (const before of layer) {
      for (const action of choicesIn(puzzle, before)) {
        const { position, events } = playLegal(before, action);
        if (events.some((event) => banned(event, before))) continue;
        if (resultOf(position)?.reason === 'coins') return position.round - puzzle.start.round + 1;
        const { pawns, coins, carrying, cards, toMove, floor } = position;
        next.set(
          JSON.stringify([pawns, coins, carrying, cards, toMove, floor.map(({ face }) => face)]),
          position,
        );
      }
    }
    layer = [...next.values()];
  }
  return null;
}

test.each(sample)('the solution of seed $seed wins at par, by its trick', ({ puzzle }) => {
  const taps = [...puzzle.solution];
  let position = puzzle.start;
  let usedTrick = false;
  while (!resultOf(position)) {
    const choices = choicesIn(puzzle, position);
    const action = choices.length > 1 ? taps.shift() : choices[0];
    expect(choices.map(makeAction)).toContain(makeAction(action));
    const played = playLegal(position, action);
    usedTrick ||= played.events.some((event) => USES[puzzle.trick](event, position));
    position = played.position;
  }
  expect({ taps, usedTrick, end: resultOf(position).reason }).toEqual({
    taps: [],
    usedTrick: true,
    end: 'coins',
  });
  expect(position.round - puzzle.start.round + 1).toBe(puzzle.par);
  expect(puzzle.solution.length).toBeGreaterThanOrEqual(6);
  expect(puzzle.solution.length).toBeLessThanOrEqual(12);
  expect(puzzle.rolls.reduce((sum, roll) => sum + roll)).toBe(puzzle.start.pile.length);
  expect(parsePuzzle(makePuzzle(puzzle))).toEqual(puzzle);
});

test.each(TRICKS)(
  'a full search confirms par, and finds no win without the %s or by going straight home',
  (trick) => {
    const { puzzle } = sample.find((one) => one.puzzle.trick === trick);
    const isDetour = (event) =>
      event.type === 'rescued' ||
      (event.type === 'moved' &&
        event.pawn !== WIZARD &&
        (event.hops.length > 0 || !event.direction.includes('s')));
    expect(leastRounds(puzzle)).toBe(puzzle.par);
    expect(leastRounds(puzzle, USES[trick])).toBeNull();
    expect(leastRounds(puzzle, isDetour)).toBeNull();
  },
);
