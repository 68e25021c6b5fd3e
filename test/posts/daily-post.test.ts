import { expect, test } from 'vitest';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { DAY } from '../../src/platform/clock.ts';
import { dayOf } from '../../src/practice/daily/puzzle.ts';
import { FOX, MatchMaker, MOTH, NEWT, OWL, openMatchMaker, person } from '../support/match-maker.ts';
import { startWorld } from '../support/world.ts';
import { dailyPost, post, solveToday, storeEasyPuzzles } from './support.ts';

const today = ({ clock }) => dayOf(clock.now());

async function setUp(maker = undefined) {
  maker ??= await openMatchMaker();
  await storeEasyPuzzles(
    maker,
    [0, 1, 2, 3].map((offset) => today(maker) + offset),
  );
  const view = (serverId = maker.serverId, language = 'en') =>
    dailyPost(maker, wordsFor(language), serverId, today(maker));
  return { maker, view, solverLines: async () => (await view()).content.split('\n').slice(2) };
}

test("it ranks yesterday's solvers of this server by points and then by speed", async () => {
  const { maker, solverLines } = await setUp();
  expect(await solverLines()).toEqual([]);
  for (const solvers of [[FOX], [FOX], [OWL, FOX]]) {
    for (const solver of solvers) await solveToday(maker, solver, solver === FOX ? 65 : 40);
    maker.clock.advance(DAY);
  }
  await maker.solve(NEWT, today(maker) - 1, 2);
  await maker.solve(MOTH, today(maker) - 1, 0);
  await maker.solve(person('Vole'), today(maker) - 1, 3, 'elsewhere');
  await solveToday(maker, person('Wren'));
  expect(await solverLines()).toEqual([
    '🔥 Server streak: **4**',
    "**Yesterday's 3 solvers**",
    '🥇 Owl ⭐ 0:40',
    '🥈 Fox ⭐ 1:05 🔥3',
    '🥉 Newt ✅',
    '-# ⭐ at par · 🔥 streak',
  ]);
});

test('hidden and forgotten players are neither named nor counted, and a new name is used', async () => {
  const { maker, solverLines } = await setUp();
  for (const solver of [FOX, OWL, NEWT]) await solveToday(maker, solver);
  await maker.records.setHidden(maker.serverId, FOX.id, true);
  await maker.accounts.forget(OWL.id);
  await maker.records.noteName(maker.serverId, { userId: NEWT.id, name: 'Eft' });
  maker.clock.advance(DAY);
  expect((await solverLines()).slice(1, 3)).toEqual(["**Yesterday's solver**", '🥇 Eft ⭐ 0:00']);
});

test('of many solvers, the best are named, and the rest counted', async () => {
  const { maker, solverLines } = await setUp();
  const day = today(maker) - 1;
  for (let index = 0; index < 30; index++) await maker.solve(person(`P${index}`), day, 2);
  await maker.solve(OWL, day, 2, maker.serverId, 4000);
  await maker.solve(FOX, day, 3);
  expect((await solverLines()).join('\n')).toMatch(
    /32 solvers\*\*\n🥇 Fox ⭐\n🥈 Owl ✅\n🥉 P\d+ ✅\n-# #4 P\d+ · #5 P\d+ · #6 P\d+ · and 26 more/,
  );
});

test("the server's streak is kept by anybody, outlasts a forgotten solver, and says when it is at stake", async () => {
  const { maker, solverLines } = await setUp();
  const lineAfter = async (days) => {
    maker.clock.advance(days * DAY);
    return (await solverLines())[0];
  };
  await maker.solve(FOX, today(maker) - 2, 2);
  await maker.solve(OWL, today(maker) - 1, 3);
  await maker.solve(NEWT, today(maker), 0);
  await maker.solve(MOTH, today(maker), 3, 'elsewhere');
  await maker.accounts.forget(FOX.id);
  expect(await lineAfter(0)).toBe('🔥 Server streak: **2**');
  expect(await lineAfter(1)).toBe('🔥 Server streak: **2**. Solve this to keep it!');
  expect(await lineAfter(1)).toBeUndefined();
  await solveToday(maker, NEWT);
  expect(await lineAfter(1)).toBe('🔥 Server streak: **1** (best 2)');
});

test('the picture is drawn once for each language', async () => {
  const { view } = await setUp();
  const [one, other, hungarian] = [await view('one'), await view('other'), await view('one', 'hu')];
  expect(other.files[0].data).toBe(one.files[0].data);
  expect(hungarian.files[0].data).not.toEqual(one.files[0].data);
});

test('it pings nobody, keeps names as text, and gives no solution away', async () => {
  const world = await startWorld();
  const { maker, view } = await setUp(new MatchMaker(world));
  const table = world.table();
  await solveToday(maker, { id: world.owl.id, name: '@everyone **x**' });
  await table.command(world.fox, 'daily');
  world.clock.step(DAY);
  const message = await post(table, await view());
  expect(message.content).toContain('@\u200beveryone \\*\\*x\\*\\*');
  expect(`${message.content} ${message.attachments[0].description}`).not.toMatch(/hop/i);
  expect(world.standIn.notifications).toEqual([]);

  const answers = [
    [world.fox, "Yesterday's solution", 'You can still finish'],
    [world.owl, "Yesterday's solution", 'Solution of 15 Jan'],
    [world.owl, 'Play', '16 Jan'],
  ];
  for (const [user, label, text] of answers) {
    const answer = await table.ask(user, message, label);
    expect(answer).toMatchObject({ privateTo: user.id, content: expect.stringContaining(text) });
  }
});
