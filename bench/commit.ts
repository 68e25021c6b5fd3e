// What a durable commit costs: node --import tsx bench/commit.ts [folder on the disk to measure]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { openStore } from '../src/platform/store/open.ts';

const COMMITS = 2000;
const STATE_BYTES = 3000;

/** Like a move: one transaction that rewrites a match and adds an action. */
async function measure(path: string, synchronous: string) {
  const store = await openStore(path);
  await store.read((db) => sql.raw(`pragma synchronous = ${synchronous}`).execute(db));
  await store.write((db) =>
    sql`insert into matches (id, guild_id, channel_id, status, version, revision, created_at, state)
        values ('m', 'g', 'c', 'playing', 0, 0, 0, '')`.execute(db),
  );
  const times: number[] = [];
  for (let ply = 0; ply < COMMITS; ply++) {
    const change = {
      version: ply,
      revision: ply,
      due_at: ply,
      state: `${ply} `.repeat(STATE_BYTES).slice(0, STATE_BYTES),
    };
    const began = performance.now();
    await store.write(async (db) => {
      await db.updateTable('matches').set(change).where('id', '=', 'm').execute();
      await db.insertInto('actions').values({ match_id: 'm', ply, action: '1:n', cause: 'click' }).execute();
    });
    times.push(performance.now() - began);
  }
  await store.close();
  times.sort((a, b) => a - b);
  const at = (share: number) => Number(times[Math.floor(COMMITS * share)]?.toFixed(2));
  const perSecond = Math.round((COMMITS * 1000) / times.reduce((sum, time) => sum + time));
  return { synchronous, 'median ms': at(0.5), 'p99 ms': at(0.99), 'commits a second': perSecond };
}

const folder = mkdtempSync(join(process.argv[2] ?? tmpdir(), 'booty-bench-'));
try {
  console.log(
    `${COMMITS} commits each, ${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`,
  );
  console.table([
    await measure(join(folder, 'full.db'), 'FULL'),
    await measure(join(folder, 'normal.db'), 'NORMAL'),
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
