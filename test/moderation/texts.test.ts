import { expect, test } from 'vitest';
import { proposalsOf } from '../../src/matches/runs/proposals.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { votersOf } from '../runs/proposing.ts';
import { startRun } from '../runs/voting.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { Moderator } from './support.ts';

async function startWithTexts() {
  const { world, table, fox, owl } = await startRun();
  const { post } = votersOf(world, table);
  await post(fox, ['1:n'], { text: 'Rude **words** @everyone' });
  await post(owl, ['1:ne'], { text: 'Kind words' });
  await world.catchUp();
  await world.idle();
  const authors = async () => proposalsOf((await table.stored()).run).map(({ author }) => author);
  return { ...world, world, table, authors, badger: new Moderator(world, world.moderator, table) };
}

test("a moderator removes a plan's text from the run, and can bar its author from there", async () => {
  const { world, table, authors, badger } = await startWithTexts();
  const about = await badger.clickPlanted((await table.settled()).board, `run-about:${table.matchId}`);
  const texts = await badger.tap(about, 'run-moderate');
  expect(texts.content).toContain('**Fox:** Rude \\*\\*words\\*\\* @\u200beveryone');
  const question = await badger.tap(texts, 'run-texts-pick', ['1']);
  expect((await authors())[0].text).toContain('Rude');
  const done = await badger.tap(question, 'yes-remove-text');
  expect(await authors()).toMatchObject([{ name: 'Fox', text: null }, { text: 'Kind words' }]);

  const barring = await badger.tap(done, 'bar');
  expect(barring.content).toContain('their votes go');
  await badger.tap(barring, 'yes-bar');
  expect(await authors()).toMatchObject([null, { name: 'Owl' }]);
  expect((await table.stored()).run).toMatchObject({ voters: 1, tally: [{ action: '1:ne', votes: 1 }] });
  expect((await badger.clickPlanted(done, `yes-remove-text:${table.matchId}:1`)).content).toContain(
    'gone already',
  );
  expect(await new Moderator(world).deeds()).toEqual([
    'Badger barred Fox',
    'Badger removed the text of a plan by Fox',
  ]);
});

test("a plan's own screen offers that to moderators alone", async () => {
  const { world, table, authors, badger, newt } = await startWithTexts();
  const open = (visitor) => visitor.clickPlanted(table.messages().at(-1), `run-plan:${table.matchId}:2`);
  expect(buttonWith(await open(new Visitor(world, newt, table)), 'remove-text')).toBeUndefined();
  await badger.tap(await badger.tap(await open(badger), 'remove-text'), 'yes-remove-text');
  expect(await authors()).toMatchObject([{ text: expect.stringContaining('Rude') }, { text: null }]);
  world.clock.advance(10 * SECOND);
  await world.idle();
  const shown = JSON.stringify(table.messages());
  expect([shown.includes('Rude'), shown.includes('Kind')]).toEqual([true, false]);
});

test("it takes a moderator of the run's channel, who need not moderate the server", async () => {
  const { world, table, authors, standIn, newt } = await startWithTexts();
  const visitor = new Visitor(world, newt, table);
  const { board } = await table.settled();
  const removing = `yes-remove-text:${table.matchId}:1`;
  expect(
    buttonWith(await visitor.clickPlanted(board, `run-about:${table.matchId}`), 'run-moderate'),
  ).toBeUndefined();
  await visitor.clickPlanted(board, removing);
  expect((await authors())[0].text).toContain('Rude');

  standIn.setOverwrite(table.channel, newt, { allow: ['ManageMessages'] });
  await world.idle();
  const done = await visitor.clickPlanted(board, removing);
  expect([(await authors())[0].text, buttonWith(done, 'bar')]).toEqual([null, undefined]);
});
