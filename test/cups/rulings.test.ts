import { expect, test } from 'vitest';
import { currentTables, entrantOf } from '../../src/community/cups/cup.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { idsOf, startHall } from './set-up.ts';

const started = async (people = 8, options = {}) => (await startHall({ people })).begin(options);
const FIRST_TABLE = ['cup-tables', ['cup-table', '0']];
const newest = (table) => table.messages().at(-1);
const pingedBy = ({ standIn }, { id }) =>
  standIn.notifications.flatMap(({ messageId, userId }) => (messageId === id ? userId : [])).sort();

async function confirm(cups, question, id) {
  await cups.tap(cups.moderator, question, id);
  await cups.settle();
}

test('when nobody taps in the final there is no champion, and the cup says so', async () => {
  const cups = await started(4);
  for (let round = 0; round < 2; round++) {
    await cups.settleRound();
    await cups.waitForTimer();
  }
  // The first move of the fourth seat is forced, so the cap comes before any turn of theirs has run out.
  const [final] = await cups.tables();
  for (let misses = 0; misses < 6; misses++) {
    cups.world.clock.advance(90 * SECOND);
    await cups.settle(1);
  }
  expect((await final.stored()).people.at(-1)).toMatchObject({ presence: 'here', misses: 0 });
  await cups.waitForTimer();
  const [result, end] = cups.hall.messages().slice(-2);
  expect(result.content.match(/never moved, no place/g)).toHaveLength(4);
  expect(end.content).toContain('**No champion:** nobody played the final to its end.');
  expect((await cups.world.services.records.hallOfFame(cups.server.id)).famous).toEqual([]);
});

test('when all but the last-placed leave, there is no champion, and that one is told at their table', async () => {
  const cups = await started(4);
  const [table] = await cups.tables();
  await cups.settleRound();
  for (const user of table.users.slice(0, 3)) await cups.tap(user, cups.message, 'cup-leave');
  await cups.waitForTimer();
  for (const { content } of [cups.message, newest(table)])
    expect(content).toContain('**No champion:** too few were left for a final.');
  expect(pingedBy(cups, newest(table))).toEqual([table.users[3].id]);
});

test('settling gives a no-show neither a point nor a seat, and the table shows the order of the ruling', async () => {
  const cups = await started(8, { system: 'knockout' });
  const [table] = await cups.tables();
  const { user: noShow } = await table.turn();
  cups.world.clock.advance(92_000);
  await cups.settle();
  const [leaver, second, first] = table.users.filter(({ id }) => id !== noShow.id);
  await table.leave(leaver);
  const choices = await cups.manage(...FIRST_TABLE);
  expect(labelsOf(choices).slice(2)).toEqual([second.name, first.name]);
  const question = await cups.tap(cups.moderator, choices, `:0:0:0:${table.users.indexOf(first)}`);
  expect(question.content).toMatch(
    new RegExp(`${first.name} · ..goes on.*${noShow.name} · no place.*costs nobody any rating`, 's'),
  );
  await confirm(cups, question, 'yes-cup-settle');

  expect(newest(table).content).toMatch(
    new RegExp(
      `an organiser settled this table.*1\\\\.*${first.name}.*2\\\\.*${second.name}.*never moved, no place`,
      's',
    ),
  );
  expect(labelsOf(newest(table))).toContain('What next?');
  const cup = await cups.cup();
  expect(currentTables(cup)[0].result.scores.map(({ points }) => points)).toEqual([7, 5, 0, 0]);
  expect(entrantOf(cup, noShow.id).status).toBe('withdrawn');
});

test('a settlement is refused if somebody in its order has left since it was shown', async () => {
  const cups = await started();
  const [table] = await cups.tables();
  const question = await cups.manage(...FIRST_TABLE, ':0:0:0:2', ':20', ':203');
  await table.leave(table.users[2]);
  expect((await cups.tap(cups.moderator, question, 'yes-cup-settle')).content).toContain(
    'has gone or come back',
  );
  expect((await table.stored()).status).toBe('playing');
});

test('a ruling on a table that has finished is posted there, and pings its people', async () => {
  const cups = await started();
  const [table] = await cups.tables();
  await table.finish();
  const question = await cups.manage(...FIRST_TABLE, ':0:0:0:2', ':20', ':203');
  expect(question.content).toContain('keeps its ratings');
  await confirm(cups, question, 'yes-cup-settle');
  const notice = newest(table);
  expect(notice.content).toContain([2, 0, 3, 1].map((seat) => table.users[seat].name).join(' › '));
  expect(pingedBy(cups, notice)).toEqual(idsOf(table.users).sort());
  expect((await cups.tap(table.users[2], notice, 'cup')).content).toContain('Your points: **7**');
});

