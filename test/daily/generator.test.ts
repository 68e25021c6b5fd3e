import { expect, test } from 'vitest';
import { generatePuzzle } from '../../src/daily/generator/generate.ts';
import { makePuzzle, parsePuzzle, TRICKS } from '../../src/daily/puzzle.ts';
import { streakOf } from '../../src/daily/streak.ts';
import { makeAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { WIZARD } from '../../src/engine/position.ts';
import { resultOf } from '../../src/engine/result.ts';
import { legalActions, phaseOf } from '../../src/engine/turn.ts';

const DAYS = [21000, 21001, 21002, 21003, 21004, 21005, 21006, 21007];
const puzzles = await Promise.all(DAYS.map((day) => generatePuzzle(day)));
const sample = puzzles.map((puzzle, i) => ({ puzzle, day: DAYS[i] }));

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
        next.set([pawns, coins, carrying, cards, toMove, floor.map(({ face }) => face)].join('|'), position);
      }
    }
    layer = [...next.values()];
  }
  return null;
}

test.each(sample)('the solution of day $day wins at par, by its trick', ({ puzzle }) => {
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

test.each(TRICKS)('a plain search agrees on par, and finds no win without the %s or by running', (trick) => {
  const puzzle = puzzles.find((candidate) => candidate.trick === trick);
  const strays = (event) =>
    event.type === 'rescued' ||
    (event.type === 'moved' &&
      event.pawn !== WIZARD &&
      (event.hops.length > 0 || !event.direction.includes('s')));
  expect(leastRounds(puzzle)).toBe(puzzle.par);
  expect(leastRounds(puzzle, USES[trick])).toBeNull();
  expect(leastRounds(puzzle, strays)).toBeNull();
});

test('a day always gives the same puzzle, and other work runs meanwhile', async () => {
  let othersRan = false;
  setImmediate(() => {
    othersRan = true;
  });
  expect(await generatePuzzle(DAYS[1])).toEqual(puzzles[1]);
  expect(othersRan).toBe(true);
  expect(new Set(puzzles.map(makePuzzle)).size).toBe(DAYS.length);
});

test.each([
  ['', 0, 0],
  ['7:3 8:2 9:3', 3, 3],
  ['8:3 9:3 10:2', 3, 3],
  ['7:3 8:3', 0, 2],
  ['8:3 9:3 10:0', 0, 2],
  ['5:3 6:3 7:3 9:2 10:3', 2, 3],
  ['7:3 8:0 9:3', 1, 1],
])('on day 10, the scores "%s" are a streak of %i, at best %i', (text, current, best) => {
  const scores = [...text.matchAll(/(\d+):(\d)/g)].map(([, day, points]) => ({ day: +day, points: +points }));
  expect(streakOf(scores, 10)).toEqual({ current, best });
});
