// Plays the computer players against each other: node --import tsx bench/strength.ts [trial[=games] ...]
import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { shareOf } from '../src/cli/simulate/report.ts';
import { choose, type Level, searches } from '../src/computers/levels.ts';
import { LONG_SEARCH } from '../src/computers/master.ts';
import { chooseBySearch } from '../src/computers/search/search.ts';
import { viewOf } from '../src/computers/view.ts';
import { resultOf } from '../src/engine/result.ts';
import type { HouseRules } from '../src/engine/setup.ts';
import { LONGEST_DECISION_MS, playGame, SPRINT, scoreOf } from './games.ts';
import { processorMs } from './processor-time.ts';
import { chooseByRollouts } from './rollout-player.ts';
import { verdict } from './support.ts';

/** `long-search` is master without its network. */
type Player = Level | 'rollout' | 'long-search';

interface Trial {
  readonly rules: Partial<HouseRules>;
  /** One for each seat. The first is scored, and takes each seat in turn on every deal. */
  readonly players: readonly [Player, ...Player[]];
  readonly games: number;
  /** The share of its search budget that the first player's level gets. */
  readonly effort?: number;
}

const four = (first: Player, rest = first) => [first, rest, rest, rest] as const;
const TRIALS: Record<string, Trial> = {
  'master-hard': { rules: { seats: 2 }, players: ['master', 'hard'], games: 400 },
  'master-four': { rules: {}, players: four('master', 'hard'), games: 200 },
  'long-search-four': { rules: {}, players: four('long-search', 'hard'), games: 100 },
  'master-coop': { rules: { mode: 'coop' }, players: four('master'), games: 200 },
  'sprint-master-hard': { rules: { ...SPRINT, seats: 2 }, players: ['master', 'hard'], games: 400 },
  'hard-normal': { rules: { seats: 2 }, players: ['hard', 'normal'], games: 200 },
  'hard-rollout': { rules: { seats: 2 }, players: ['hard', 'rollout'], games: 60 },
  'hard-four': { rules: {}, players: four('hard', 'normal'), games: 60 },
  'hard-coop': { rules: { mode: 'coop' }, players: four('hard'), games: 100 },
  'hard-coop-patterned': { rules: { mode: 'coop', strips: 'patterned' }, players: four('hard'), games: 100 },
  'rollout-normal': { rules: { seats: 2 }, players: ['rollout', 'normal'], games: 100 },
  'normal-easy': { rules: { seats: 2 }, players: ['normal', 'easy'], games: 4000 },
  'normal-coop': { rules: { mode: 'coop' }, players: four('normal'), games: 2000 },
  'normal-coop-short': { rules: { mode: 'coop', length: 'short' }, players: four('normal'), games: 2000 },
  'normal-coop-long': { rules: { mode: 'coop', length: 'long' }, players: four('normal'), games: 2000 },
  'easy-coop': { rules: { mode: 'coop' }, players: four('easy'), games: 2000 },
  'seats-two': { rules: { seats: 2 }, players: ['normal', 'normal'], games: 10_000 },
  'seats-four': { rules: {}, players: four('normal'), games: 10_000 },
  'sprint-seats-two': { rules: { ...SPRINT, seats: 2 }, players: ['normal', 'normal'], games: 10_000 },
  'sprint-seats-four': { rules: SPRINT, players: four('normal'), games: 10_000 },
  'sprint-seats-easy': { rules: SPRINT, players: four('easy'), games: 10_000 },
  'sprint-seats-hard': { rules: SPRINT, players: four('hard'), games: 600, effort: 0.1 },
  'sprint-hard-normal': { rules: { ...SPRINT, seats: 2 }, players: ['hard', 'normal'], games: 200 },
  'sprint-normal-easy': { rules: { ...SPRINT, seats: 2 }, players: ['normal', 'easy'], games: 4000 },
};

/** The players were tuned on seeds below this. */
const FIRST_SEED = 5_000_000;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** The mean score, with Wilson's 95% interval. */
function summaryOf(scores: readonly number[]): string {
  const { rate, interval } = shareOf(sum(scores), scores.length);
  return `${percent(rate)} (${interval.map(percent).join(' to ')})`;
}

function run(name: string, { rules, players, games, effort }: Trial): void {
  const allSame = players.every((player) => player === players[0]);
  const rotations = allSame ? 1 : players.length;
  const times: number[] = [];
  const ends = Array.from({ length: games }, (_, game) =>
    playGame(rules, FIRST_SEED + Math.floor(game / rotations), (position, seat, random) => {
      const player = players[(seat + players.length - (game % rotations)) % players.length] ?? players[0];
      const view = viewOf(position, rules.strips);
      if (player === 'rollout') return chooseByRollouts(view, random);
      if (player === 'long-search') return chooseBySearch(view, LONG_SEARCH, random);
      if (player !== players[0] || !searches(player)) return choose(player, view, random);
      const began = processorMs();
      const action = choose(player, view, random, effort);
      times.push(processorMs() - began);
      return action;
    }),
  );

  const rounds = sum(ends.map(({ round }) => round)) / games;
  const byCoins = ends.filter((end) => resultOf(end)?.reason === 'coins').length / games;
  console.log(`${name}: ${games} games of ${rounds.toFixed(1)} rounds, ${percent(byCoins)} ended by coins`);
  if (allSame && rules.mode !== 'coop') {
    for (const seat of players.keys())
      console.log(`  seat ${seat + 1} scores ${summaryOf(ends.map((end) => scoreOf(end, seat)))}`);
  } else {
    console.log(
      `  ${players[0]} scores ${summaryOf(ends.map((end, game) => scoreOf(end, game % rotations)))}`,
    );
  }
  if (times.length === 0) return;
  const [mean, worst] = [sum(times) / times.length, times.reduce((a, b) => Math.max(a, b))];
  console.log(
    `  processor ms in ${times.length} decisions: mean ${mean.toFixed(1)}, worst ${worst.toFixed(0)}`,
  );
  verdict(`the longest decision takes under ${LONGEST_DECISION_MS} ms`, worst < LONGEST_DECISION_MS);
}

const asked = (process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRIALS)).map((argument) => {
  const [name = '', count] = argument.split('=');
  const trial = TRIALS[name];
  assert(trial, `No trial is called ${name}. The trials: ${Object.keys(TRIALS).join(', ')}`);
  const games = Number(count ?? trial.games);
  assert(
    Number.isInteger(games) && games > 0,
    `${argument}: the number of games must be a whole number above 0`,
  );
  return { name, trial: { ...trial, games } };
});
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const { name, trial } of asked) run(name, trial);
