import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scheduleBackups } from '../../src/app/backups.ts';
import { createLog } from '../../src/app/log.ts';
import { ErrorTally, MOST_KINDS, secretsOf } from '../../src/app/memos/error-tally.ts';
import { HostChannel } from '../../src/app/memos/host-channel.ts';
import { createServices } from '../../src/app/services.ts';
import { settingsSchema } from '../../src/app/settings/schema.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { backupFolder } from '../../src/platform/store/sqlite/automatic-copies.ts';
import { Unreadable } from '../../src/platform/store/stored-json.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { TOKEN } from '../cli/host.ts';
import { openQueue } from '../queue/support.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { FOX, OWL } from '../support/match-maker.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const DATABASE_URL = 'postgres://fox:hunter%402000@127.0.0.1/booty';

/** A webhook on the stand-in. `boot` gives the log and the channel of one more process on the same database. */
async function setUp() {
  const requests = [];
  const standIn = await startStandIn({ onRequest: (request) => requests.push(request) });
  onTestFinished(() => standIn.close());
  const channel = standIn.addChannel(standIn.addGuild());
  const webhook = standIn.addWebhook(channel);
  const queue = await openQueue();
  const clock = new ManualClock();
  const [channels, lines] = [[], []];
  async function boot({ store = queue.store, address = webhook.url, level = 'warn' } = {}) {
    const settings = settingsSchema.parse({ ALERT_WEBHOOK_URL: address, DATABASE_URL });
    const errors = new ErrorTally(secretsOf(settings));
    const log = createLog(level, TOKEN, { write: (line) => lines.push(line) }, errors.note);
    const hostChannel = new HostChannel({ url: settings.ALERT_WEBHOOK_URL, errors, store, clock, log });
    channels.push(hostChannel);
    await hostChannel.whenIdle();
    return { log, hostChannel };
  }
  async function pass(ms) {
    clock.advance(ms);
    await Promise.all(channels.map((each) => each.whenIdle()));
  }
  const told = () => standIn.messages(channel).map(({ content }) => content.replaceAll('\\', ''));
  return { standIn, requests, webhook, queue, clock, lines, boot, pass, told };
}

test('errors are told by kind, and a known kind again after a day, even if the log is silent', async () => {
  const { boot, pass, told, lines } = await setUp();
  const { log } = await boot({ level: 'silent' });
  const fail = (n) => log.error({ err: new Error(`No seat ${n}`), errorId: `e${n}` }, 'A click failed');
  for (const n of [1, 2, 3]) fail(n);
  log.warn('A warning');
  await pass(10 * SECOND);
  fail(4);
  log.error({ err: new TypeError('Elsewhere') }, 'A click failed');
  await pass(50 * SECOND);
  expect(told()).toEqual(['⚠️ **3 times:** A click failed: No seat 3 (errorId e3)']);
  await pass(10 * SECOND);
  fail(5);
  await pass(HOUR);
  expect(told().slice(1)).toEqual(['⚠️ A click failed: Elsewhere']);
  await pass(DAY);
  await pass(DAY);
  expect(told().slice(2)).toEqual(['⚠️ **2 times:** A click failed: No seat 5 (errorId e5)']);
  expect(lines).toEqual([]);
});

test('no secret, id, ping or markup gets through', async () => {
  const { boot, pass, requests, webhook, standIn, lines } = await setUp();
  const { log } = await boot();
  const hookToken = webhook.url.split('/').at(-1);
  const { id } = standIn.addUser({ name: 'Fox' });
  const secrets = [TOKEN, DATABASE_URL, 'hunter@2000', 'aW50ZXJhY3Rpb246abc', webhook.url, hookToken];
  log.error({ err: new Error(`${secrets.join(' ')} <@${id}> @everyone **[a](b)**`) }, 'Failed');
  await pass(MINUTE);
  const [{ body }] = requests;
  for (const secret of [TOKEN, 'hunter', 'aW50', hookToken, id, '@everyone'])
    expect(body.content.replaceAll('\\', '')).not.toContain(secret);
  expect(body.content).toContain(String.raw`\*\*\[a\]\(b\)\*\*`);
  expect(body.allowed_mentions).toEqual({ parse: [] });
  expect(lines.join()).not.toContain(webhook.url);
  expect(standIn.violations).toEqual([]);
});

test('a set-aside row and a failed backup are told', async () => {
  const { boot, pass, told, queue } = await setUp();
  const { log } = await boot();
  const { store, clock } = queue.maker;
  const services = createServices({ store, clock, log });
  onTestFinished(() => Promise.all([services.jobs.stop(), services.background.close()]));
  await services.setAside.keep(new Unreadable('cup', 'abc', 'It is not JSON'), { serverId: null });
  const database = join(scratchFolder(), 'a.db');
  mkdirSync(backupFolder(database), { recursive: true });
  writeFileSync(database, 'Not a database at all.');
  await scheduleBackups(services, { database, everyMs: DAY, keepMs: DAY });
  clock.advance(MINUTE);
  services.jobs.start();
  services.uptime.setOnline(true);
  await services.jobs.work.whenIdle();
  await services.uptime.stop();
  await pass(MINUTE);
  expect(told().join()).toContain('Stored data was set aside: The cup abc cannot be read');
  expect(told().join()).toContain('The backup failed');
});

