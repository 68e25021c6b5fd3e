import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { openQueue } from '../queue/support.ts';
import { migratedDatabase } from '../support/database.ts';
import { FOX, OWL } from '../support/match-maker.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startDiscord } from './discord.ts';
import { cli, launch } from './host.ts';
import { startProxy, startTlsFront } from './proxy-servers.ts';

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;
const CRASH_ON_SIGNAL = "process.on('SIGUSR2',()=>{throw(Error(process.env.ALERT_WEBHOOK_URL))})";
const NODE_OPTIONS = `--import=data:text/javascript,${CRASH_ON_SIGNAL}`;

async function setUp() {
  const { standIn, env } = await startDiscord();
  const channel = standIn.addChannel(standIn.addGuild());
  const webhook = standIn.addWebhook(channel);
  return {
    standIn,
    webhook,
    secret: webhook.url.split('/').at(-1),
    env: { ...env, NODE_OPTIONS, ALERT_WEBHOOK_URL: webhook.url },
    told: () => standIn.messages(channel).map(({ content }) => content),
  };
}

test("a player's report outlasts a kill", async () => {
  const { env, told } = await setUp();
  const DATABASE_URL = await migratedDatabase();
  const queue = await openQueue(DATABASE_URL);
  await queue.name([FOX, OWL]);
  const match = await queue.finish(await queue.pair(FOX, OWL));
  await queue.ranked.reports.add('fox', match.id, 'name');
  await queue.store.write((db) => db.updateTable('jobs').set({ due_at: 0, scheduled_at: 0 }).execute());
  const start = () => launch(scratchFolder(), ['start'], { ...env, DATABASE_URL });
  const first = start();
  await first.waitForOutput(/A player was reported/);
  await first.stop('SIGKILL');
  start();
  await expect.poll(() => told()[0]).toMatch(/the name “Owl”.*`booty-hunter ban owl`/);
});

test.skipIf(!hasOpenssl)('a crash is told, through the proxy', async () => {
  const { standIn, env, told, webhook, secret } = await setUp();
  const front = await startTlsFront(standIn);
  const proxy = await startProxy(front.host, 'fox:hunter2');
  const run = launch(scratchFolder(), ['start'], {
    ...env,
    NODE_EXTRA_CA_CERTS: front.env.NODE_EXTRA_CA_CERTS,
    ALERT_WEBHOOK_URL: `https://${front.host}${new URL(webhook.url).pathname}`,
    HTTPS_PROXY: `http://fox:hunter2@${proxy.host}`,
  });
  await run.waitForOutput(/^Invite /m);
  const { code, output } = await run.stop('SIGUSR2');
  expect([code, told()]).toEqual([1, [expect.stringMatching(/The bot crashed.*hidden/)]]);
  expect(front.ports.rest.map((port) => proxy.tunnels.has(port))).toEqual([true]);
  expect(output).not.toContain(secret);
});

test('the sandbox sends nothing', async () => {
  const { standIn, env } = await setUp();
  const run = launch(scratchFolder(), ['start'], { ...env, DISCORD_TOKEN: '', SANDBOX_PORT: '0' });
  await run.waitForOutput(/not connected to Discord/);
  expect((await run.stop('SIGUSR2')).output).toContain('The bot crashed');
  expect(standIn.connectionCount()).toBe(0);
});

test('doctor checks the webhook without posting, and never shows it', async () => {
  const { env, told, webhook, secret } = await setUp();
  const works = await cli(scratchFolder(), ['doctor'], env);
  webhook.delete();
  const gone = await cli(scratchFolder(), ['doctor'], env);
  expect(works).toEqual({ code: 0, output: expect.stringMatching(/ok +webhook .* channel \d+/) });
  expect(gone).toEqual({ code: 1, output: expect.stringMatching(/FAIL webhook .*ALERT_WEBHOOK_URL/) });
  expect(works.output + gone.output).not.toContain(secret);
  expect(told()).toEqual([]);
});
