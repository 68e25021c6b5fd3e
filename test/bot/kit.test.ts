import { expect, test } from 'vitest';
import { shownOn } from '../records/results.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const rowsOf = ({ components }) => components.map((row) => row.components.map(({ label }) => label));

test('a question is private, has No in its last row, and takes a Yes only from its own message', async () => {
  const world = await startWorld();
  const { fox, owl } = world;
  await new MatchMaker(world).win([fox, owl]);
  const moderator = new Visitor(world, world.moderator);
  const isListed = async () => shownOn(await moderator.command('leaderboard')).includes('1. Fox');
  const stats = await moderator.command('stats', { player: fox.id });
  const details = () => moderator.click(stats, `stats-page:${fox.id}:details`);

  expect((await moderator.click(await details(), `yes-hide-set:${fox.id}:true`)).content).toContain(
    'out of date',
  );
  const question = await moderator.tap(await details(), 'hide-set');
  expect([question.privateTo, rowsOf(question)]).toEqual([
    world.moderator.id,
    [['Yes, take them off'], ['Cancel']],
  ]);
  expect(moderator.table.reread(stats)).toEqual(stats);
  expect(await moderator.tap(question, 'no')).toMatchObject({
    id: question.id,
    content: 'Nothing was changed.',
    components: [],
  });
  expect(await isListed()).toBe(true);

  await moderator.tap(await moderator.tap(await details(), 'hide-set'), 'yes-hide-set');
  expect(await isListed()).toBe(false);
});

test('pages turn in place, their buttons keep their places, and a page past the end is the last', async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  const state = (page) => [
    /Page \d of \d/.exec(page.content)[0],
    ...buttonsOf(page)
      .slice(-2)
      .map(({ disabled }) => !disabled),
  ];
  const first = await fox.clickPlanted(await fox.command('help'), 'privacy');
  expect(state(first)).toEqual(['Page 1 of 7', false, true]);
  const second = await fox.tap(first, 'privacy-page');
  expect([second.id, ...state(second)]).toEqual([first.id, 'Page 2 of 7', true, true]);
  expect(state(await fox.clickPlanted(second, 'privacy-page:9'))).toEqual(['Page 7 of 7', true, false]);
});
