import { expect, test } from 'vitest';
import { championOf, currentTables, entrantOf } from '../../src/community/cups/cup.ts';
import { MINUTE } from '../../src/platform/clock.ts';

import { buttonsOf, labelsOf } from '../support/table.ts';
import { until } from '../support/waiting.ts';
import { idsOf, startHall } from './set-up.ts';

const nameOf = (cups, userId) => cups.users.find(({ id }) => id === userId).name;

test('seven people play a whole cup, from sign-up to the hall of fame', async () => {
  const cups = await (await startHall({ people: 7 })).begin({ name: 'Frog Trophy' });
  const { world, standIn, users, hall } = cups;
  for (let round = 1; round <= 3; round++) {
    const tables = await cups.tables();
    expect(cups.message.content).toContain(`Round ${round} of 3`);
    expect(standIn.notifications).toHaveLength(7 * round);
    for (const [index, table] of tables.entries()) {
      expect(table.channel.name).toBe(`🏆 Table ${index + 1}`);
      expect(cups.pingedIn(table.channel).slice(-table.users.length).sort()).toEqual(
        idsOf(table.users).sort(),
      );
      expect(cups.message.content).toContain(`/${table.channel.id})`);
      const mine = await cups.tap(table.users[0], cups.message, 'cup');
      expect(buttonsOf(mine)[0].url).toMatch(new RegExp(`/${table.channel.id}$`));
    }
    await cups.playRound();
    const [four, three] = tables
      .toSorted((a, b) => b.users.length - a.users.length)
      .map((table) => table.messages().at(-1));
    expect(four.content.match(/\+\d\*\* in the cup/g).map((text) => text[1])).toEqual(['7', '5', '3', '1']);
    expect(three.content).toMatch(/\+7.*\+4.*\+1.*A computer takes no place/s);
    expect(labelsOf(four)).toEqual([
      'What next?',
      'Replay',
      'Review',
      expect.stringMatching(/^\d+ more achievements$/),
    ]);
    expect(cups.message.content).toContain(round < 3 ? 'The next round starts' : 'The final starts');
    if (round === 2) await world.restart();
    await cups.waitForTimer();
  }

  const [final] = await cups.tables();
  expect(final.channel.id).toBe(hall.channel.id);
  expect(hall.messages().at(-1).id).toBe((await final.display()).messageId);
  await cups.playRound();
  const champion = championOf(await cups.cup());
  const podium = hall.messages().at(-1);
  expect(cups.messages).toEqual([podium]);
  expect(podium.content).toContain(`${nameOf(cups, champion)} is the champion!`);
  expect(podium.attachments[0].description).toContain(`1. ${nameOf(cups, champion)} Champion`);
  expect(hall.messages().at(-2).content).toContain(`1\\. **`);

  await cups.tap(users[0], podium, 'cup-replay');
  await until(() =>
    hall.messages(users[0]).some(({ attachments }) => attachments[0]?.filename === 'replay.gif'),
  );
  const fame = await cups.tap(users[0], podium, 'hall-of-fame');
  expect(fame.attachments[0].description).toContain(`1. ${nameOf(cups, champion)}: 1 cup, 1 podium`);
  const stats = await hall.command(users[0], 'stats', { player: champion });
  expect((await hall.ask(users[0], stats, 'Details')).content).toContain(
    'Won **1** of 1 cup\n-# On the podium once',
  );

  await cups.settle(65);
  expect(cups.threads.map((thread) => standIn.threadStatus(thread).archived)).toEqual([true, true]);
});

test('in a knockout the best two of each table go on, and nobody can join late', async () => {
  const cups = await (await startHall({ people: 8 })).begin({ system: 'knockout' });
  expect((await cups.tap(cups.world.fox, cups.message, 'cup-join')).content).toContain('too late');
  const tables = await cups.tables();
  await cups.playRound();
  expect(tables[0].messages().at(-1).content).toMatch(/goes on.*goes on.*is out.*is out/s);
  const orders = currentTables(await cups.cup()).map(({ result }) =>
    result.scores.map(({ userId }) => userId),
  );
  const loser = cups.users.find(({ id }) => id === orders[0][3]);
  expect((await cups.tap(loser, cups.message, 'cup')).content).toContain('Your cup is over');
  await cups.waitForTimer();
  expect(idsOf((await cups.tables())[0].users).sort()).toEqual(
    orders.flatMap((order) => order.slice(0, 2)).sort(),
  );
});

