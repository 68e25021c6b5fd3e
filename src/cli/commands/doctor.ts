import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { withoutSecrets } from '../../app/secrets.ts';
import { proxyOf } from '../../app/settings/proxy.ts';
import type { Settings } from '../../app/settings/schema.ts';
import { NO_TOKEN_IN_PRODUCTION, readSettings } from '../../app/settings/settings.ts';
import { assetPath, packageRoot } from '../../platform/assets.ts';
import { isPostgres, nameOfDatabase } from '../../platform/store/address.ts';
import { DRIVER_PACKAGE } from '../../platform/store/sqlite/driver-package.ts';

const MOST_DAMAGE_LISTED = 20;

// Each check imports what it tests, so that one broken module does not stop the other checks.

function report(verdict: 'ok' | 'note' | 'FAIL' | 'skip', subject: string, text: string): void {
  console.log(`${verdict.padEnd(5)}${subject.padEnd(16)}${withoutSecrets(text)}`);
  if (verdict === 'FAIL') process.exitCode = 1;
}

async function check(subject: string, run: () => string | Promise<string>): Promise<boolean> {
  try {
    report('ok', subject, await run());
    return true;
  } catch (error) {
    report('FAIL', subject, (error as Error).message);
    return false;
  }
}

/** Loads the module in a child process, because a module built for another Node can crash instead of throwing. */
function checkNative(name: string, use: string, installedAs = name): Promise<boolean> {
  return check(name, () => {
    const script = `try { const library = require('${installedAs}'); ${use} } catch (e) { console.log(e.message); process.exit(1) }`;
    const options = { cwd: packageRoot, encoding: 'utf8', timeout: 60_000 } as const;
    const { status, signal, stdout } = spawnSync(process.execPath, ['-e', script], options);
    if (status === 0) return `works with Node ${process.versions.node}`;
    throw new Error(
      `It does not load (${signal ?? stdout?.split('\n')[0]}). ` +
        `Run "npm ci" in the folder that you installed in, on this machine and with the Node that runs the bot.`,
    );
  });
}

async function checkToken({ DISCORD_TOKEN, DISCORD_API_URL, NODE_ENV }: Settings): Promise<string> {
  if (!DISCORD_TOKEN && NODE_ENV === 'production') throw new Error(NO_TOKEN_IN_PRODUCTION);
  if (!DISCORD_TOKEN)
    return 'none, so "start" runs the local sandbox. To go live, put DISCORD_TOKEN in .env.';
  const { fetchGatewayInfo } = await import('../../app/discord-check.ts');
  const { remaining, total } = (await fetchGatewayInfo(DISCORD_TOKEN, DISCORD_API_URL)).session_start_limit;
  return `accepted by ${DISCORD_API_URL ?? 'Discord'}; ${remaining} of today's ${total} logins are left`;
}

async function checkApplication(token: string, apiUrl: string | undefined): Promise<string> {
  const { fetchApplication } = await import('../../app/discord-check.ts');
  const { checkPortal } = await import('../../app/portal-check.ts');
  return checkPortal(await fetchApplication(token, apiUrl));
}

async function checkPostgres(url: string): Promise<string> {
  const { inspectPostgres, withPostgres } = await import('../../platform/store/postgres/admin.ts');
  const { empty, pending } = await withPostgres(url, (db) => inspectPostgres(db, url), { patient: false });
  const answers = `${nameOfDatabase(url)} answers`;
  if (empty) return `${answers}; its tables will be created at the first start with a token`;
  if (pending.length > 0) return `${answers}; the next start upgrades it, so run pg_dump first`;
  return `${answers} and is up to date${await checkStoredData(url)}`;
}

async function checkStorage(database: string): Promise<string> {
  const description = await checkDatabase(database);
  const { forgottenListOf } = await import('../../app/forgotten-list.ts');
  const { checkWritable } = await import('../../platform/store/sqlite/files.ts');
  checkWritable(resolve(forgottenListOf(database)));
  return description;
}

/** Describes a usable database, or throws. */
export async function checkDatabase(database: string): Promise<string> {
  if (isPostgres(database)) return checkPostgres(database);
  const path = resolve(database);
  const { checkNoHardLinks, checkWritable } = await import('../../platform/store/sqlite/files.ts');
  const { inspect } = await import('../../platform/store/sqlite/inspect.ts');
  checkWritable(path);
  checkNoHardLinks(path);
  const { empty, pending } = inspect(path, { thorough: true });
  if (empty) return `${path} will be created at the first start with a token`;
  if (pending.length > 0) return `${path} is valid; the next start copies and upgrades it`;
  return `${path} is valid and up to date${await checkStoredData(path)}`;
}

