import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startSandbox } from '../../src/sandbox/web/sandbox.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

/** Runs the sandbox once on this state, and gives the channels that it showed and the state that it left. */
async function runOn(state) {
  const stateFile = join(scratchFolder(), 'state.json');
  writeFileSync(stateFile, JSON.stringify(state));
  const sandbox = await startSandbox({ port: 0, stateFile });
  const { channels } = await (await fetch(`${sandbox.url}/api/chat`)).json();
  await sandbox.close();
  return { channels, saved: JSON.parse(readFileSync(stateFile, 'utf8')) };
}

test('the file that the release of schema 0018 wrote opens whole', async () => {
  const released = JSON.parse(readFileSync('test/fixtures/sandbox-state.json', 'utf8'));
  const { channels, saved } = await runOn(released);
  expect(channels.map(({ name }) => name)).toContain('Side table');
  expect(saved).toEqual(released);
});

test('a file with nothing but threads is converted once', async () => {
  const thread = { id: '150000000000000001', name: 'Old table', parentId: '120000000000000002' };
  const { channels, saved } = await runOn({ threads: [thread] });
  expect(channels).toContainEqual(expect.objectContaining(thread));
  expect(saved).toMatchObject({ guilds: [{ locale: 'en-US' }], threads: [{ ...thread, archived: false }] });
  expect((await runOn(saved)).saved).toEqual(saved);
});