test('a player can plan ahead at a table, and cannot end it', async () => {
  const cups = await (await startHall({ people: 4 })).begin();
  const [table] = await cups.tables();
  const { board } = await table.turn();
  expect(
    buttonsOf(await table.ask(table.users[1], board, 'Plan')).some(({ custom_id }) =>
      custom_id.startsWith('plan'),
    ),
  ).toBe(true);
  expect((await table.command(cups.moderator, 'end')).content).toContain('table of a cup');
  expect((await table.command(table.users[0], 'cup')).content).toContain('Your table is playing');
});

test('at the cap computers finish a slow table; whoever missed it is withdrawn and can come back; a latecomer joins', async () => {
  const cups = await (await startHall({ people: 4 })).begin();
  const { world } = cups;
  const [table] = await cups.tables();
  const absent = table.users[1];
  const capAt = (await cups.cup()).timer.at;
  while (world.clock.now() < capAt) {
    const { user } = await table.turn();
    await cups.settle(1);
    world.clock.advance(Math.min(user === absent ? 92_000 : 60_000, Math.max(0, capAt - world.clock.now())));
    await world.idle();
    if (user.id !== absent.id && world.clock.now() < capAt) await table.decide();
  }
  await cups.settle();
  expect(await table.stored()).toMatchObject({ status: 'finished', cup: { isTakenOver: true } });
  expect(table.messages().at(-1).content).toMatch(new RegExp(`${absent.name}\\*\\* · never moved, no place`));
  expect(
    (await cups.cup()).entrants.filter(({ status }) => status === 'withdrawn').map(({ userId }) => userId),
  ).toEqual([absent.id]);

  const next = await cups.tap(absent, table.messages().at(-1), 'cup');
  expect([next.content, labelsOf(next)[0]]).toEqual([
    expect.stringContaining('You are withdrawn'),
    'Come back',
  ]);
  await cups.tap(absent, next, 'cup-join');
  await cups.join([world.fox]);
  await cups.waitForTimer();
  expect((await cups.tables()).flatMap(({ users }) => idsOf(users)).sort()).toEqual(
    idsOf([...cups.users, world.fox]).sort(),
  );
});

test('a cup that nobody plays ends by itself', async () => {
  const cups = await (await startHall({ people: 8 })).begin();
  for (let minutes = 0; minutes < 20 && (await cups.cup()).timer; minutes++) {
    cups.world.clock.advance(MINUTE);
    await cups.settle();
  }
  expect((await cups.cup()).status).toBe('called-off');
  expect(await cups.world.services.matches.openIdsOn(cups.world.server.id)).toEqual([]);
});

test("when the channel is busy, the final gets a thread and the cup's message shows its board", async () => {
  const cups = await startHall({ people: 4 });
  await cups.hall.lobby([cups.world.fox]);
  await cups.begin({ system: 'knockout' });
  const [final] = await cups.tables();
  expect(final.channel.name).toBe('🏆 Final');
  await final.play(({ game }) => game.position.round === 2);
  await cups.settle();
  expect(cups.message.attachments[0].description).toMatch(/^The board in round 2|round 2/i);
  expect(buttonsOf(cups.message)[0].url).toContain(final.channel.id);
});

test('a relaxed cup pings each player once at the start, and /booty me leads to the table and the cup', async () => {
  const cups = await (await startHall({ people: 4 })).begin({ pace: 'relaxed', format: 'classic' });
  const [table] = await cups.tables();
  expect((await table.stored()).options).toMatchObject({ pace: 'relaxed', format: 'classic' });
  expect(cups.pingedIn(table.channel).sort()).toEqual(idsOf(cups.users).sort());
  const me = await cups.hall.command(table.users[0], 'me');
  expect([me.content, labelsOf(me)]).toEqual([
    expect.stringContaining(table.channel.id),
    expect.arrayContaining(['The cup']),
  ]);
});

test('somebody who is forgotten in a match leaves no trace, and the cup goes on', async () => {
  const cups = await (await startHall({ people: 8, nameOf: (i) => `Gerbil${i}` })).begin();
  const { world } = cups;
  await cups.settleRound();
  await cups.waitForTimer();
  const [table] = await cups.tables();
  const [gone] = table.users;
  await cups.forget(gone);
  await cups.playRound();
  await cups.waitForTimer();
  expect((await cups.tables()).flatMap(({ users }) => users)).toHaveLength(7);
  expect(entrantOf(await cups.cup(), gone.id)).toBeUndefined();
  for (const name of ['cups', 'cup_entrants', 'matches', 'jobs']) {
    const stored = JSON.stringify(await world.store.read((db) => db.selectFrom(name).selectAll().execute()));
    expect(stored).not.toMatch(new RegExp(`${gone.id}|${gone.name}`));
  }
  expect(JSON.stringify(cups.message)).not.toContain(gone.name);
});
