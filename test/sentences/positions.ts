import { chooseEasy } from '../../src/computers/easy.ts';
import { viewOf } from '../../src/computers/view.ts';
import { COLOURS } from '../../src/engine/colours.ts';
import { playLegal } from '../../src/engine/play.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { newGame } from '../../src/engine/setup.ts';
import { actorOf, legalActions, phaseOf } from '../../src/engine/turn.ts';
import { randomEndgame } from '../../src/practice/daily/generator/random-endgame.ts';
import { optionsOf } from '../../src/practice/daily/playthrough.ts';
import { TRICKS } from '../../src/practice/daily/puzzle.ts';
import { attemptOf, verdictOf } from '../../src/practice/lessons/attempt.ts';
import { LESSON_NAMES, LESSONS } from '../../src/practice/lessons/lessons.ts';

const GAMES = 16;
const PUZZLES = 18;

const RULES = [
  { length: 'short' },
  { seats: 2, die: 'wild' },
  { mode: 'coop', length: 'short' },
  { strips: 'patterned', die: 'wild', length: 'short' },
];

/** Mostly the easy computer, which reaches the coins and walks into traps. */
function playGame(seed, rules) {
  const random = seededRandom(seed);
  const steps = [];
  let position = newGame(rules, random);
  // A full hand brings wards and tolls, which are rare otherwise.
  if (seed % 3 === 0) position = { ...position, cards: [7, 7, 7, 7] };
  while (phaseOf(position) !== 'over') {
    const action =
      random(8) === 0 ? pick(legalActions(position), random) : chooseEasy(viewOf(position), random);
    const { position: after, events } = playLegal(position, action);
    steps.push({ position, seat: actorOf(position), action, events, after });
    position = after;
  }
  return steps;
}

/** Random taps in an endgame of the kind that daily puzzles are picked from. */
function playPuzzle(seed) {
  const random = seededRandom(seed);
  const endgame = randomEndgame(TRICKS[seed % TRICKS.length], 5, random);
  const steps = [];
  for (
    let position = endgame?.start;
    position && phaseOf(position) !== 'over';
    position = steps.at(-1).after
  ) {
    const action = pick(optionsOf(endgame, position), random);
    const { position: after, events } = playLegal(position, action);
    steps.push({ position, seat: actorOf(position), action, events, after });
  }
  return steps;
}

function attemptsFrom(name, taps) {
  const attempt = attemptOf(LESSONS[name], taps);
  const next = verdictOf(LESSONS[name], attempt) === 'open' ? legalActions(attempt.position) : [];
  return [{ name, attempt }, ...next.flatMap((tap) => attemptsFrom(name, [...taps, tap]))];
}

/** Everything that a learner can reach. */
export const lessonAttempts = LESSON_NAMES.flatMap((name) => attemptsFrom(name, []));

/** Each tap of a lesson, without what is then played for the learner. */
const lessonSteps = lessonAttempts.flatMap(({ name, attempt: { taps } }) => {
  if (taps.length === 0) return [];
  const { position } = attemptOf(LESSONS[name], taps.slice(0, -1));
  const { position: after, events } = playLegal(position, taps.at(-1));
  return [[{ position, seat: actorOf(position), action: taps.at(-1), events, after }]];
});

export const games = [
  ...Array.from({ length: GAMES }, (_, seed) => playGame(seed, RULES[seed % RULES.length])),
  ...[4, 2].map((seats) => playGame(GAMES + seats, { seats, length: 'short', goal: 1 })),
  ...Array.from({ length: PUZZLES }, (_, seed) => playPuzzle(seed)),
  ...lessonSteps,
];

/** Every position in which somebody has a choice to make. */
export const positions = games
  .flat()
  .map(({ position }) => position)
  .filter((position) => phaseOf(position) !== 'roll');

export const lineupFor = ({ rules }) => ({ rules, colours: COLOURS });

const BLANK = { face: '.....', back: '.....' };

/** The events of a push made now, with a strip that has nothing on it. */
const blankPush = (position) =>
  playLegal(
    { ...position, toMove: [], rolled: 1, pushes: 1, pile: [BLANK, BLANK] },
    { type: 'push', face: BLANK.face },
  ).events;

/** What catches the pawn on the cell where it stands, if the floor is pushed now. */
export function catcherOf(position, pawn) {
  const cell = position.pawns[pawn];
  const event = blankPush(position).find(
    (one) => one.pawn === pawn && (one.type === 'fell' ? one.cell : one.frog && one.from) === cell,
  );
  return event ? (event.type === 'fell' ? 'hole' : 'tongue') : null;
}

/** Collects claims by kind, so that a failure says how many of each were false and shows the first. */
export function newAudit() {
  const kinds = new Set();
  const falsehoods = {};
  return {
    kinds,
    falsehoods,
    check(kind, isTrue, example) {
      kinds.add(kind);
      if (isTrue) return;
      falsehoods[kind] ??= { count: 0, first: example() };
      falsehoods[kind].count++;
    },
  };
}