/** Reads all stored JSON, and gives a remark or nothing. The bot works around damage, but the host should know of it. */
async function checkStoredData(database: string): Promise<string> {
  const { readWithoutChanging } = await import('../../platform/store/read-only.ts');
  const { findDamaged } = await import('../../app/find-damaged.ts');
  const { countCopies } = await import('../../platform/store/queries/set-aside.ts');
  const damaged = await readWithoutChanging(database, findDamaged);
  if (damaged.length === 0) {
    const copies = await readWithoutChanging(database, countCopies);
    return copies > 0
      ? `; damaged values that were replaced and are kept in the table set_aside: ${copies}`
      : '';
  }
  const advice = `Damaged data: ${damaged.length}. The bot keeps and skips it: see docs/damaged-data.md.`;
  throw new Error(
    [advice, ...damaged.slice(0, MOST_DAMAGE_LISTED).map(({ message }) => `  ${message}`)].join('\n'),
  );
}

async function checkFont(): Promise<string> {
  const { fontOfSize } = await import('../../render/raster/font.ts');
  try {
    fontOfSize(1);
  } catch (error) {
    throw new Error(`${(error as Error).message} Restore ${assetPath('fonts')} from the release.`);
  }
  (await import('../../app/warm-up.ts')).drawFirstBoard();
  return 'loads, and a board can be drawn';
}

async function tryChannel(channelId: string, { DISCORD_TOKEN, DISCORD_API_URL }: Settings): Promise<void> {
  if (!/^\d{1,20}$/.test(channelId)) {
    const advice = 'Turn on Developer Mode in Discord, and use Copy Channel ID.';
    return report('FAIL', 'channel', `--channel takes a channel's id, in digits. ${advice}`);
  }
  if (!DISCORD_TOKEN) return report('FAIL', 'channel', '--channel needs DISCORD_TOKEN.');
  const { checkChannel } = await import('../../app/channel-check.ts');
  await checkChannel(check, DISCORD_TOKEN, DISCORD_API_URL, channelId);
}

function noteMissingLinks({ DISCORD_TOKEN, PRIVACY_URL, SUPPORT_URL }: Settings): void {
  if (!DISCORD_TOKEN || (PRIVACY_URL && SUPPORT_URL)) return;
  report('note', 'terms', "Set PRIVACY_URL and SUPPORT_URL for Discord's terms: see docs/discord.md.");
}

async function checkHostChannel({ DISCORD_TOKEN, ALERT_WEBHOOK_URL }: Settings): Promise<void> {
  if (!ALERT_WEBHOOK_URL) return;
  if (!DISCORD_TOKEN) return report('note', 'webhook', 'The sandbox sends nothing to ALERT_WEBHOOK_URL.');
  await check('webhook', async () =>
    (await import('../../app/memos/webhook.ts')).checkWebhook(ALERT_WEBHOOK_URL),
  );
}

export async function runDoctor({ channel }: { channel?: string } = {}): Promise<void> {
  const { settings, errors, warnings } = readSettings(process.env, process.cwd());
  for (const error of errors) report('FAIL', 'settings', error);
  for (const warning of warnings) report('note', 'settings', warning);
  let tokenWorks = false;
  if (settings) {
    report('ok', 'settings', 'all are valid');
    noteMissingLinks(settings);
    const proxy = proxyOf(settings);
    if (proxy) (await import('../../bot/discord/proxy/proxy.ts')).useProxy(proxy);
    tokenWorks = await check('token', () => checkToken(settings));
    const token = settings.DISCORD_TOKEN;
    if (token && tokenWorks) await check('portal', () => checkApplication(token, settings.DISCORD_API_URL));
    await checkHostChannel(settings);
  } else report('skip', 'token', 'Fix the settings first.');

  const sqlite = await checkNative(
    'better-sqlite3',
    "new library(':memory:').exec('select 1')",
    DRIVER_PACKAGE,
  );
  if (settings && sqlite) await check('database', () => checkStorage(settings.DATABASE_URL));
  else report('skip', 'database', `Fix ${sqlite ? 'the settings' : 'better-sqlite3'} first.`);

  let canDraw = false;
  if (await checkNative('@napi-rs/canvas', "library.createCanvas(1, 1).getContext('2d')"))
    canDraw = await check('font', checkFont);
  else report('skip', 'font', 'Fix @napi-rs/canvas first.');

  if (channel === undefined) return;
  if (settings && tokenWorks && canDraw) await tryChannel(channel, settings);
  else report('skip', 'channel', 'Fix what failed above first.');
}
