// How long leaderboards, stats and history take: node --import tsx bench/leaderboards.ts [matches ...]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../src/engine/random.ts';
import type { Match } from '../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../src/matches/options.ts';
import { newLobby, start } from '../src/matches/play/lobby.ts';
import { systemClock } from '../src/platform/clock.ts';
import { openStore } from '../src/platform/store/open.ts';
import { LEADERBOARDS, SCOPES } from '../src/records/leaderboards.ts';
import { PERIODS } from '../src/records/periods.ts';
import { Records } from '../src/records/records.ts';
import { FREQUENT_PLAYER, fill, HOME } from './crowded-server.ts';

const LIMIT_MS = 50;
const REPEATS = 7;
const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100_000, 1_000_000];
const now = Date.UTC(2030, 0, 15);

function sampleMatch(): Match {
  const context = { now, random: seededRandom(1), computerDelayMs: 0 };
  const lobby = newLobby(
    { serverId: HOME },
    { userId: FREQUENT_PLAYER, name: 'Fox' },
    DEFAULT_OPTIONS,
    context,
  );
  return start(lobby, FREQUENT_PLAYER, false, context) as Match;
}

/** Each query, with its row in the printed table. A query resolves truthy if its answer is complete. */
async function* queries(records: Records): AsyncGenerator<[string, () => Promise<unknown>]> {
  const viewer = { serverId: HOME, userId: FREQUENT_PLAYER };
  const depths = (pages: number) => [1, Math.ceil(pages / 2), Math.ceil(pages / 2) + 2, pages];
  for (const leaderboard of LEADERBOARDS) {
    for (const scope of SCOPES) {
      for (const period of PERIODS) {
        const read = (page: number) =>
          records.leaderboard({ leaderboard, period, scope, rules: DEFAULT_OPTIONS }, viewer, page);
        for (const page of depths((await read(1)).pages)) {
          yield [
            `${leaderboard}, ${scope}`,
            () => read(page).then(({ rows, own }) => rows.length === 10 && own),
          ];
        }
      }
    }
  }
  yield ['stats', async () => (await records.stats(HOME, FREQUENT_PLAYER))?.rating?.chart.length === 101];
  for (const userId of [null, FREQUENT_PLAYER]) {
    const read = (page: number) => records.history(HOME, userId, page);
    for (const page of depths((await read(1)).pages)) {
      yield [
        userId ? 'history, player' : 'history, server',
        async () => (await read(page)).entries.length === 5,
      ];
    }
  }
}

async function measure(path: string, matches: number) {
  await (await openStore(path)).close();
  fill(path, { matches, players: matches / 10 }, sampleMatch(), now);
  const store = await openStore(path);
  const table: Record<string, { 'slowest median ms': number; 'slowest call ms': number }> = {};
  for await (const [line, query] of queries(new Records(store, { ...systemClock, now: () => now }))) {
    const times: number[] = [];
    while (times.length < REPEATS) {
      const began = performance.now();
      if (!(await query())) throw new Error(`An incomplete answer for ${line}`);
      times.push(Number((performance.now() - began).toFixed(1)));
    }
    const median = times.sort((a, b) => a - b)[REPEATS >> 1] ?? 0;
    table[line] = {
      'slowest median ms': Math.max(median, table[line]?.['slowest median ms'] ?? 0),
      'slowest call ms': Math.max(...times, table[line]?.['slowest call ms'] ?? 0),
    };
    if (median > LIMIT_MS) process.exitCode = 1;
  }
  await store.close();
  return table;
}

const folder = mkdtempSync(join(tmpdir(), 'booty-bench-'));
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const matches of SIZES) {
    const table = await measure(join(folder, `${matches}.db`), matches);
    console.log(`${matches} matches of two people, ${matches / 10} players; load ${loadavg()[0]}`);
    console.table(table);
  }
} finally {
  rmSync(folder, { recursive: true });
}
