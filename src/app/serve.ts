import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { LoginRefused } from '../bot/bot.ts';
import { SECOND, systemClock } from '../clock.ts';
import { ONE_SHARD } from '../cluster/shards.ts';
import { isPostgres, nameOfDatabase } from '../store/address.ts';
import { lockDatabase } from '../store/sqlite/lock.ts';
import { openStore } from '../store/store.ts';
import { type App, type AppSetup, startApp } from './app.ts';
import { askDiscord, explainLogin, loginDelayMs, refusalError, unreachable } from './discord-check.ts';
import { openSandbox, sandboxFile, sandboxWelcome } from './local-sandbox.ts';
import { DEFAULT_DATABASE, type Settings } from './settings/schema.ts';
import { shardsOf } from './settings/shards.ts';
import type { Shutdown } from './shutdown.ts';
import { drawFirstBoard } from './warm-up.ts';

/** discord.js would try the gateway for ever. This leaves room for a slow registration of the commands. */
const LOGIN_MS = 90 * SECOND;
const LOGIN_MS_PER_SHARD = 7 * SECOND;
/** How long a stop waits for a login under way, after which clicks may already be arriving. */
const LATE_LOGIN_MS = 3 * SECOND;

const STEADY_HEAP = [
  // Left alone, V8 lets a busy heap grow by anything from a tenth, which stalls clicks, to fourfold, which wastes memory.
  '--heap-growing-percent=75',
  // Its guesses at which objects will live long cost about 25 MB under load.
  '--no-allocation-site-pretenuring',
];

async function logIn(setup: AppSetup, shutdown: Shutdown): Promise<App> {
  const gateway = await shutdown.unlessStopped(askDiscord(setup.token, setup.apiUrl));
  const { count } = setup.shards ?? ONE_SHARD;
  if (gateway.shards > count) {
    setup.log.warn({ count, recommended: gateway.shards }, 'Discord recommends a higher SHARD_COUNT');
  }
  // Every process may be in the same crash loop, so all shards count.
  const waitMs = loginDelayMs({ ...gateway, shards: count });
  if (waitMs > 0) {
    const facts = { loginsLeft: gateway.session_start_limit.remaining, seconds: Math.ceil(waitMs / SECOND) };
    setup.log.warn(facts, "Waiting to log in: over half of the day's logins are spent");
    await shutdown.unlessStopped(pause(waitMs));
  }

  const starting = startApp(setup);
  shutdown.onEnd(async () => {
    const app = await Promise.race([starting.catch(() => null), pause(LATE_LOGIN_MS, null)]);
    await app?.stop();
  });
  const tooLate = pause(LOGIN_MS + count * LOGIN_MS_PER_SHARD).then(() => {
    throw unreachable(setup.apiUrl, 'its gateway does not answer');
  });
  return shutdown.unlessStopped(Promise.race([starting, tooLate])).catch((error) => {
    throw error instanceof LoginRefused ? refusalError(error) : explainLogin(error, setup.apiUrl);
  });
}

async function openMetrics({ METRICS_PORT, METRICS_HOST }: Settings, log: Logger) {
  if (METRICS_PORT === undefined) return null;
  const healthServer = await (await import('./health-server.ts')).startHealthServer(
    METRICS_PORT,
    METRICS_HOST,
  );
  log.info({ host: METRICS_HOST, metricsPort: healthServer.port }, 'Serving health, readiness and metrics');
  return healthServer;
}

/** Runs the bot. It only ever ends by throwing: `Stopped` after a signal, or else what went wrong. */
export async function serve(given: Settings, log: Logger, shutdown: Shutdown): Promise<never> {
  for (const flag of STEADY_HEAP) setFlagsFromString(flag);
  const token = given.DISCORD_TOKEN;
  // The sandbox keeps to files, which a URL cannot name.
  const settings =
    !token && isPostgres(given.DATABASE_URL) ? { ...given, DATABASE_URL: DEFAULT_DATABASE } : given;
  const database = token ? settings.DATABASE_URL : sandboxFile(settings, 'db');
  shutdown.onEnd(lockDatabase(database));
  const store = await shutdown.unlessStopped(
    openStore(database, {
      onUpgraded: (copy) => log.info({ copy }, 'Upgraded the database'),
    }),
  );
  shutdown.onEnd(store.close);
  const sandbox = token ? null : await openSandbox(settings);
  if (sandbox) shutdown.onEnd(sandbox.close);
  const healthServer = await openMetrics(settings, log);
  if (healthServer) shutdown.onEnd(healthServer.close);
  drawFirstBoard();

  const setup: AppSetup = {
    token: token ?? 'sandbox',
    apiUrl: sandbox?.apiUrl ?? settings.DISCORD_API_URL,
    computerDelayMs: settings.COMPUTER_DELAY_MS,
    limits: { perPerson: settings.MAX_MATCHES_PER_PERSON, perServer: settings.MAX_MATCHES_PER_SERVER },
    shards: token ? shardsOf(settings) : ONE_SHARD,
    store,
    clock: systemClock,
    log,
    metrics: healthServer?.metrics,
  };
  const app = await logIn(setup, shutdown);
  healthServer?.watch(app);
  log.info({ bot: app.name, database: nameOfDatabase(database) }, 'Ready');
  console.log(
    sandbox ? sandboxWelcome(sandbox, settings) : `Invite ${app.name} to a server: ${app.inviteUrl}`,
  );
  throw refusalError(await shutdown.unlessStopped(app.refused));
}
