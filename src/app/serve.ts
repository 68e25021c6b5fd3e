import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import { eraseWaitingTraces } from '../accounts/erase-traces.ts';
import { LoginRefused } from '../bot/bot.ts';
import { useProxy } from '../bot/discord/proxy/proxy.ts';
import { DAY, HOUR, SECOND, systemClock } from '../platform/clock.ts';
import type { ShardHold } from '../platform/cluster/shard-hold.ts';
import { ONE_SHARD, type Shards } from '../platform/cluster/shards.ts';
import { isPostgres, nameOfDatabase } from '../platform/store/address.ts';
import { lockDatabase } from '../platform/store/sqlite/lock.ts';
import { type App, type AppSetup, startApp } from './app.ts';
import {
  explainLoginError,
  fetchGatewayInfo,
  loginDelayMs,
  refusalError,
  unreachableError,
} from './discord-check.ts';
import { forgottenListOf } from './forgotten-list.ts';
import { keepHeapSmall } from './heap.ts';
import { openSandbox, sandboxFile, sandboxStartMessage } from './local-sandbox.ts';
import type { ErrorTally } from './memos/error-tally.ts';
import { HostChannel } from './memos/host-channel.ts';
import { openDatabase } from './open-database.ts';
import { proxyOf } from './settings/proxy.ts';
import type { Settings } from './settings/schema.ts';
import { shardsOf } from './settings/shards.ts';
import type { Shutdown } from './shutdown.ts';
import { drawFirstBoard } from './warm-up.ts';

/** Without a limit, discord.js retries the gateway for ever. This allows for slow registration of the commands. */
const LOGIN_TIMEOUT_MS = 90 * SECOND;
const LOGIN_TIMEOUT_PER_SHARD_MS = 7 * SECOND;
/** How long a shutdown waits for a login in progress, so that it can finish any clicks that have arrived. */
const PENDING_LOGIN_WAIT_MS = 3 * SECOND;

async function logIn(setup: AppSetup, shutdown: Shutdown): Promise<App> {
  const gateway = await shutdown.unlessStopped(fetchGatewayInfo(setup.token, setup.apiUrl));
  const { count } = setup.shards ?? ONE_SHARD;
  if (gateway.shards > count) {
    setup.log.warn({ count, recommended: gateway.shards }, 'Discord recommends a higher SHARD_COUNT');
  }
  // Every process may be in the same crash loop, so the logins of all shards are counted.
  const waitMs = loginDelayMs({ ...gateway, shards: count });
  if (waitMs > 0) {
    const facts = { loginsLeft: gateway.session_start_limit.remaining, seconds: Math.ceil(waitMs / SECOND) };
    setup.log.warn(facts, "Waiting to log in: over half of the day's logins are used");
    await shutdown.unlessStopped(pause(waitMs));
  }

  const starting = startApp(setup);
  shutdown.addCleanup(async () => {
    const app = await Promise.race([starting.catch(() => null), pause(PENDING_LOGIN_WAIT_MS, null)]);
    await app?.stop();
  });
  const timeout = pause(LOGIN_TIMEOUT_MS + count * LOGIN_TIMEOUT_PER_SHARD_MS).then(() => {
    throw unreachableError(setup.apiUrl, 'its gateway does not answer');
  });
  return shutdown.unlessStopped(Promise.race([starting, timeout])).catch((error) => {
    throw error instanceof LoginRefused ? refusalError(error) : explainLoginError(error, setup.apiUrl);
  });
}

async function openMetrics({ METRICS_PORT, METRICS_HOST }: Settings, log: Logger) {
  if (METRICS_PORT === undefined) return null;
  const { startHealthServer } = await import('./health-server.ts');
  const healthServer = await startHealthServer(METRICS_PORT, METRICS_HOST);
  log.info({ host: METRICS_HOST, metricsPort: healthServer.port }, 'Serving health, readiness and metrics');
  return healthServer;
}

