import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { SHUTDOWN_TIMEOUT_MS } from '../../src/app/shutdown.ts';
import { packageRoot } from '../../src/platform/assets.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startDiscord } from './discord.ts';
import { LONG_POLL, TOKEN } from './host.ts';
import { privatePm2 } from './pm2.ts';

// Most tests start compiled code. This one proves that the command of `npm start` works from source.
test('pm2 runs the bot from source, restarts it after a kill, and leaves it down after a bad token', async () => {
  const folder = scratchFolder();
  const discord = await startDiscord();
  const env = { ...discord.env, PATH: process.env.PATH, DATABASE_URL: join(folder, 'a.db') };
  const { run, apps, read } = privatePm2(folder, env);
  const logins = () => read('logs/booty-hunter-out.log').match(/^Invite /gm)?.length;

  await run('start', join(packageRoot, 'ecosystem.config.js'));
  await expect.poll(logins, LONG_POLL).toBe(1);
  const [first] = await apps();
  expect(first.pm2_env).toMatchObject({ status: 'online', NODE_ENV: 'production' });
  expect(['node', ...first.pm2_env.args].join(' ')).toBe(manifest.scripts.start);
  expect(first.pm2_env.kill_timeout).toBeGreaterThan(SHUTDOWN_TIMEOUT_MS);
  await discord.command('new');
  await discord.press(({ label }) => label === 'Start');
  const isMove = (button) => button.custom_id.startsWith('play:');
  await discord.press(isMove);

  process.kill(first.pid, 'SIGKILL');
  await expect.poll(logins, LONG_POLL).toBe(2);
  const round = () => Number(/round (\d+)/.exec(discord.board().attachments[0].description)?.[1]);
  const roundAtRestart = round();
  await expect.poll(() => discord.press(isMove).then(round), LONG_POLL).toBeGreaterThan(roundAtRestart);

  discord.resetToken();
  await expect.poll(() => read('pm2.log'), LONG_POLL).toContain('exited with code [78]');
  expect(read('logs/booty-hunter-error.log')).toContain('Reset Token');
  expect(read('logs/booty-hunter-out.log') + read('logs/booty-hunter-error.log')).not.toContain(TOKEN);
  // pm2 clears the process id at the exit only if it is not going to restart the process.
  expect(await apps()).toMatchObject([{ pid: 0, pm2_env: { restart_time: 1, exit_code: 78 } }]);
});
