// How long the ranked leaderboard takes: npm run bench -- ranked-leaderboard [players]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { DAY, systemClock } from '../src/platform/clock.ts';
import { openStore } from '../src/platform/store/open.ts';
import { ensureServer } from '../src/platform/store/queries/servers.ts';
import type { Db } from '../src/platform/store/schema.ts';
import { firstDayOf } from '../src/records/periods.ts';
import { Records } from '../src/records/records.ts';

const PLAYERS = Number(process.argv[2] ?? 1_000_000);
const SERVERS = { small: 20, large: 10_000 };
const LIMIT_MS = 50;
const now = Date.UTC(2030, 0, 15);

/** Ratings in a bell around 1100. A tenth of the players last played a month ago, and another too long ago to be listed. */
async function fill(db: Db): Promise<void> {
  const [month, last, old] = [0, 30, 90].map((days) => firstDayOf('month', now - days * DAY));
  await sql`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${PLAYERS})
    insert into ranked_ratings (user_id, key, name, mu, sigma, rating, games, wins, rated, rated_at, listed_month)
    select cast(n as text), n, 'Player ' || n, 25, 2, 200 + n * 7919 % 601 + n * 104729 % 599 + n * 1299709 % 607,
      30, 15, 30, ${now} - n, case n % 10 when 0 then ${old} when 9 then ${last} else ${month} end
    from numbers`.execute(db);
  await sql`insert into ranked_counts (listed_month, rating, players)
    select listed_month, rating, count(*) from ranked_ratings group by rating, listed_month`.execute(db);
  for (const [serverId, members] of Object.entries(SERVERS)) {
    await ensureServer(db, serverId);
    await sql`insert into ranked_members (guild_id, user_id, rating, listed_month)
      select ${serverId}, user_id, rating, listed_month from ranked_ratings
      where (rowid - 1) % ${Math.floor(PLAYERS / members) | 1} = 0`.execute(db);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'booty-bench-'));
const store = await openStore(join(folder, 'ranked.db'));
try {
  await store.write(fill);
  const { ranked } = new Records(store, { ...systemClock, now: () => now });
  for (const [scope, serverId] of [
    ['all', 'small'],
    ['server', 'small'],
    ['server', 'large'],
  ] as const) {
    const read = (page: number) => ranked.leaderboard({ scope, page }, { serverId, userId: '1' });
    const { pages, total } = await read(1);
    const medians = [];
    for (const page of [1, Math.ceil(pages / 2), pages]) {
      const times = [];
      while (times.length < 7) {
        const began = performance.now();
        const { rows, own } = await read(page);
        if (rows.length === 0 || !('rank' in own)) throw new Error('An incomplete answer');
        times.push(performance.now() - began);
      }
      medians.push(times.sort((a, b) => a - b)[3] ?? 0);
    }
    console.log(
      `${scope}, ${total} listed: first, middle and last page in ${medians.map((ms) => ms.toFixed(1)).join(', ')} ms`,
    );
    if (Math.max(...medians) > LIMIT_MS) process.exitCode = 1;
  }
} finally {
  await store.close();
  rmSync(folder, { recursive: true });
}
