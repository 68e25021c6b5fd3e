import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { packageRoot } from '../../src/assets.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { buttonsOf } from '../support/table.ts';

/** Made up, in the shape of a real one. */
export const TOKEN = ['M'.repeat(26), 'Gabcde', 'x'.repeat(38)].join('.');
export const PATIENTLY = { timeout: 90_000, interval: 25 };

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** The command line in a process of its own, with none of this one's settings. */
export function launch(folder, args, env = {}) {
  const child = spawn(process.execPath, ['--import', TSX, join(packageRoot, 'src/cli/main.ts'), ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, ...env },
  });
  const run = {
    child,
    output: '',
    ended: once(child, 'close').then(([code]) => ({ code, output: run.output })),
    async says(text) {
      await expect.poll(() => text.test(run.output) || child.stdout.closed, PATIENTLY).toBe(true);
      expect(run.output).toMatch(text);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return run.ended;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
  onTestFinished(() => run.stop('SIGKILL'));
  return run;
}

export const cli = (folder, args, env = {}) => launch(folder, args, env).ended;

/** A stand-in with one channel and one person. Changing `options.token` resets the token. */
export async function startDiscord() {
  const requests = [];
  const options = { token: TOKEN, onRequest: (request) => requests.push(request) };
  const standIn = await startStandIn(options);
  onTestFinished(() => standIn.close());
  const channel = standIn.addChannel(standIn.addGuild());
  const fox = standIn.addUser({ name: 'Fox' });
  const board = () => standIn.messages(channel).findLast((message) => message.components.length > 0);
  const button = (fits) => board() && buttonsOf(board()).find((it) => !it.disabled && fits(it));
  return {
    standIn,
    options,
    requests,
    board,
    env: { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: standIn.apiUrl, COMPUTER_DELAY_MS: '0' },
    command: (name) => standIn.command(fox, channel, `booty ${name}`),
    async press(fits) {
      await expect.poll(() => button(fits), PATIENTLY).toBeTruthy();
      return standIn.click(fox, board(), button(fits).custom_id);
    },
  };
}