/** Refuses a second process before it can migrate the database or log in. SQLite's lock cannot be lost, so it gives no hold. */
async function holdShards(
  database: string,
  shards: Shards,
  shutdown: Shutdown,
): Promise<ShardHold | undefined> {
  if (!isPostgres(database)) return void shutdown.addCleanup(lockDatabase(database, shards));
  const { ShardHold } = await import('../platform/cluster/shard-hold.ts');
  const hold = await shutdown.unlessStopped(ShardHold.take(database, shards));
  shutdown.addCleanup(() => hold.release());
  void hold.lost.then((error) => shutdown.stopWith(error));
  return hold;
}

/** Runs the bot. It always ends by throwing: `Stopped` after a signal, or else the error that ended it. */
export async function serve(
  settings: Settings,
  log: Logger,
  shutdown: Shutdown,
  errors: ErrorTally,
): Promise<never> {
  const token = settings.DISCORD_TOKEN;
  const database = token ? settings.DATABASE_URL : sandboxFile(settings, 'db');
  const shards = token ? shardsOf(settings) : ONE_SHARD;
  const hold = await holdShards(database, shards, shutdown);
  const store = await shutdown.unlessStopped(openDatabase(database, log));
  shutdown.addCleanup(store.close);
  const proxy = token ? proxyOf(settings) : null;
  if (proxy) {
    useProxy(proxy);
    log.info({ proxy: proxy.url.origin }, 'Using HTTPS_PROXY');
  }
  const url = token && settings.ALERT_WEBHOOK_URL;
  const hostChannel = url ? new HostChannel({ url, errors, store, clock: systemClock, log }) : undefined;
  if (hostChannel) shutdown.addLastWords(() => hostChannel.stop());
  await eraseWaitingTraces(store).catch((error) =>
    log.error(
      { err: error },
      'Traces of forgotten people stay in the database file, which could not be rewritten',
    ),
  );
  const sandbox = token ? null : await openSandbox(settings);
  if (sandbox) shutdown.addCleanup(sandbox.close);
  const healthServer = await openMetrics(settings, log);
  if (healthServer) shutdown.addCleanup(healthServer.close);
  drawFirstBoard();
  keepHeapSmall();

  const setup: AppSetup = {
    token: token ?? 'sandbox',
    apiUrl: sandbox?.apiUrl ?? settings.DISCORD_API_URL,
    links: { privacyUrl: settings.PRIVACY_URL, supportUrl: settings.SUPPORT_URL },
    computerDelayMs: settings.COMPUTER_DELAY_MS,
    limits: { perPerson: settings.MAX_MATCHES_PER_PERSON, perServer: settings.MAX_MATCHES_PER_SERVER },
    shards,
    hold,
    hostChannel,
    backups: isPostgres(database)
      ? undefined
      : {
          database,
          everyMs: token ? settings.BACKUP_EVERY_HOURS * HOUR : 0,
          keepMs: settings.BACKUP_KEEP_DAYS * DAY,
        },
    // Skipping time in the sandbox would make heists that nobody plays.
    makesHeistsAhead: !sandbox,
    forgottenList: forgottenListOf(database),
    store: hold?.guard(store) ?? store,
    clock: sandbox?.clock ?? systemClock,
    log,
    metrics: healthServer?.metrics,
  };
  const app = await logIn(setup, shutdown);
  healthServer?.watch(app);
  sandbox?.follow(app);
  const facts = { bot: app.name, database: nameOfDatabase(database) };
  const cause = app.registrationError();
  if (cause === null) log.info(facts, 'Ready');
  else
    log.error({ ...facts, cause }, 'Connected, but /booty is missing or outdated until it can be registered');
  console.log(
    sandbox ? sandboxStartMessage(sandbox, settings) : `Invite ${app.name} to a server: ${app.inviteUrl}`,
  );
  throw refusalError(await shutdown.unlessStopped(app.refused));
}
