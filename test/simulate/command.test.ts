import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compileBot } from '../support/bot-process.ts';

const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-'));
const habit = (name) => `run:node "${join(import.meta.dirname, 'program.mjs')}" ${name}`;
let program: string[];

// Compiled, which also shows that threads find their module without tsx.
beforeAll(async () => {
  mkdirSync(join(folder, 'built'));
  program = await compileBot(join(folder, 'built'));
});
afterAll(() => rmSync(folder, { recursive: true }));

function start(...args) {
  const child = spawn(process.execPath, [...program, 'simulate', ...args], { cwd: folder });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (data) => (output[name] += data));
  // Programs share its standard error, so this also waits until every one of them has gone.
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}
const run = (...args) => start(...args).ended;
const report = async (...args) => JSON.parse((await run(...args, '--json')).stdout);

test('a seed gives the same report on any number of threads, and another seed does not', async () => {
  const on = (threads, seed) =>
    report('easy', '--seats', '2', '-n', '60', '--seed', seed, '--threads', threads);
  const first = await on('1', '-5');
  expect(await on('3', '-5')).toEqual(first);
  expect((await on('1', '5')).length).not.toEqual(first.length);
});

test("hard's play does not depend on what its thread played before", async () => {
  const on = (threads) =>
    report('hard', 'normal', '-n', '2', '--length', 'short', '--seed', '9', '--threads', threads);
  expect(await on('2')).toEqual(await on('1'));
});

test('players rotate through the seats unless told not to', async () => {
  const duel = ['normal', 'random', '-n', '20', '--seed', '1'];
  const wins = (rows) => rows.map((row) => row.wins.count);
  const [rotated, fixed] = [await report(...duel), await report(...duel, '--no-rotate')];
  expect(wins(rotated.players)[0]).toBeGreaterThan(16);
  expect(Math.min(...wins(rotated.seats))).toBeGreaterThan(6);
  expect(wins(fixed.seats)).toEqual(wins(fixed.players));
});

test('house rules reach the game, and a program sees all of it but the pile', async () => {
  const rules = ['--length', 'long', '--die', 'wild', '--strips', 'patterned', '--no-recycle'];
  const { stderr, code } = await run(habit('tell'), 'random', '-n', '1', '--seed', '1', ...rules);
  const questions = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(code).toBe(0);
  expect(questions[0].position).toMatchObject({ seats: 2, die: [0, 1, 1, 2, 2, 3], recycle: false });
  expect(questions[0].position.floor).toHaveLength(9);
  expect(questions.some(({ drawn }) => drawn)).toBe(true);
  for (const question of questions) {
    const { position, drawn, legal, actor } = question;
    expect(JSON.stringify(question).match(/.{5}\/.{5}/g)).toEqual([
      ...position.floor,
      ...(drawn ? [drawn] : []),
    ]);
    expect(drawn !== null).toBe(legal[0].startsWith('push:'));
    expect(actor).toBe(1);
  }
});

test("the manual's example program beats random, the same on any number of threads", async () => {
  const manual = readFileSync(new URL('../../docs/simulate.md', import.meta.url), 'utf8');
  writeFileSync(join(folder, 'player.mjs'), manual.match(/```js\s(.*?)```/s)[1]);
  const on = (threads) =>
    report('run:node player.mjs', 'random', '-n', '12', '--seed', '1', '--threads', threads);
  const first = await on('1');
  expect(first.players[0].wins.count).toBeGreaterThan(first.players[1].wins.count);
  expect(await on('2')).toEqual(first);
});

test('hard plays against a program', async () => {
  const { players } = await report('hard', habit('tell'), '-n', '1', '--seed', '1', '--length', 'short');
  expect(players.map(({ wins }) => wins.count)).toEqual([1, 0]);
});

test('tables name the players, and nothing is drawn on a pipe', async () => {
  const { stdout, stderr } = await run('normal', 'random', '-n', '2', '--seed', '1');
  expect(stdout).toMatch(/^normal +2 +100\.0% +34\.2% to 100\.0% +0$/m);
  expect(stderr).toBe('');
});

test.each([
  [habit('crash'), 'ended with exit code 3 before it answered'],
  [habit('cheat'), 'chose "roll:0", which is illegal (legal: 1:n'],
  [habit('babble'), 'answered "hello", which is not JSON such as'],
  [habit('nothing'), 'answered "null", which is not JSON such as'],
  [habit('flood'), 'answered with a line over 1 MiB'],
  [habit('hang'), 'gave no answer within 1 s', '--timeout', '1'],
  ['run:./absent-player', 'ended with exit code'],
])('%s is named in an error', async (player, problem, ...options) => {
  const { code, stdout, stderr } = await run(player, 'easy', '-n', '1', '--seed', '4', ...options);
  expect(stderr).toContain(`In game 1, the program "${player.slice('run:'.length)}" ${problem}`);
  expect(stderr).toContain('--seed 4');
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
});

test.each([
  ['expert', '"expert" is not a player'],
  ['run:', '"run:" is not a player'],
  ['easy easy easy', '2 or 4 seats, but 3 players'],
  ['easy easy --seats 4', '--seats is 4, but 2 players'],
  ['--games 0', 'from 1 to 1000000'],
  ['--seed 1.5', 'whole number'],
  ['--die loaded', 'gentle, wild'],
])('%s is refused', async (args, problem) => {
  expect(await run(...args.split(' '))).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(problem),
  });
});

describe.skipIf(process.platform === 'win32')('Ctrl+C', () => {
  test('reports the finished games, and ends a program that hangs', async () => {
    const args = [habit('tire'), 'random', '--seed', '2', '--threads', '1', '--timeout', '600'];
    const { child, output, ended } = start(...args, '--json');
    await expect.poll(() => output.stderr).toContain('pid');
    child.kill('SIGINT');
    const { code, stdout, stderr } = await ended;
    expect(code).toBe(130);
    expect(stderr).toMatch(/^pid \d+\nStopped after 3 of 100 games\.\n$/);
    expect(JSON.parse(stdout)).toEqual(await report(...args, '-n', '3'));
  });
});
