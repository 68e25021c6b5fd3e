// Measures the match lengths from which a lobby estimates its time: node --import tsx bench/match-length.ts [levels | check | clock]
import assert from 'node:assert/strict';
import { choose } from '../src/computers/levels.ts';
import { viewOf } from '../src/computers/view.ts';
import { playLegal } from '../src/engine/play.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { isOver } from '../src/engine/result.ts';
import { LENGTHS, newGame } from '../src/engine/setup.ts';
import { actorOf, legalActions, phaseOf } from '../src/engine/turn.ts';
import { DEFAULT_OPTIONS, goalOf, withFormat } from '../src/matches/options.ts';
import { typicalLength } from '../src/matches/play/duration.ts';
import { timeControlOf } from '../src/matches/timers/clock.ts';
import { percentile, verdict } from './support.ts';

/** The normal computer stands in for a person. */
const PERSON = 'normal';
/** Master searches less than in a real match, where a game of four would take it up to a minute. */
const MASTER_EFFORT = { 2: 0.5, 4: 0.04 };
const CHECK_SEED = 1_000_000;

const KINDS = {
  sprint: withFormat(DEFAULT_OPTIONS, 'sprint'),
  ffa: DEFAULT_OPTIONS,
  coop: { ...DEFAULT_OPTIONS, mode: 'coop' },
};

/** Never picks up a coin, so that the strips run out. */
function stall(position, random) {
  if (phaseOf(position) === 'roll') return { type: 'roll', value: pick(position.rules.die, random) };
  const legal = legalActions(position);
  const idle = legal.filter((action) => !playLegal(position, action).position.carrying.includes(true));
  return pick(idle.length > 0 ? idle : legal, random);
}

function lengthOf(options, players, seed) {
  const random = seededRandom(seed);
  const seats = players.length;
  const length = { decisions: 0, turns: 0 };
  const bySeat = players.map(() => 0);
  let lastMover = null;
  let position = newGame({ ...options, seats, goal: goalOf(options) }, random);
  while (!isOver(position)) {
    const [phase, seat] = [phaseOf(position), actorOf(position)];
    if (phase !== 'roll' && legalActions(position).length > 1) {
      length.decisions++;
      bySeat[seat]++;
    }
    if (phase === 'move' && seat !== lastMover) {
      length.turns++;
      lastMover = seat;
    }
    const level = players[(seat + seed) % seats];
    const effort = level === 'master' ? MASTER_EFFORT[seats] : 1;
    const action =
      level === 'stalling' ? stall(position, random) : choose(level, viewOf(position), random, effort);
    position = playLegal(position, action).position;
  }
  return { ...length, rounds: position.round, bySeat };
}

/** Medians, and the mean number of decisions with its standard error. */
function measure(options, players, games, firstSeed = 0) {
  const lengths = Array.from({ length: games }, (_, game) => lengthOf(options, players, firstSeed + game));
  const all = (name) => lengths.map((length) => length[name]);
  const [decisions, turns, rounds] = ['decisions', 'turns', 'rounds'].map((name) =>
    percentile(all(name), 0.5),
  );
  const mean = all('decisions').reduce((a, b) => a + b) / games;
  const squares = all('decisions').reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const error = Math.sqrt(squares / (games - 1) / games);
  return { games, decisions, turns, rounds, mean: Math.round(mean), error: Math.round(error) };
}

const withPeople = (seats, computers) => [...Array(seats - computers.length).fill(PERSON), ...computers];
const isNear = (listed, measured, share) => Math.abs(listed / measured - 1) < share;

/** The lengths between normal computers, for every length of the dungeon. */
function normal() {
  const classics = [KINDS.ffa, KINDS.coop].flatMap((kind) => LENGTHS.map((length) => ({ ...kind, length })));
  const rows = [KINDS.sprint, ...classics].flatMap((options) =>
    [2, 4].map((seats) => {
      const measured = measure(options, withPeople(seats, []), 300);
      const listed = typicalLength(options, seats, []);
      const agrees = Object.keys(listed).every((name) => isNear(listed[name], measured[name], 0.05));
      return {
        format: options.format,
        mode: options.mode,
        length: options.length,
        seats,
        ...measured,
        agrees,
      };
    }),
  );
  console.table(rows);
  verdict(
    'the lengths that lobbies use are within 5% of these medians',
    rows.every(({ agrees }) => agrees),
  );
}

