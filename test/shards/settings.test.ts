import { execFile } from 'node:child_process';
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/app/settings/settings.ts';
import { shardsOf } from '../../src/app/settings/shards.ts';
import { packageRoot } from '../../src/assets.ts';
import { makeScope, parseScope } from '../../src/cluster/shards.ts';
import { scratchFolder } from '../support/world.ts';

const SHARED = { DATABASE_URL: 'postgres://127.0.0.1/booty' };
const read = (environment) => readSettings(environment, scratchFolder());

test.each([
  [{}, 1, [0]],
  [{ SHARD_COUNT: '3' }, 3, [0, 1, 2]],
  [{ SHARD_COUNT: '2', SHARD_IDS: '1,0' }, 2, [0, 1]],
  [{ ...SHARED, SHARD_COUNT: '12', SHARD_IDS: '10, 2-4,3' }, 12, [2, 3, 4, 10]],
])('%j runs, of %i shards, %j', (environment, count, ids) => {
  expect(shardsOf(read(environment).settings)).toEqual({ count, ids });
});

test.each([
  [{ SHARD_COUNT: '0' }, /^SHARD_COUNT .*from 1 to 1000/],
  [{ SHARD_COUNT: 'auto', SHARD_IDS: '3' }, /^SHARD_COUNT .*whole number/],
  ...['3-1', '0,', '-1', 'all', '0 1', '0-99999999999'].map((ids) => [
    { SHARD_IDS: ids },
    /^SHARD_IDS .*0,1 or 0-3/,
  ]),
  [{ ...SHARED, SHARD_COUNT: '2', SHARD_IDS: '1-2' }, /^SHARD_IDS .*below SHARD_COUNT, which is 2/],
  [{ SHARD_COUNT: '2', SHARD_IDS: '0' }, /^SHARD_IDS .*SQLite file serves one process only/],
  [{ SHARD_COUNT: '2', SHARD_PROCESSES: '2' }, /^SHARD_PROCESSES .*SQLite file serves one process only/],
  [{ ...SHARED, SHARD_PROCESSES: '2' }, /^SHARD_PROCESSES .*Raise SHARD_COUNT/],
])('%j is refused', (environment, message) => {
  expect(read(environment).errors).toEqual([expect.stringMatching(message)]);
});

test.each(['bot', '0/2', '0-2,5,7-8/16'])('the scope %s is written as it is read', (scope) => {
  expect(makeScope(parseScope(scope))).toBe(scope);
});

/** What pm2 would start in a folder with this .env. */
async function appsWith(envFile, env = {}) {
  const folder = scratchFolder();
  for (const name of ['ecosystem.config.js', 'package.json'])
    copyFileSync(join(packageRoot, name), join(folder, name));
  symlinkSync(join(packageRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, '.env'), envFile);
  const script = "console.log(JSON.stringify(require('./ecosystem.config.js').apps))";
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', script], { cwd: folder, env });
  return { folder, apps: JSON.parse(stdout) };
}

test('pm2 starts one process unless told otherwise', async () => {
  const { apps } = await appsWith('SHARD_COUNT=4\nMETRICS_PORT=9100');
  expect(apps.map(({ name, env }) => [name, env])).toEqual([
    ['booty-hunter', { NODE_ENV: 'production', UV_THREADPOOL_SIZE: '1', NODE_OPTIONS: '--v8-pool-size=1' }],
  ]);
});

test("pm2 keeps the host's own Node options, after ours", async () => {
  const { apps } = await appsWith('', { NODE_OPTIONS: '--v8-pool-size=4 --no-warnings' });
  expect(apps[0].env.NODE_OPTIONS).toBe('--v8-pool-size=1 --v8-pool-size=4 --no-warnings');
});

test("pm2 deals a machine's shards out, with a metrics port each, in settings that the bot accepts", async () => {
  const text = `DATABASE_URL=${SHARED.DATABASE_URL}\r\nSHARD_COUNT="12"\r\nSHARD_IDS=7-11\r\nSHARD_PROCESSES=3\r\nMETRICS_PORT=9100`;
  const { folder, apps } = await appsWith(Buffer.from(`\ufeff${text}`, 'utf16le'), { SHARD_PROCESSES: '2' });
  const started = apps.map(({ name, env }) => {
    const { settings } = readSettings(env, folder);
    return [name, makeScope(shardsOf(settings)), settings.METRICS_PORT];
  });
  expect(started).toEqual([
    ['booty-hunter-0', '7,9,11/12', 9100],
    ['booty-hunter-1', '8,10/12', 9101],
  ]);
});

test.each([
  ['SHARD_PROCESSES=two', 'SHARD_PROCESSES must be a whole number'],
  ['SHARD_PROCESSES=3\nSHARD_COUNT=2', 'SHARD_PROCESSES is more than the shards to run, which are 2'],
  ['SHARD_PROCESSES=2\nSHARD_COUNT=4\nSHARD_IDS=2-4', 'SHARD_IDS must list shards below SHARD_COUNT'],
  [
    'SHARD_PROCESSES=2\nSHARD_COUNT=2\nMETRICS_PORT=65535',
    'METRICS_PORT must be a whole number from 0 to 65534',
  ],
])('pm2 starts nothing with %j', async (envFile, message) => {
  await expect(appsWith(envFile)).rejects.toThrow(message);
});
