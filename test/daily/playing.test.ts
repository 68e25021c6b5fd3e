import { expect, test } from 'vitest';
import { CLICK_LIMIT } from '../../src/bot/interactions/click-limit.ts';
import { makeAction } from '../../src/engine/action.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { forgetDaily, keepPuzzle } from '../../src/practice/daily/queries.ts';
import { descriptionText } from '../support/description.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { AT_PAR, LOSING, OVER_PAR, PUZZLE, setUp } from './set-up.ts';

test('a generated puzzle is private, the same for everybody, and won by its solution', async () => {
  const { world, table, day, open, play, scores } = await setUp({ stored: false });
  const [mine, theirs] = await Promise.all([open(), open(world.owl)]);
  expect(mine.content).toBe(theirs.content);
  expect(mine.attachments[0].description).toMatch(/Coins lie on .*Row 7: .*Row 2: /);

  const { puzzle } = await world.services.daily.open(world.fox.id);
  const end = await play(mine, puzzle.solution.map(makeAction).join(' '));
  expect(end.content).toContain('that is par');
  expect(await scores()).toEqual([{ day, points: 3 }]);
  expect(table.messages()).toEqual([]);
});

test('the first puzzle stored for a day is kept', async () => {
  const { world, day } = await setUp();
  expect(await world.store.write((db) => keepPuzzle(db, day, 'a later one'))).toBe(PUZZLE);
});

test.each([
  [OVER_PAR, 2, /Par is 2/],
  [LOSING, 0, /The strips ran out/],
])('the first try %s scores %i, whatever a retry does', async (taps, points, words) => {
  const { day, open, tap, play, scores } = await setUp();
  const end = await play(await open(), taps);
  expect(end.content).toMatch(words);
  const again = await play(await tap(end, 'Try again'), AT_PAR);
  expect(again.content).toContain(`First try: ${points} points`);
  expect(await scores()).toEqual([{ day, points }]);
});

test('the wizard may go first, and forced actions are played and narrated', async () => {
  const { open, play } = await setUp();
  const board = await play(await open(), 'W:n 1:e push:o.... 1:s W:n');
  expect(board.content).toContain('I pushed a strip that lies only one way.');
  expect(board.content).toContain('Last round');
});

test('a try survives a restart, and the command resumes it', async () => {
  const { world, open, play } = await setUp();
  const before = await play(await open(), '1:s W:n');
  await world.restart();
  expect((await open()).content).toBe(before.content);
  expect((await play(before, 'push:o.... 1:s')).content).toContain('that is par');
});

test('a doubled click moves once, and stale and made-up ones change nothing', async () => {
  const { world, table, day, open, idFor, reasonFor } = await setUp();
  const first = await open();
  const move = idFor(first, '1:s');
  expect(move).toBe(`daily-play:${day}:0:1:s`);
  const clicks = await Promise.all([1, 2].map(() => world.standIn.click(world.fox, first, move)));
  await world.idle();
  expect(clicks.flatMap((click) => click.replies())).toEqual([]);

  const board = table.reread(first, world.fox);
  for (const [id, reason] of [
    [`daily-give-up:${day}:0`, 'has moved on'],
    [`daily-play:${day}:1:W:s`, 'not a legal move'],
    [`daily-play:${day}:1:roll:2`, 'not a legal move'],
  ]) {
    await world.standIn.clickPlanted(world.fox, board, id);
    await world.idle();
    expect(table.messages(world.fox), id).toMatchObject([
      { content: expect.stringContaining(reason), components: board.components },
    ]);
  }
  for (const [id, reason] of [
    [`daily-retry:${day}:1`, 'Finish your first try'],
    [`daily-play:${day + 1}:0:1:s`, 'no puzzle of yours'],
    ['daily-play:5:0:1:s', 'closed'],
    [`daily-play:${day}:1:W:up`, 'button is out of date'],
    ['daily-play', 'button is out of date'],
    [`daily-share:${day}`, 'Finish your first try'],
    [`daily-solution:${day}`, 'once its day is over'],
    [`daily-step:${day}:1`, 'once its day is over'],
    [`daily-step:${day - 1}:99`, 'button is out of date'],
  ])
    expect(await reasonFor(board, id), id).toContain(reason);
  expect(await reasonFor(board, idFor(board, 'W:n'), world.owl)).toContain('no puzzle of yours');
  expect((await world.services.daily.open(world.fox.id)).attempt).toMatchObject({ version: 1, first: null });
});

test('a try begun before midnight is finished after it; streaks grow, and giving up ends one', async () => {
  const { world, table, day, open, tap, play, scores } = await setUp();
  await play(await open(), '1:s W:n');
  world.clock.advance(13 * HOUR);
  const resumed = await open();
  expect(resumed.content).toContain("Yesterday's puzzle");
  const late = await play(resumed, 'push:o.... 1:s');

  const next = await table.ask(world.fox, late, "Today's puzzle");
  expect((await play(next, OVER_PAR)).content).toContain('Streak: 2 (best 2)');
  world.clock.advance(DAY);
  const asked = await tap(await open(), 'Give up');
  expect(asked.content).toContain('ends your streak of 2 puzzles');
  expect((await tap(asked, 'Yes, give up')).content).toContain('Streak: 0 (best 2)');
  expect(await scores()).toEqual([3, 2, 0].map((points, i) => ({ day: day + i, points })));

  await world.store.write((db) => forgetDaily(db, world.fox.id));
  expect((await world.services.daily.open(world.fox.id)).streak).toEqual({
    current: 0,
    best: 0,
    endsAt: null,
  });
});