test('processes and restarts share one rate, and a stop may send one message early', async () => {
  const { boot, pass, told } = await setUp();
  const running = [await boot(), await boot(), await boot()];
  for (const [i, { log }] of running.entries()) log.error(`Process ${i}`);
  await pass(10 * SECOND);
  expect(told()).toHaveLength(1);
  for (let crash = 0; crash < 5; crash++) {
    const { log, hostChannel } = await boot();
    log.fatal(`Crash ${crash}`);
    await hostChannel.stop();
  }
  expect(told()).toHaveLength(2);
  await pass(MINUTE);
  expect(told()).toHaveLength(2);
  await pass(MINUTE);
  expect(told()).toHaveLength(3);
  expect(told().join('\n').split('\n')).toHaveLength(8);
});

test('a flood of kinds is bounded, and each message fits', async () => {
  const { boot, pass, told, queue, standIn } = await setUp();
  const { log } = await boot();
  for (let round = 0; round < 2; round++) {
    for (let i = 0; i < 150; i++) log.error(`${round} ${i} ${'*'.repeat(3000)}`);
    await pass(MINUTE);
  }
  expect(await queue.rows('memos')).toHaveLength(MOST_KINDS + 1);
  expect([told().length, standIn.violations]).toEqual([2, []]);
});

test('a report outlasts a failing webhook and a restart, and goes when its person is forgotten', async () => {
  const { boot, pass, told, queue, standIn, requests } = await setUp();
  await queue.name([FOX, OWL]);
  const match = await queue.finish(await queue.pair(FOX, OWL));
  await queue.ranked.reports.add('fox', match.id, 'name');
  await queue.ranked.reports.add('owl', match.id, 'stalling');
  const first = await boot();
  for (const { id, reason, opponent_id: reportedId } of await queue.rows('ranked_reports')) {
    const report = { matchId: match.id, reason, reportedId, name: '`@here`', reporters: 1 };
    await first.hostChannel.addReport(report, id);
  }
  standIn.faults.add({ status: 500 });
  await first.hostChannel.stop();
  await queue.store.write((db) => queue.ranked.forget(db, 'fox'));
  await boot();
  await pass(MINUTE);
  expect(told()).toEqual([expect.stringMatching(/^🚩 [^\n]*`booty-hunter ban owl`$/)]);
  expect(requests.at(-1).body.content).toContain('“\\`@\u200bhere\\`”');
  expect(await queue.rows('memos')).toEqual([]);
});

test('a failing webhook is tried once a minute, or as late as it asks, and a deleted one never again', async () => {
  const { boot, pass, told, standIn, requests, webhook, lines } = await setUp();
  const { log } = await boot();
  standIn.faults.add({ drop: 'before' });
  standIn.faults.add({ status: 429, retryAfterMs: 5 * MINUTE });
  log.error('First');
  for (let i = 0; i < 12; i++) await pass(30 * SECOND);
  expect(requests.map(({ status }) => status)).toEqual([0, 429]);
  await pass(30 * SECOND);
  expect(told()).toEqual(['⚠️ First']);

  webhook.delete();
  log.error('Second');
  for (let i = 0; i < 3; i++) await pass(HOUR);
  expect(requests.map(({ status }) => status)).toEqual([0, 429, 200, 404]);
  expect(lines.map((line) => JSON.parse(line).level)).toEqual([50, 40, 50, 40]);
  expect(lines.join()).not.toContain(webhook.url.split('/').at(-1));
});

test('a webhook that never answers does not hold up a stop', async () => {
  const { boot, clock, queue } = await setUp();
  const server = createServer();
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { log, hostChannel } = await boot({
    address: `http://127.0.0.1:${server.address().port}/api/webhooks/1/abc`,
  });
  log.error('Failed');
  const stopped = hostChannel.stop();
  await once(server, 'request');
  clock.advance(3 * SECOND);
  await stopped;
  expect(await queue.rows('memos')).toMatchObject([{ untold: 1 }]);
});

test('without the database, errors go out once an hour', async () => {
  const { boot, pass, told } = await setUp();
  const { store } = await openQueue();
  const { log } = await boot({ store });
  await store.close();
  log.error('The disk is full');
  await pass(MINUTE);
  expect(told()).toEqual([]);
  await pass(HOUR);
  log.error('Another');
  await pass(MINUTE);
  expect(told()).toEqual(['⚠️ The disk is full']);
});

test.each([
  ['"https://discord.com/api/webhooks/1/a-b_c"', 'https://discord.com/api/v10/webhooks/1/a-b_c'],
  [
    'https://ptb.discord.com/api/v9/webhooks/1/a?thread_id=2',
    'https://ptb.discord.com/api/v10/webhooks/1/a?thread_id=2',
  ],
  ['http://discord.com/api/webhooks/1/a', undefined],
  ['https://discord.com.example/api/webhooks/1/a', undefined],
  ['https://discord.com/api/webhooks/1', undefined],
  ['https://discord.com/channels/1/2', undefined],
])('the setting %s is read as %s', (value, url) => {
  expect(settingsSchema.safeParse({ ALERT_WEBHOOK_URL: value }).data?.ALERT_WEBHOOK_URL).toBe(url);
});

test.each(['', '?wait=true', '/slack'])('a webhook%s is refused as a link for players', (ending) => {
  const { error } = settingsSchema.safeParse({
    SUPPORT_URL: `https://discord.com/api/webhooks/1/a${ending}`,
  });
  expect(error.message).toContain('belongs in ALERT_WEBHOOK_URL');
});
