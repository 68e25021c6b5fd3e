import { expect, test } from 'vitest';
import { currentTables } from '../../src/community/cups/cup.ts';
import { personIn } from '../../src/matches/match.ts';
import { HOUR } from '../../src/platform/clock.ts';
import { labelsOf, movesOn } from '../support/table.ts';
import { idsOf, startHall } from './set-up.ts';

const started = async (people = 8) => (await startHall({ people })).begin();
const rulings = (cups) =>
  cups.hall.messages().flatMap(({ content }) => (content.startsWith('⚖️') ? content : []));
const FIRST_TABLE = ['cup-tables', ['cup-table', '0']];

test('only a moderator manages a cup', async () => {
  const cups = await started();
  const { cupId, users, standIn } = cups;
  const { revision } = await cups.cup();
  const ids = [
    'cup-manage:',
    'yes-cup-do::call-off',
    `yes-cup-remove::${users[1].id}`,
    'yes-cup-settle::0:0:0:012',
    'yes-cup-again::0:0:0',
  ];
  for (const id of [...ids.map((id) => id.replace(':', `:${cupId}`)), 'yes-cup-weekly-stop'])
    expect((await (await standIn.clickPlanted(users[0], cups.message, id)).reply()).content).toContain(
      'Only an organiser',
    );
  expect((await cups.cup()).revision).toBe(revision);
});

test('removing an entrant is confirmed and shown, and a computer takes their seat', async () => {
  const cups = await started();
  const [table] = await cups.tables();
  const [user] = table.users;
  const question = await cups.manage(['cup-entrant', user.id]);
  expect([question.content, rulings(cups)]).toEqual([expect.stringContaining(`Remove ${user.name}?`), []]);
  await cups.tap(cups.moderator, question, 'yes-cup-remove');
  await cups.settle();
  expect(rulings(cups)).toEqual([expect.stringContaining(`**${user.name}** was removed`)]);
  expect(personIn(await table.stored(), user.id).presence).toBe('left');
  expect((await cups.tap(user, cups.message, 'cup-join')).content).toContain('been removed');
  expect((await cups.manage(['cup-entrant', cups.world.fox.id])).content).toContain('not in this cup');
});

test('a moderator who has ruled cannot join late, though others still can', async () => {
  const cups = await started();
  await cups.tap(cups.moderator, await cups.manage(['cup-entrant', cups.users[0].id]), 'yes-cup-remove');
  await cups.settle();
  expect((await cups.tap(cups.moderator, cups.message, 'cup-join')).content).toContain(
    'organisers cannot join',
  );
  await cups.tap(cups.world.fox, cups.message, 'cup-join');
  expect((await cups.cup()).entrants.slice(8).map(({ name }) => name)).toEqual(['Fox']);
});

test('settling a table asks for its places, confirms, ends its match and is shown', async () => {
  const cups = await started();
  const [table] = await cups.tables();
  const question = await cups.manage(...FIRST_TABLE, ':0:0:0:2', ':20', ':203');
  expect(question.content).toContain('Settle the table in this order?');
  expect((await table.stored()).status).toBe('playing');
  await cups.tap(cups.moderator, question, 'yes-cup-settle');
  await cups.settle();
  const order = [2, 0, 3, 1].map((seat) => table.users[seat]);
  expect(currentTables(await cups.cup())[0].result.scores.map(({ userId }) => userId)).toEqual(idsOf(order));
  expect(rulings(cups)).toEqual([expect.stringContaining(order.map(({ name }) => name).join(' › '))]);
  expect((await table.settled()).board.content).toContain('an organiser settled this table');
});

test('a table is played again once, however often the confirmation is tapped', async () => {
  const cups = await started();
  const [before] = await cups.tables();
  await before.finish();
  const question = await cups.manage(...FIRST_TABLE, 'cup-again');
  await cups.tap(cups.moderator, question, 'yes-cup-again');
  expect((await cups.tap(cups.moderator, question, 'yes-cup-again')).content).toContain('changed nothing');
  await cups.settle();
  const [after] = await cups.tables();
  expect([after.channel, after.users, cups.threads.length]).toEqual([before.channel, before.users, 2]);
  expect(after.matchId).not.toBe(before.matchId);
  expect([currentTables(await cups.cup())[0].result, rulings(cups).length]).toEqual([null, 1]);
});

test('a pause stops every table and the clock, across a restart, until a moderator resumes', async () => {
  const cups = await started();
  const { world } = cups;
  const [table] = await cups.tables();
  const { board, user } = await table.turn();
  const left = (await cups.cup()).timer.at - world.clock.now();
  await cups.manage(':pause', 'yes-cup-do');
  expect(cups.message.content).toContain('An organiser has paused the cup');
  const paused = (await table.settled()).board;
  expect(paused.content).toContain('when an organiser resumes');
  expect(labelsOf(paused)).not.toContain('Resume');
  expect(
    (await (await cups.standIn.click(user, board, movesOn(board)[0].custom_id)).reply()).content,
  ).toContain('The cup is paused');

  world.clock.advance(HOUR);
  await world.restart();
  await world.idle();
  await cups.manage(':resume');
  expect((await cups.cup()).timer.at - world.clock.now()).toBe(left);
  expect(await table.decide()).toBe(true);
});

test('calling off is confirmed, and ends the open matches', async () => {
  const cups = await started();
  const question = await cups.manage(':call-off');
  expect((await cups.cup()).status).toBe('playing');
  await cups.tap(cups.moderator, question, 'yes-cup-do');
  await cups.settle();
  expect(cups.messages.map(({ content }) => content)).toEqual([
    expect.stringContaining('**Called off** by an organiser'),
  ]);
  expect(await cups.world.services.matches.openIdsOn(cups.world.server.id)).toEqual([]);
});

test('a moderator can cut a break short, and a second tap skips no round', async () => {
  const cups = await started();
  await cups.settleRound();
  const screen = await cups.manage();
  await cups.tap(cups.moderator, screen, ':next-round');
  expect((await cups.tap(cups.moderator, screen, ':next-round')).content).toContain('changed nothing');
  expect((await cups.cup()).rounds).toHaveLength(2);
});
