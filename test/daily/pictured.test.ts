import { expect, test } from 'vitest';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { dailyPost, post } from '../posts/support.ts';
import { labelsOf } from '../support/table.ts';
import { AT_PAR, setUp } from './set-up.ts';

async function withPost() {
  const game = await setUp();
  const { world, table, day } = game;
  const postOf = async (shown) =>
    post(table, await dailyPost(world.services, wordsFor('en'), world.server.id, shown));
  const message = await postOf(day);
  const ask = (on, label) => table.ask(world.fox, on, label);
  return { ...game, postOf, ask, playPictured: () => ask(message, 'Play') };
}

test("after midnight Play opens the pictured puzzle for no points, and leads on to today's", async () => {
  const { world, day, play, scores, ask, playPictured } = await withPost();
  world.clock.advance(13 * HOUR);
  const pad = await playPictured();
  expect(pad.content).toContain('**15 Jan 2030** · Par 2 · No points');
  const today = await ask(pad, "Today's puzzle");
  expect(today.content).toContain('**16 Jan 2030** · Par 2 · Only this try scores');
  expect((await play(pad, AT_PAR)).content).toContain('scores no points');
  await play(today, AT_PAR);
  expect(await scores()).toEqual([{ day: day + 1, points: 3 }]);
});

test('one that was opened on its day still scores, says so, and then shows its result', async () => {
  const { world, day, play, scores, playPictured } = await withPost();
  expect((await playPictured()).content).toContain('Only this try scores');
  world.clock.advance(13 * HOUR);
  const pad = await playPictured();
  expect(pad.content).toContain("**Yesterday's puzzle** · Par 2 · Still scores");
  await play(pad, AT_PAR);
  expect(await scores()).toEqual([{ day, points: 3 }]);
  expect(labelsOf(await playPictured())).toContain('Share');
});

test('two days on, one that was opened scores no more', async () => {
  const { world, play, scores, playPictured } = await withPost();
  await playPictured();
  world.clock.advance(2 * DAY);
  await play(await playPictured(), AT_PAR);
  expect(await scores()).toEqual([]);
});

test("an unfinished try of yesterday's takes the place of neither today's picture nor Today's puzzle", async () => {
  const { world, table, day, open, play, postOf, ask } = await withPost();
  await play(await open(), '1:s');
  world.clock.advance(DAY);
  const list = await ask(await table.command(world.fox, 'me'), 'Past puzzles');
  expect((await ask(list, "Today's puzzle")).content).toContain('16 Jan 2030');
  const today = await ask(await postOf(day + 1), 'Play');
  expect(today.content).toContain('16 Jan 2030');
  expect((await open()).content).toContain("Yesterday's puzzle");
  await play(today, '1:s');
  expect((await open()).content).toContain('16 Jan 2030');
});

test("a post that is too old leads to today's puzzle", async () => {
  const { world, playPictured } = await withPost();
  await world.restart(() => world.clock.advance(102 * DAY));
  const answer = await playPictured();
  expect([answer.content, labelsOf(answer)]).toEqual(['That puzzle is closed.', ["Today's puzzle"]]);
});
