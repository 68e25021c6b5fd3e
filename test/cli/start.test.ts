import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/world.ts';
import { cli, launch, startDiscord, TOKEN } from './host.ts';

const INVITE = /https:\/\/discord.com\/oauth2\/authorize/;
const ending = (code, text) => ({ code, output: expect.stringMatching(text) });

async function occupy(port) {
  const server = createServer((request) => request.socket.destroy());
  onTestFinished(() => void server.close());
  // If another program has the port, it is just as taken.
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => {});
  return server.address()?.port;
}

test('with no token it serves the sandbox, on a free port and a database of its own', async () => {
  const folder = scratchFolder();
  copyFileSync('.env.example', join(folder, '.env'));
  await occupy(4747);
  const run = launch(folder, ['start'], { DATABASE_URL: 'kept/real.db' });
  await run.says(/not connected to Discord.*To go live/s);
  const [url] = run.output.match(/http:\/\/127.0.0.1:\d+/);
  expect((await fetch(url)).status).toBe(200);
  expect((await run.stop('SIGINT')).code).toBe(0);
  expect(readdirSync(join(folder, 'kept'))).toEqual(['real.sandbox.db', 'real.sandbox.db.lock']);
});

test('a taken SANDBOX_PORT, production without a token and a wrong database each exit with 78', async () => {
  const folder = scratchFolder();
  const { env } = await startDiscord();
  writeFileSync(join(folder, 'notes.txt'), 'Not a database at all.');
  const start = (settings) => cli(folder, ['start'], settings);
  expect(await start({ SANDBOX_PORT: String(await occupy(0)) })).toEqual(ending(78, /Change SANDBOX_PORT/));
  expect(await start({ NODE_ENV: 'production' })).toEqual(ending(78, /DISCORD_TOKEN is not set/));
  expect(await start({ ...env, DATABASE_URL: 'notes.txt' })).toEqual(
    ending(78, /not a Booty Hunter database/),
  );
});

test('a bad token exits with 78, at login or later', async () => {
  const folder = scratchFolder();
  const { env, options, standIn } = await startDiscord();
  const run = launch(folder, ['start'], env);
  await run.says(INVITE);
  options.token = 'reset';
  standIn.faults.disconnect('identify');
  expect(await run.ended).toEqual(ending(78, /Reset Token/));
  expect(await cli(folder, ['start'], env)).toEqual(ending(78, /^Discord refused .*Reset Token.*\n$/));
  expect(run.output).not.toContain(TOKEN);
});

test('an unreachable Discord is one line and exit 1', async () => {
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `http://127.0.0.1:${await occupy(0)}/api` };
  expect(await cli(scratchFolder(), ['start'], env)).toEqual(ending(1, /^Cannot reach Discord at .*\n$/));
});

test('an unreachable gateway is explained too', async () => {
  const { env, standIn } = await startDiscord();
  standIn.faults.refuseGateway(true);
  const result = await cli(scratchFolder(), ['start'], { ...env, LOG_LEVEL: 'error' });
  expect(result).toEqual(ending(1, /^Cannot reach Discord at .*\n$/));
});

test('a signal ends a start-up that a silent gateway holds up', async () => {
  const server = createServer((request, response) => {
    const session_start_limit = { total: 1000, remaining: 1000, reset_after: 1000, max_concurrency: 1 };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ url: `ws://${request.headers.host}`, shards: 1, session_start_limit }));
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `http://127.0.0.1:${server.address().port}/api` };
  const run = launch(scratchFolder(), ['start'], env);
  const diedEarly = run.ended.then(({ output }) => Promise.reject(new Error(output)));
  const [, socket] = await Promise.race([once(server, 'upgrade'), diedEarly]);
  socket.on('error', () => {});
  expect(await run.stop()).toEqual(ending(0, /Stopping/));
  socket.destroy();
});

test('an unhandled rejection is logged, and SIGTERM lets a slow upload finish', async () => {
  const discord = await startDiscord();
  const rejecter = "process.on('SIGUSR2',()=>{Promise.reject(Error(process.env.DISCORD_TOKEN))})";
  const NODE_OPTIONS = `--import=data:text/javascript,${rejecter}`;
  const run = launch(scratchFolder(), ['start'], { ...discord.env, NODE_OPTIONS });
  await run.says(INVITE);
  run.child.kill('SIGUSR2');
  await run.says(/"message":"\[hidden\]".*failed unnoticed/);

  await discord.command('new');
  const slow = discord.standIn.faults.add({ uploadDelayMs: 1000 });
  await discord.press(({ label }) => label === 'Start');
  await expect.poll(() => slow.hits).toBe(1);
  expect((await run.stop()).code).toBe(0);
  expect(discord.board().attachments).toHaveLength(1);
});

test('beside a running bot, doctor and backup work while start and restore refuse, until it is killed', async () => {
  const folder = scratchFolder();
  const discord = await startDiscord();
  const run = launch(folder, ['start'], discord.env);
  await run.says(INVITE);
  await discord.command('new');
  symlinkSync('data/booty-hunter.db', join(folder, 'link.db'));
  const second = await cli(folder, ['start'], { ...discord.env, DATABASE_URL: 'link.db' });
  expect(second).toEqual(ending(1, /already running/));
  expect(await cli(folder, ['doctor'], discord.env)).toEqual(ending(0, /999 of today's.*is sound/s));
  expect(await cli(folder, ['backup', 'copy.db'])).toEqual(ending(0, /copy\.db/));
  expect(await cli(folder, ['restore', 'copy.db'])).toEqual(ending(1, /already running/));

  await run.stop('SIGKILL');
  expect(await cli(folder, ['restore', 'copy.db'])).toEqual(ending(0, /kept as .*replaced\.db/));
  expect(existsSync(join(folder, 'data/booty-hunter.db-wal'))).toBe(false);
  await launch(folder, ['start'], discord.env).says(INVITE);
  await discord.press(({ label }) => label === 'Start');
  await expect.poll(() => discord.board().attachments).toHaveLength(1);
});
