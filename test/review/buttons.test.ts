import { expect, test } from 'vitest';
import { chooseInStyle } from '../../src/computers/styles.ts';
import { labelsOf } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const carelessly = { choose: (view, random) => chooseInStyle('sleepy', view, random) };

test('a careless game has three mistakes to look at and try again, also after a restart', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  const result = await fox.playOut(await fox.begin('thief'), carelessly);
  const summary = await fox.tap(result, 'review');
  expect(summary.content).toMatch(
    /3 mistakes.*\n❌ The biggest, in round \d+, cut the chance to win from \d+% to \*\*\d+%/,
  );
  expect(summary.content).toContain('🎲 Luck was');
  const progress = world.requests.flatMap(({ body }) => (body?.data ?? body)?.content?.match(/[▰▱]+/) ?? []);
  expect(progress).toEqual(['▱▱▱▱', '▰▱▱▱', '▰▰▱▱', '▰▰▰▱']);
  const mistake = await fox.tap(summary, 'review-page');
  expect(mistake.content).toMatch(/Mistake 1 · round \d+\*\*\nPlayed: .*\n⭐ Better: .*\n-# .+/);
  expect(mistake.attachments).toHaveLength(1);

  await world.restart();
  expect((await fox.tap(result, 'review')).content).toBe(summary.content);
  const { services } = world;
  const earned = async () => [
    await services.practice.ladderOf(fox.user.id),
    await services.records.achievements(fox.user.id),
  ];
  const before = await earned();
  const retry = await fox.tap(mistake, 'review-again');
  expect((await fox.gameOf(retry)).game.position.round).toBe(Number(mistake.content.match(/round (\d+)/)[1]));
  const begun = await fox.move(retry);
  const resumed = [
    await fox.tap(mistake, 'review-again'),
    await fox.tap(await fox.command('solo'), 'show-board'),
  ];
  for (const board of resumed) expect(board.components).toEqual(begun.components);
  expect(labelsOf(await fox.playOut(resumed[1]))).toEqual(['Review', 'Ladder']);
  expect(await earned()).toEqual(before);
});

test('a match is reviewed in private, from its result or from history, and only for those who played', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { format: 'sprint' });
  const [fox, newt] = [world.fox, world.newt].map((user) => new Visitor(world, user, table));
  const early = await fox.clickPlanted((await table.settled()).board, `review:match:${table.matchId}`);
  expect(early.content).toContain('once it is over');
  await table.play();
  await world.idle();
  const shown = table.messages();
  const result = shown.findLast((message) => buttonWith(message, 'review'));
  const summary = await fox.tap(result, 'review');
  expect(summary.content).toMatch(/I looked at your \d+ decisions/);
  const opened = await fox.tap(await fox.command('history'), 'history-match', [table.matchId]);
  expect((await fox.tap(opened, 'review')).content).toBe(summary.content);
  expect((await newt.tap(result, 'review')).content).toContain('you made none');
  expect(table.messages()).toEqual(shown);
});
