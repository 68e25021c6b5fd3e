import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { apps } from '../../ecosystem.config.js';
import { STOP_WITHIN_MS } from '../../src/app/shutdown.ts';
import { packageRoot } from '../../src/assets.ts';
import { scratchFolder } from '../support/world.ts';
import { PATIENTLY, startDiscord } from './host.ts';

test('pm2 waits longer than a graceful stop takes', () => {
  expect(apps[0].kill_timeout).toBeGreaterThan(STOP_WITHIN_MS);
});

test('pm2 runs the bot, brings it back after a kill, and gives up on a bad token', async () => {
  const home = scratchFolder();
  // With this file, pm2 does not ask its makers' server for the latest version.
  writeFileSync(join(home, 'touch'), '');
  const discord = await startDiscord();
  const env = { ...discord.env, PATH: process.env.PATH, PM2_HOME: home, DATABASE_URL: join(home, 'a.db') };
  const bin = join(packageRoot, 'node_modules/pm2/bin/pm2');
  const pm2 = (...args) => promisify(execFile)(process.execPath, [bin, ...args], { cwd: home, env });
  onTestFinished(() => pm2('kill'));
  const app = async () => JSON.parse((await pm2('jlist')).stdout)[0];
  const read = (file) => (existsSync(join(home, file)) ? readFileSync(join(home, file), 'utf8') : '');
  const logins = () => read('logs/booty-hunter-out.log').match(/^Invite /gm)?.length;

  await pm2('start', join(packageRoot, 'ecosystem.config.js'));
  await expect.poll(logins, PATIENTLY).toBe(1);
  const first = await app();
  expect(first.pm2_env).toMatchObject({ status: 'online', NODE_ENV: 'production' });
  await discord.command('new');
  await discord.press(({ label }) => label === 'Start');
  const isMove = (button) => button.custom_id.startsWith('play:');
  await discord.press(isMove);

  process.kill(first.pid, 'SIGKILL');
  await expect.poll(logins, PATIENTLY).toBe(2);
  const round = () => Number(/Round\D*(\d+)/.exec(discord.board().content)?.[1]);
  const before = round();
  await expect
    .poll(() => discord.press(isMove).then(round), { ...PATIENTLY, interval: 500 })
    .toBeGreaterThan(before);

  discord.options.token = 'reset';
  discord.standIn.faults.disconnect('identify');
  await expect.poll(() => read('pm2.log'), PATIENTLY).toContain('exited with code [78]');
  expect(read('logs/booty-hunter-error.log')).toContain('Reset Token');
  // Outlasts the 1.5 s after which pm2 would have restarted it.
  await new Promise((resolve) => setTimeout(resolve, 2500));
  const last = await app();
  expect([last.pid || null, last.pm2_env.restart_time, last.pm2_env.exit_code]).toEqual([null, 1, 78]);
});
