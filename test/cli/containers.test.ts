import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { botProgram } from '../support/bot-process.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startDiscord } from './discord.ts';
import { launchProgram } from './host.ts';

const FROM_SOURCE = 'bin/booty-hunter.js';

describe.skipIf(process.platform === 'win32')('SIGTERM to npm (needs POSIX signals)', () => {
  /** Runs one of this project's scripts in a scratch folder, on the compiled bot, which starts faster. */
  async function startWithNpm(script, ...args) {
    const folder = scratchFolder();
    const program = botProgram().map((part) => `"${part}"`);
    const scripts = { [script]: manifest.scripts[script].replaceAll(FROM_SOURCE, program.join(' ')) };
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ scripts }));
    const { env } = await startDiscord();
    const npm = ['npm', '--no-update-notifier', 'run', script, ...args];
    const run = launchProgram(folder, npm, { ...env, HOME: folder });
    await run.waitForOutput(/^Invite /m);
    // SQLite removes the write-ahead log when the database is closed properly.
    return { run, hasLog: () => readdirSync(join(folder, 'data')).includes('booty-hunter.db-wal') };
  }

  test.each([['start'], ['cli', 'start']])('npm run %s leaves no bot behind', async (...command) => {
    const { run, hasLog } = await startWithNpm(...command);
    expect(hasLog()).toBe(true);
    expect([(await run.stop()).output, hasLog()]).toEqual([expect.stringContaining('Stopping'), false]);
  });
});

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

describe.skipIf(!canMount)('a mounted database (needs unshare -rm)', () => {
  /** Starts the bot with one path mounted, as a container does. Only that process sees the mount. */
  async function startWithMount(path) {
    const folder = scratchFolder();
    for (const side of ['host', 'my data']) {
      mkdirSync(join(folder, side));
      writeFileSync(join(folder, side, 'a.db'), '');
    }
    const { env } = await startDiscord();
    const script = `mount --bind "host/${path}" "my data/${path}" && exec "$@"`;
    const command = ['unshare', '-rm', 'sh', '-c', script, 'sh', process.execPath, ...botProgram(), 'start'];
    return launchProgram(folder, command, { ...env, DATABASE_URL: 'my data/a.db' });
  }

  test('is refused if it is the file alone', async () => {
    const run = await startWithMount('a.db');
    await run.waitForOutput(/a\.db is mounted as a single file.*Mount the whole folder/);
    expect((await run.exited).code).toBe(78);
  });

  test('is accepted if it is the folder', async () => {
    const run = await startWithMount('');
    await run.waitForOutput(/^Invite /m);
    expect((await run.stop()).code).toBe(0);
  });
});
