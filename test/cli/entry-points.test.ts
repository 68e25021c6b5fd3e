import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/platform/assets.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startDiscord } from './discord.ts';
import { launchProgram } from './host.ts';

const [BIN, INDEX] = ['bin/booty-hunter.js', 'index.js'].map((file) => join(packageRoot, file));

function runAsNode(version, ...args) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  return launchProgram(scratchFolder(), [process.execPath, '--import', pretend, ...args]).exited;
}

test.each([
  ['18.20.5', [BIN, 'start']],
  ['18.20.5', [BIN, 'doctor']],
  ['16.20.2', [INDEX]],
  ['20.18.3', [BIN, 'start']],
  ['21.7.3', [BIN, 'start']],
  ['22.1.0', [BIN, 'start']],
])('Node %s is told in one line which Node is needed (%#)', async (version, args) => {
  expect(await runAsNode(version, ...args)).toEqual({
    code: 78,
    output: expect.stringMatching(
      `^Booty Hunter needs Node 20.19 .* is Node ${version}. Install Node 24.*\n$`,
    ),
  });
});

test.each(['20.19.0', '22.2.0', '24.0.0'])('Node %s is let through', async (version) => {
  expect((await runAsNode(version, BIN, '--version')).code).toBe(0);
});

test('index.js starts the bot with no arguments, and stops it on a signal', async () => {
  const [folder, discord] = [scratchFolder(), await startDiscord()];
  const run = launchProgram(folder, [process.execPath, INDEX], discord.env);
  await run.waitForOutput(/^Invite /m);
  await discord.command('new');
  await expect.poll(discord.board).toBeTruthy();
  expect((await run.stop('SIGINT')).code).toBe(0);
  expect(readdirSync(join(folder, 'data'))).toEqual(['booty-hunter.db', 'booty-hunter.db.lock']);
});
