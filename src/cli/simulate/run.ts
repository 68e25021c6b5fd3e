import { constants } from 'node:os';
import { Presets, SingleBar } from 'cli-progress';
import { UserError } from '../../app/user-error.ts';
import { SECOND, systemClock } from '../../platform/clock.ts';
import { isBuiltInName } from '../sets/read-set.ts';
import type { ChartedMeasure } from './chart.ts';
import { compareGames } from './comparison.ts';
import { makeComparisonTables } from './comparison-table.ts';
import type { GameRecord } from './game.ts';
import { addHarm, type HarmByStrip, type RankedStrip, rankByHarm } from './harm.ts';
import { meanOf, measuresOf } from './measures.ts';
import { chartFileOf, type SimulateOptions, type Trial, trialsOf } from './options.ts';
import type { Plan } from './plan.ts';
import { reportOf } from './report.ts';
import { simulate } from './simulation.ts';
import { makeSetTables, makeTables } from './table.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Played {
  readonly set: Trial['set'];
  readonly runs: readonly { readonly plan: Plan; readonly records: readonly GameRecord[] }[];
  readonly harm: readonly RankedStrip[];
}

/** Draws on standard error, and only if that is a terminal. */
const progressBar = () =>
  new SingleBar(
    {
      format: '{bar} {value}/{total} games, {eta_formatted} left',
      clearOnComplete: true,
      linewrap: true,
      etaBuffer: 50,
    },
    Presets.shades_classic,
  );

/** A signal stops it early, and then runs have fewer records than their plans have games. */
async function playTrials(
  trials: readonly Trial[],
  { threads, timeout }: SimulateOptions,
): Promise<Played[]> {
  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stop.abort();
    });
  }
  const total = trials.flatMap(({ plans }) => plans).reduce((sum, { games }) => sum + games, 0);
  const bar = progressBar();
  bar.start(total, 0);
  const played: Played[] = [];
  let done = 0;
  try {
    for (const { set, plans } of trials) {
      const harm: HarmByStrip = new Map();
      const runs = [];
      for (const plan of plans) {
        const records = await simulate(plan, {
          threads,
          timeoutMs: timeout * SECOND,
          clock: systemClock,
          signal: stop.signal,
          onProgress: (games) => bar.update(done + games),
          onHarm: (more) => addHarm(harm, more),
        }).catch((error) => {
          throw error instanceof UserError
            ? new UserError(`${error.message}\nThe run had --seed ${plan.seed}.`)
            : error;
        });
        done += records.length;
        runs.push({ plan, records });
      }
      played.push({ set, runs, harm: rankByHarm(set.strips, set.lines, harm) });
    }
  } finally {
    bar.stop();
  }
  if (done < total) console.error(`Stopped after ${done} of ${total} games.`);
  return played;
}

/** Prints the report, and gives what a chart would show. */
function reportOne({ runs: [run], harm }: Played, options: SimulateOptions): ChartedMeasure[] {
  if (!run?.records.length) return [];
  const { plan, records } = run;
  const report = reportOf(plan, records);
  const { mode, seats } = plan.rules;
  const tables = [
    makeTables(report),
    ...(isBuiltInName(options.strips) && !options.chart ? [] : [makeSetTables(report, harm)]),
  ];
  console.log(options.json ? JSON.stringify({ ...report, harm }, null, 2) : tables.join('\n\n'));
  return measuresOf(mode, seats).map(({ label, isShare, of }) => ({
    mode,
    label,
    isShare,
    values: [meanOf(records.map(of))],
  }));
}

/** Like `reportOne`. A comparison that was stopped has games without a twin, so it reports nothing. */
function reportTwo(first: Played, second: Played, options: SimulateOptions): ChartedMeasure[] {
  const { plan } = first.runs[0] ?? {};
  if (!plan || [...first.runs, ...second.runs].some(({ records }) => records.length < plan.games)) return [];
  const comparison = {
    games: plan.games,
    seed: plan.seed,
    players: plan.lineUp,
    length: options.length,
    recycle: options.recycle,
    sets: [first, second].map(({ set: { name, strips, die, goal }, harm }) => ({
      name,
      strips: strips.length,
      die,
      goal,
      harm,
    })),
    differences: first.runs.flatMap(({ plan: { rules }, records }, index) =>
      compareGames(rules.mode, rules.seats, records, second.runs[index]?.records ?? []),
    ),
  };
  console.log(options.json ? JSON.stringify(comparison, null, 2) : makeComparisonTables(comparison));
  return comparison.differences.map((one) => ({ ...one, values: [one.first, one.second] }));
}

export async function runSimulate(players: readonly string[], options: SimulateOptions): Promise<void> {
  const chartFile = chartFileOf(options);
  const played = await playTrials(await trialsOf(players, options), options);
  const [first, second] = played;
  if (!first) return;
  const measures = second ? reportTwo(first, second, options) : reportOne(first, options);
  if (!chartFile || measures.length === 0) return;
  const games = `${first.runs[0]?.records.length} games of ${players.join(', ')}`;
  const note = second ? `${games} for each set and mode. A star marks a difference beyond chance.` : games;
  // Loaded only now, so that a simulation without a chart needs no native code.
  const { writeChart } = await import('./chart.ts');
  await writeChart(
    chartFile,
    note,
    played.map(({ set, harm }) => ({ name: set.name, harm })),
    measures,
  );
}
