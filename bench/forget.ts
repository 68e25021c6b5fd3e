// How long forget-me holds up the bot: node --import tsx bench/forget.ts [matches]
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { createServices } from '../src/app/services.ts';
import { seededRandom } from '../src/engine/random.ts';
import type { Match, StartedMatch } from '../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../src/matches/options.ts';
import { close } from '../src/matches/play/end-match.ts';
import { newLobby, start } from '../src/matches/play/lobby.ts';
import { saveNew } from '../src/matches/storage/save.ts';
import { systemClock as clock } from '../src/platform/clock.ts';
import { openStore } from '../src/platform/store/open.ts';
import { recordMatch } from '../src/records/record-match.ts';

const MATCHES = Number(process.argv[2] ?? 10_000);
const PLACE = { serverId: '1', channelId: '2' };
const USER = { userId: '1234567890123456789', name: 'Fox' };

const folder = mkdtempSync(join(tmpdir(), 'booty-bench-'));
const store = await openStore(join(folder, 'forget.db'));
const context = { now: clock.now(), random: seededRandom(1), computerDelayMs: 0 };
const limits = { perPerson: 60, perServer: 1000 };
const { accounts, jobs, setAside, uptime } = createServices({
  ...context,
  store,
  clock,
  limits,
  log: pino(),
});
try {
  await store.write(async (db) => {
    for (let i = 0; i < MATCHES; i++) {
      const lobby = newLobby(PLACE, USER, DEFAULT_OPTIONS, context);
      const match = close(start(lobby, USER.userId, false, context) as Match, 'agreed', context);
      await saveNew(db, match, [PLACE]);
      await recordMatch(db, match as StartedMatch);
    }
  });
  await uptime.load(setAside);
  jobs.start();
  uptime.setOnline(true);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await setTimeout(10);

  const began = performance.now();
  await accounts.forget(USER.userId);
  const answered = performance.now() - began;
  await jobs.work.whenIdle();
  if ((await accounts.leftToForget(USER.userId)) > 0) throw new Error('The job did not finish');
  console.log(`${MATCHES} matches; load ${loadavg()[0]}`);
  console.table({
    'answer ms': Math.round(answered),
    'finished ms': Math.round(performance.now() - began),
    'longest stall ms': Math.round(delay.max / 1e6),
  });
} finally {
  await Promise.all([jobs.stop(), uptime.stop()]);
  await store.close();
  rmSync(folder, { recursive: true });
}
