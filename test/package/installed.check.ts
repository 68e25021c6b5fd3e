import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { makePosition, newGame } from '../../src/engine/library.ts';
import { startDiscord } from '../cli/discord.ts';
import { LONG_POLL } from '../cli/host.ts';
import { privatePm2 } from '../cli/pm2.ts';
import { freshPostgres, hasPostgres } from '../support/database.ts';
import { playMatch, sandboxChat, standInChat, watchReplay } from './chat.ts';
import { changeTimes, fromGit, fromTarball, newFolder, packageChecksums } from './installing.ts';
import { run, runExample } from './project.ts';

const WARNING_OR_ERROR = /^\{"level":([456]0|"warn"|"error"|"fatal").*/m;

const root = realpathSync(mkdtempSync(join(tmpdir(), 'booty-installed-')));
afterAll(() => rmSync(root, { recursive: true, force: true }));

describe('installed from its tarball', () => {
  const scratch = newFolder(root, 'tarball');
  const cwd = newFolder(scratch, 'my bot');
  const env = { PATH: process.env.PATH, HOME: newFolder(scratch, 'home'), TMPDIR: newFolder(scratch, 'tmp') };
  const bin = join(cwd, 'node_modules/.bin/booty-hunter');
  let initialTimes = new Set();
  const currentTimes = () => [join(cwd, 'node_modules'), env.HOME, env.TMPDIR].flatMap(changeTimes);

  beforeAll(async () => {
    await fromTarball(cwd, scratch);
    // Only a checkout needs it, so removing it proves that the package never imports it.
    rmSync(join(cwd, 'node_modules/tsx'), { recursive: true });
    initialTimes = new Set(currentTimes());
  });

  afterEach(() => {
    const written = currentTimes().filter((entry) => !initialTimes.has(entry));
    expect(written, 'written in node_modules, HOME or TMPDIR').toEqual([]);
  });

  async function start(settings, ready) {
    const child = spawn(bin, ['start'], { cwd, env: { ...env, COMPUTER_DELAY_MS: '0', ...settings } });
    const closed = once(child, 'close');
    onTestFinished(() => child.kill('SIGKILL'));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    await expect.poll(() => ready.test(output) || child.stdout.closed, LONG_POLL).toBe(true);
    expect(output).toMatch(ready);
    return {
      matchedOutput: ready.exec(output)[0],
      async stopCleanly() {
        child.kill('SIGTERM');
        expect(await closed).toEqual([0, null]);
        // A worker that cannot load is only a warning, since a simpler player then moves.
        expect(output).not.toMatch(WARNING_OR_ERROR);
      },
    };
  }

  test('the doctor finds nothing wrong', async () => {
    expect(await run(bin, ['doctor'], { cwd, env })).toMatch(/^ok +font/m);
  });

  test('it plays a match in the sandbox, and makes its replay', async () => {
    const bot = await start({ SANDBOX_PORT: '0' }, /(?<=sandbox: )http:\S+(?=\n)/);
    expect(await (await fetch(bot.matchedOutput)).text()).toContain('app.js');
    const chat = await sandboxChat(bot.matchedOutput);
    const gif = await watchReplay(chat, await playMatch(chat, 'easy'));
    expect(new GifReader(gif).numFrames()).toBeGreaterThan(10);
    await bot.stopCleanly();
    expect(existsSync(join(cwd, 'data/booty-hunter.sandbox.db'))).toBe(true);
  });

  test('it plays a match against a stand-in, with a hard player', async () => {
    const discord = await startDiscord();
    const chat = standInChat(discord.standIn);
    const bot = await start(discord.env, /^Invite /m);
    const result = await playMatch(chat, 'hard');
    const pictures = (await chat.messages()).flatMap(({ attachments }) => attachments);
    expect(result.content).not.toBe('');
    expect((await chat.file(pictures[0])).length).toBeGreaterThan(5000);
    await bot.stopCleanly();
    expect(existsSync(join(cwd, 'data/booty-hunter.db'))).toBe(true);
  });

  // In a match on a busy machine, hard may run out of time. The referee always waits for it.
  test('the hard player advises a legal move', () => {
    const input = JSON.stringify({ position: makePosition(newGame({}, 1)), advise: 'hard' });
    const { legal, advice } = JSON.parse(
      execFileSync(bin, ['referee'], { cwd, env, input, encoding: 'utf8' }),
    );
    expect(legal).toContain(advice);
  });

  test('it simulates games in threads', async () => {
    const report = await run(bin, ['simulate', 'easy', '-n', '4', '--threads', '2', '--json'], { cwd, env });
    expect(JSON.parse(report)).toMatchObject({ games: 4 });
  });

  async function startUnderPm2(settings) {
    const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
    writeFileSync(join(cwd, '.env'), lines.join(''));
    onTestFinished(() => rmSync(join(cwd, '.env')));
    const pm2 = privatePm2(cwd, env);
    await pm2.run('start', 'node_modules/booty-hunter/ecosystem.config.js');
    const log = (name) => pm2.read(`logs/${name}-out.log`) + pm2.read(`logs/${name}-error.log`);
    return { ...pm2, log };
  }

  test("it runs under pm2, with the working folder's .env and data", async () => {
    const discord = await startDiscord();
    const chat = standInChat(discord.standIn);
    const pm2 = await startUnderPm2({ ...discord.env, DATABASE_URL: 'data/pm2.db' });
    await expect.poll(() => pm2.log('booty-hunter'), LONG_POLL).toMatch(/^Invite /m);
    await playMatch(chat, 'easy');
    expect(await pm2.apps()).toMatchObject([
      { pm2_env: { status: 'online', restart_time: 0, NODE_ENV: 'production' } },
    ]);
    await pm2.run('stop', 'all');
    expect(pm2.log('booty-hunter')).not.toMatch(WARNING_OR_ERROR);
    expect(existsSync(join(cwd, 'data/pm2.db'))).toBe(true);
  });

  test.skipIf(!hasPostgres)('pm2 starts several processes (needs TEST_POSTGRES_URL)', async () => {
    const discord = await startDiscord();
    const DATABASE_URL = await freshPostgres();
    const pm2 = await startUnderPm2({ ...discord.env, DATABASE_URL, SHARD_COUNT: 2, SHARD_PROCESSES: 2 });
    for (const name of ['booty-hunter-0', 'booty-hunter-1']) {
      await expect.poll(() => pm2.log(name), LONG_POLL).toMatch(/^Invite /m);
    }
    expect(await pm2.apps()).toMatchObject(
      ['0', '1'].map((SHARD_IDS) => ({ pm2_env: { status: 'online', restart_time: 0, SHARD_IDS } })),
    );
  });

  test("the manual's example of the engine runs", async () => {
    expect((await runExample(cwd, ['--no-addons'])).at(-1)).toContain('"winners"');
  });

  // Identical files behave identically, so the tests above are not repeated for this install.
  test('an install from a git URL has exactly the same files, and its command works', async () => {
    const gitScratch = newFolder(root, 'git');
    const gitCwd = newFolder(gitScratch, 'my bot');
    await fromGit(gitCwd, gitScratch);
    expect(packageChecksums(gitCwd)).toEqual(packageChecksums(cwd));
    const gitBin = join(gitCwd, 'node_modules/.bin/booty-hunter');
    expect(await run(gitBin, ['doctor'], { cwd: gitCwd, env })).toMatch(/^ok +font/m);
  }, 900_000);
});