test('Give up asks first, with its cost, and can be called off', async () => {
  const { open, tap, play, scores } = await setUp();
  const board = await play(await open(), '1:s');
  const asked = await tap(board, 'Give up');
  expect(asked.content).toMatch(/scores 0 points, and no later try can change that\.$/);
  expect(labelsOf({ components: asked.components.slice(-1) })).toEqual(['Keep playing']);
  expect((await tap(asked, 'Keep playing')).content).toBe(board.content);
  expect(await scores()).toEqual([]);
});

test('buttons that change something stay in the last row, where a double tap on an arrow or a letter cannot land', async () => {
  const { open, play } = await setUp();
  let board = await open();
  for (const action of AT_PAR.split(' ')) {
    board = await play(board, action);
    const above = buttonsOf({ components: board.components.slice(0, -1) });
    expect(
      above.filter(
        ({ custom_id, disabled }) => !disabled && !/^daily-(play|pick):|^(past|reminder)$/.test(custom_id),
      ),
    ).toEqual([]);
  }
  expect(labelsOf(board)).toEqual(['Past puzzles', 'Remind me', 'Try again', 'Share', 'Last solution']);
});

test('Help is about the position of the try', async () => {
  const { world, table, day, open, play, reasonFor } = await setUp();
  const board = await play(await open(), '1:e W:n push:o....');
  const reader = new Visitor(world, world.fox, table);
  const help = await reader.tap(board, 'daily-help');
  expect(help.content).toMatch(/Red to row 0 with the coin\*\* within 2 rounds[\s\S]*slides down one row/);
  expect(help.content).toMatch(
    /Wizard cannot go.*\n↗️➡️↘️ That leads off[\s\S]*in 2 rounds \(par\) scores 3 points/,
  );

  expect(await descriptionText(table, world.fox, await reader.tap(help, 'daily-board'))).toMatch(
    /Red is on c2, carrying a coin[\s\S]*Coming rolls: 1, 1\. Strip 1: hole in c\. Strip 2: hole in b, hole in d\./,
  );
  const end = await play(await open(), '1:s W:n 1:s');
  expect(await reasonFor(end, `daily-help:${day}`)).toBe(end.content);
});

test('only a move escapes the click limit', async () => {
  const { world, day, open, tap, play, reasonFor } = await setUp();
  const useUpClicks = async (message, count) => {
    for (let click = 0; click < count; click++) await reasonFor(message, `daily-share:${day}`);
  };
  let board = await open();
  await useUpClicks(board, CLICK_LIMIT.clicks - 2);
  board = await play(board, '1:s W:n push:o....');
  await useUpClicks(board, CLICK_LIMIT.clicks - 5);
  for (const key of ['wizard', 'pawn', 'Give up', 'Yes, give up', 'Try again']) board = await tap(board, key);
  expect(await reasonFor(board, 'daily', world.fox)).toContain(`${CLICK_LIMIT.clicks} clicks`);
});

test('Share posts a grid, once, with no spoiler and no ping', async () => {
  const { world, table, open, idFor, play, reasonFor } = await setUp();
  const end = await play(await open(), AT_PAR);
  await Promise.all([1, 2].map(() => table.ask(world.fox, end, 'Share')));
  expect(await reasonFor(end, idFor(end, 'Share'))).toContain('already shared');

  expect(table.messages().map(({ content, attachments }) => [content, attachments])).toEqual([
    ['🧩 Fox solved the puzzle of 15 Jan 2030 at par\n🟩🟩🟩\n🟩\n⭐ 0:00\n-# 🟩 on course', []],
  ]);
  expect(world.standIn.notifications).toEqual([]);
  expect((await table.ask(world.owl, table.messages()[0], 'Play the daily puzzle')).privateTo).toBe(
    world.owl.id,
  );
});

// A step aside loses nothing yet, since the pawn can still jump home over the wizard.
test.each([
  [OVER_PAR, 'solved the puzzle of 15 Jan 2030\n🟩🟩🟩\n🟡🟡\n🟡\n✅ 1:15\n-# 🟩 on course · 🟡 par lost'],
  ['1:s W:n push:o.... 1:n W:n 1:n', 'Fox\n🟩🟩🟩\n🟡❌\n❌\n-# 🟩 on course · 🟡 par lost · ❌ no way home'],
])("Share's grid shows where the first try %s went wrong, also after a better one", async (taps, text) => {
  const { world, table, open, tap, play } = await setUp();
  const board = await open();
  world.clock.step(75_000);
  const end = await play(await tap(await play(board, taps), 'Try again'), AT_PAR);
  await table.ask(world.fox, end, 'Share');
  expect(table.messages()[0].content.slice(-text.length)).toBe(text);
});

test("yesterday's solution is stepped through, after a question if that gives up an open first try", async () => {
  const { world, table, day, open, idFor, tap, reasonFor, scores } = await setUp();
  const untouched = await open();
  world.clock.advance(DAY);
  const today = await open();
  const asked = await table.ask(world.fox, today, 'Last solution');
  expect(asked.content).toContain('gives it up, for 0 points');
  expect((await tap(asked, 'Play it first')).content).toContain("Yesterday's puzzle");
  expect(await scores()).toEqual([]);

  let page = await tap(await table.ask(world.fox, today, 'Last solution'), 'Give up and show it');
  expect(labelsOf(page)).toEqual(['Past puzzles', 'Back', 'Next']);
  for (let step = 0; step < 4; step++) page = await tap(page, 'Next');
  expect(page.content).toMatch(/Step 4 of 4[\s\S]*banked a coin/);
  expect((await tap(page, 'Back')).content).toContain('Step 3 of 4');

  expect(await reasonFor(untouched, idFor(untouched, '1:s'))).toContain('gave up');
  expect(await scores()).toEqual([{ day, points: 0 }]);
  expect((await table.ask(world.fox, today, 'Last solution')).content).toContain('Step 0 of 4');
});
