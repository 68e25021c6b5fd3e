import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { planProcesses } from '../../src/app/settings/processes.ts';
import { readSettings } from '../../src/app/settings/settings.ts';
import { shardsOf } from '../../src/app/settings/shards.ts';
import { makeScope, parseScope } from '../../src/platform/cluster/shards.ts';
import { sharedBuild } from '../support/compile-once.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const POSTGRES = { DATABASE_URL: 'postgres://127.0.0.1/booty' };
const read = (environment) => readSettings(environment, scratchFolder());

test.each([
  [{}, 1, [0]],
  [{ SHARD_COUNT: '3' }, 3, [0, 1, 2]],
  [{ SHARD_COUNT: '2', SHARD_IDS: '1,0' }, 2, [0, 1]],
  [{ ...POSTGRES, SHARD_COUNT: '12', SHARD_IDS: '10, 2-4,3' }, 12, [2, 3, 4, 10]],
])('%j gives %i shards, and runs %j', (environment, count, ids) => {
  expect(shardsOf(read(environment).settings)).toEqual({ count, ids });
});

test.each([
  [{ SHARD_COUNT: '0' }, /^SHARD_COUNT .*from 1 to 1000/],
  [{ SHARD_COUNT: 'auto', SHARD_IDS: '3' }, /^SHARD_COUNT .*whole number/],
  ...['3-1', '0,', '-1', 'all', '0 1', '0-99999999999'].map((ids) => [
    { SHARD_IDS: ids },
    /^SHARD_IDS .*0,1 or 0-3/,
  ]),
  [{ ...POSTGRES, SHARD_COUNT: '2', SHARD_IDS: '1-2' }, /^SHARD_IDS .*below SHARD_COUNT, which is 2/],
  [{ SHARD_COUNT: '2', SHARD_IDS: '0' }, /^SHARD_IDS .*SQLite file serves one process only/],
  [{ SHARD_COUNT: '2', SHARD_PROCESSES: '2' }, /^SHARD_PROCESSES .*SQLite file serves one process only/],
  [{ ...POSTGRES, SHARD_PROCESSES: '2' }, /^SHARD_PROCESSES .*Raise SHARD_COUNT/],
])('%j is refused', (environment, message) => {
  expect(read(environment).errors).toEqual([expect.stringMatching(message)]);
});

test.each(['bot', '0/2', '0-2,5,7-8/16'])('the scope %s is written as it is read', (scope) => {
  expect(makeScope(parseScope(scope))).toBe(scope);
});

function folderWith(envFile) {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), envFile);
  return folder;
}

/** Loads the compiled package's ecosystem.config.js with `require`, as pm2 does. */
async function loadApps(folder, env = {}) {
  const script = 'console.log(JSON.stringify(require(process.argv[1]).apps))';
  const args = ['-e', script, join(sharedBuild(), 'ecosystem.config.js')];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: folder, env });
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

test("pm2 starts one process by default, and does not override the host's Node options", async () => {
  const NODE_OPTIONS = '--import=data:text/javascript,console.log(1)';
  const apps = await loadApps(folderWith('SHARD_COUNT=4\nMETRICS_PORT=9100'), { NODE_OPTIONS });
  expect(apps.map(({ name, env }) => [name, env])).toEqual([['booty-hunter', { NODE_ENV: 'production' }]]);
});

test('pm2 divides the shards among processes, each with valid settings and its own metrics port', async () => {
  const text = `DATABASE_URL=${POSTGRES.DATABASE_URL}\r\nSHARD_COUNT="12"\r\nSHARD_IDS=7-11\r\nSHARD_PROCESSES=3\r\nMETRICS_PORT=9100`;
  const folder = folderWith(Buffer.from(`\ufeff${text}`, 'utf16le'));
  const started = (await loadApps(folder, { SHARD_PROCESSES: '2' })).map(({ name, namespace, env }) => {
    const { settings } = readSettings(env, folder);
    return [name, namespace, makeScope(shardsOf(settings)), settings.METRICS_PORT];
  });
  expect(started).toEqual([
    ['booty-hunter-0', 'booty-hunter', '7,9,11/12', 9100],
    ['booty-hunter-1', 'booty-hunter', '8,10/12', 9101],
  ]);
});

test('pm2 starts nothing if it cannot tell which processes to run', async () => {
  await expect(loadApps(folderWith('SHARD_PROCESSES=two'))).rejects.toThrow(
    'SHARD_PROCESSES (.env line 1) must be a whole number',
  );
});

test.each([
  ['SHARD_PROCESSES=3\nSHARD_COUNT=2', /^SHARD_PROCESSES .* more than the shards to run, which are 2/],
  ['SHARD_PROCESSES=2\nSHARD_COUNT=4\nSHARD_IDS=2-4', /^SHARD_IDS .* below SHARD_COUNT/],
  ['SHARD_PROCESSES=2\nSHARD_COUNT=2\nMETRICS_PORT=65535', /^METRICS_PORT .* from 0 to 65534/],
])('no processes are planned with %j', (envFile, message) => {
  expect(() => planProcesses({}, folderWith(envFile))).toThrow(message);
});

test.each([
  ['SHARD_COUNT=auto\nMETRICS_PORT=none\nLOG_LEVEL=loud', 1],
  ['SHARD_PROCESSES=2\nSHARD_COUNT=2\nLOG_LEVEL=loud', 2],
  ['SHARD_PROCESSES=2\nSHARD_COUNT=2\nDATABASE_URL=a.db', 2],
])('with %j, %i processes start and each refuses its own settings', (envFile, count) => {
  const folder = folderWith(envFile);
  const settings = planProcesses({}, folder).map((env) => readSettings(env, folder).settings);
  expect(settings).toEqual(Array(count).fill(null));
});

test.each([
  ['', ''],
  ['METRICS_PORT=0', '0'],
])('with %j, every process gets the metrics port %j', (line, port) => {
  const processes = planProcesses({ SHARD_PROCESSES: '2', SHARD_COUNT: '2' }, folderWith(line));
  expect(processes.map(({ METRICS_PORT }) => METRICS_PORT)).toEqual([port, port]);
});
