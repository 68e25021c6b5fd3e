import { pino } from 'pino';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { secretSeed } from '../../src/matches/heists/seed.ts';
import { SetAside } from '../../src/platform/store/set-aside.ts';
import { Daily } from '../../src/practice/daily/daily.ts';
import { dayOf, makePuzzle } from '../../src/practice/daily/puzzle.ts';
import { keepPuzzle } from '../../src/practice/daily/queries.ts';
import { openMatchMaker } from '../support/match-maker.ts';
import { PUZZLE } from './set-up.ts';

const processOn = ({ store, clock }, seed) =>
  new Daily(
    store,
    clock,
    seededRandom(seed),
    new SetAside(store, clock, pino({ enabled: false })),
    async () => {},
  );

test.each([
  ['today', 0],
  ['a past day that nobody opened', -9],
])('two bots have different puzzles for %s', async (_, offset) => {
  const [one, other] = [await openMatchMaker(), await openMatchMaker()];
  const day = dayOf(one.clock.now()) + offset;
  const [first, second] = [await processOn(one, 1).puzzle(day), await processOn(other, 2).puzzle(day)];
  expect(first.start).not.toEqual(second.start);
});

test('processes on one database agree, and the puzzle follows from the stored secret', async () => {
  const bot = await openMatchMaker();
  const day = dayOf(bot.clock.now());
  const [first, second] = await Promise.all([1, 2].map((seed) => processOn(bot, seed).puzzle(day)));
  expect(second).toEqual(first);
  await bot.store.write((db) => db.deleteFrom('daily_puzzles').execute());
  expect(await processOn(bot, 3).puzzle(day)).toEqual(first);
});

test('no two days share a seed, and no day shares one with a heist', async () => {
  const setup = { store: (await openMatchMaker()).store, random: seededRandom(1) };
  const seeds = [
    await secretSeed(setup, 'puzzles', 4),
    await secretSeed(setup, 'puzzles', 5),
    await secretSeed(setup, 'heists', 4),
  ];
  expect(new Set(seeds.map(String)).size).toBe(3);
});

test('a stored puzzle stays', async () => {
  const bot = await openMatchMaker();
  const day = dayOf(bot.clock.now());
  await bot.store.write((db) => keepPuzzle(db, day, PUZZLE));
  expect(makePuzzle(await processOn(bot, 1).puzzle(day))).toBe(PUZZLE);
});