/** With two seats, and with four. */
const GAMES = {
  normal: { sprint: [200, 200], ffa: [100, 100], coop: [100, 100] },
  easy: { sprint: [200, 200], ffa: [100, 100], coop: [100, 100] },
  hard: { sprint: [40, 48], ffa: [24, 12], coop: [36, 36] },
  master: { sprint: [20, 48], ffa: [12, 12], coop: [20, 20] },
};

/** How much longer one person plays with each other level. It compares means, which need fewer games than medians. */
function levels() {
  const rows = Object.entries(KINDS).flatMap(([kind, options]) =>
    [2, 4].flatMap((seats, index) => {
      const measured = Object.entries(GAMES).map(([level, games]) => ({
        level,
        ...measure(options, withPeople(seats, Array(seats - 1).fill(level)), games[kind][index]),
      }));
      return measured.map((row) => ({
        kind,
        seats,
        ...row,
        stretch: (row.mean / measured[0].mean).toFixed(2),
      }));
    }),
  );
  console.table(rows);
}

/** The options, the seats, the computers, and the number of games. */
const CHECKS = [
  [KINDS.sprint, 4, ['hard', 'hard', 'hard'], 32],
  [KINDS.sprint, 4, ['hard', 'hard'], 24],
  [KINDS.sprint, 4, ['easy', 'hard', 'master'], 24],
  [KINDS.sprint, 2, ['hard'], 16],
  [{ ...KINDS.ffa, length: 'short' }, 4, ['hard', 'hard', 'hard'], 10],
  [KINDS.coop, 4, ['hard', 'hard'], 16],
  [{ ...KINDS.coop, length: 'short' }, 4, ['easy', 'easy', 'easy'], 100],
];

/** Other seeds, and also mixed tables and lengths that `levels` does not play. */
function check() {
  const rows = CHECKS.map(([options, seats, computers, games]) => {
    const { format, mode, length } = options;
    const listed = Math.round(typicalLength(options, seats, computers).decisions);
    const measured = measure(options, withPeople(seats, computers), games, CHECK_SEED);
    return { format, mode, length, seats, computers: computers.join(), listed, ...measured };
  });
  console.table(rows);
  verdict(
    'the decisions that lobbies expect are within 20% of these medians',
    rows.every(({ listed, decisions }) => isNear(listed, decisions, 0.2)),
  );
}

/** The decisions of sprint duels, against the 6 s decisions that their clock has room for. */
function clock() {
  const { bankMs, incrementMs, increments } = timeControlOf(KINDS.sprint);
  const room = (bankMs + incrementMs * increments) / 6000;
  const rows = Object.entries({ normal: 500, hard: 40, stalling: 200 }).map(([player, games]) => {
    const lengths = Array.from({ length: games }, (_, seed) =>
      lengthOf(KINDS.sprint, [player, player], seed),
    );
    const spread = (values) =>
      [0.5, 0.9].map((share) => percentile(values, share)).concat(Math.max(...values));
    const busier = lengths.map(({ bySeat }) => Math.max(...bySeat));
    return {
      player,
      games,
      'decisions: median, 90%, most': spread(lengths.map(({ decisions }) => decisions)).join(', '),
      'of the busier seat': spread(busier).join(', '),
      outOfTime: busier.filter((decisions) => decisions > room).length,
    };
  });
  console.table(rows);
  verdict(
    'at 6 s a decision, under 2% of normal duels are lost on time',
    rows[0].outOfTime < 0.02 * rows[0].games,
  );
}

const PARTS = { normal, levels, check, clock };
const [asked = 'normal'] = process.argv.slice(2);
assert(
  Object.hasOwn(PARTS, asked),
  `No part is called ${asked}. The parts: ${Object.keys(PARTS).join(', ')}`,
);
PARTS[asked]();