test('a replay says so at the table, and the new board follows in the same thread', async () => {
  const cups = await started();
  const [before] = await cups.tables();
  await confirm(cups, await cups.manage(...FIRST_TABLE, 'cup-again'), 'yes-cup-again');
  const [after] = await cups.tables();
  const [result, board] = before.messages().slice(-2);
  expect([result.content, board.id]).toEqual([
    expect.stringContaining('to be played again'),
    (await after.display()).messageId,
  ]);
  expect(pingedBy(cups, board)).toEqual(idsOf(after.users).sort());
});

test('calling off is told at every table, whether it plays or waits', async () => {
  const cups = await started();
  const [done, playing] = await cups.tables();
  await confirm(cups, await cups.manage(...FIRST_TABLE, ':0:0:0:2', ':20', ':203'), 'yes-cup-settle');
  const question = await cups.manage(':call-off');
  expect(question.content).toContain('costs nobody any rating');
  await confirm(cups, question, 'yes-cup-do');
  expect([done, playing].map((table) => [newest(table).content, labelsOf(newest(table))[0]])).toEqual([
    [expect.stringContaining('**Called off** by an organiser'), 'What next?'],
    [expect.stringContaining('the cup was called off'), 'What next?'],
  ]);
});

test('a removed player is told so, at the table and everywhere else, and the board stays the newest message', async () => {
  const cups = await started();
  const [table] = await cups.tables();
  const user = table.users[3];
  const question = await cups.manage(['cup-entrant', user.id]);
  expect(question.content).toContain('costs them no rating');
  await confirm(cups, question, 'yes-cup-remove');
  const [notice, board] = table.messages().slice(-2);
  expect([pingedBy(cups, notice), board.id]).toEqual([[user.id], (await table.display()).messageId]);
  const answers = [
    await cups.tap(user, notice, 'cup'),
    await cups.tap(user, cups.message, 'cup-leave'),
    await table.command(user, 'leave'),
  ];
  for (const { content } of answers) expect(content).toContain('been removed');
  await cups.settleRound();
  expect(newest(table).content).toContain(`${user.name}** · removed from the cup`);
});

test.each([
  ['a thread', 8],
  ["the cup's channel", 4],
])('resuming pings those whose clocks run in %s, once, and puts their board last', async (_, people) => {
  const cups = await started(people, { system: 'knockout' });
  await cups.manage(':pause', 'yes-cup-do');
  await cups.settle();
  const before = cups.standIn.notifications.length;
  await cups.manage(':resume');
  await cups.world.restart();
  await cups.settle();
  expect(
    cups.standIn.notifications
      .slice(before)
      .map(({ userId }) => userId)
      .sort(),
  ).toEqual(idsOf(cups.users).sort());
  for (const table of await cups.tables()) {
    const [notice, board] = table.messages().slice(-2);
    expect([notice.content, board.id]).toEqual([
      expect.stringContaining('The cup goes on'),
      (await table.display()).messageId,
    ]);
  }
});

test('in their own cup a moderator is a player, until they give up their place', async () => {
  const cups = await startHall({ people: 7 });
  const { moderator, standIn, world } = cups;
  cups.users.push(moderator);
  await cups.begin();
  const { cupId, users } = cups;
  expect(labelsOf(await cups.manage())).toEqual(['Cup settings', 'The cup', 'Give up my place']);
  const { revision } = await cups.cup();
  for (const id of [
    'do::call-off',
    'do::pause',
    `remove::${users[0].id}`,
    'settle::0:0:0:0123',
    'again::0:1:0',
  ]) {
    const click = await standIn.clickPlanted(moderator, cups.message, `cup-${id.replace(':', `:${cupId}`)}`);
    expect((await click.reply()).content).toContain('You play in this cup');
  }
  expect((await cups.manage('cup-out')).content).toContain('once your table has its result');
  expect((await cups.cup()).revision).toBe(revision);

  cups.moderator = world.moderator;
  await cups.settleRound();
  cups.moderator = moderator;
  expect(labelsOf(await cups.manage('cup-out', 'yes-cup-out'))).toContain('Call off');
  expect((await cups.tap(moderator, cups.message, 'cup-join')).content).toContain('been removed');
});
