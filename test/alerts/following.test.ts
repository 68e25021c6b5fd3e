import { expect, test } from 'vitest';
import { legalActions } from '../../src/engine/turn.ts';
import { updateAlert } from '../../src/matches/queries/alerts.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { forget, isStored } from '../finding/helpers.ts';
import { homeWorld } from '../home/home-world.ts';
import { Moderator } from '../moderation/support.ts';
import { startPlanning } from '../runs/planning.ts';
import { choicesOn, runIn, startRun } from '../runs/voting.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { buttonsOf } from '../support/table.ts';
import { chatOf, follow, listOf, skip, tap, toldTo } from './helpers.ts';

const startSlowRun = () => startRun({ vote: 14_400 });

async function cast(table, user, choice) {
  const { board } = await table.settled();
  await table.world.standIn.click(user, board, choicesOn(board).at(choice).custom_id);
  await skip(table.world, 10 * SECOND);
}

test('in a month, a follower is called to every heist, once a day at most, and an ignorer is left alone', async () => {
  const { world, standIn, clock, server, fox, owl, newt, setHome, goTo } = await homeWorld({
    off: ['standing', 'daily', 'champions'],
  });
  await setHome();
  await goTo(1);
  const heists = () => standIn.channels(server).filter(({ parentId }) => parentId);
  async function tableOf(channel) {
    const table = world.table(channel);
    table.matchId = (await world.services.matches.openIn(channel.id)).id;
    return table;
  }
  const first = await tableOf(heists()[0]);
  for (const user of [fox, owl]) expect((await follow(first, user)).content).toContain('weekly heists');

  const calledTo = new Set();
  for (let answered = 0, end = clock.now() + 30 * DAY; clock.now() < end; ) {
    await skip(world, 4 * HOUR, 4 * HOUR);
    await storeWeeklyHeists(world);
    for (const call of toldTo(world, fox).slice(answered)) {
      const thread = heists().find(({ id }) => buttonsOf(call)[0].url.includes(id));
      calledTo.add(thread.id);
      // Newt, who follows nothing, is the second voter that a ranked try needs.
      const table = await tableOf(thread);
      for (const user of [fox, newt]) await cast(table, user, 0);
      answered++;
    }
  }

  const calls = toldTo(world, fox);
  expect([calledTo.size, heists().length]).toEqual([5, 5]);
  const gaps = calls.slice(1).map(({ createdAt }, i) => createdAt - calls[i].createdAt);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(DAY);
  expect(calls.filter(({ content }) => content.includes('last call'))).toEqual([]);
  expect(calls.filter(({ content }) => content.includes('That was in an earlier heist'))).not.toEqual([]);
  expect(toldTo(world, owl).map(({ content }) => content.includes('last call'))).toEqual([
    false,
    false,
    true,
  ]);
  expect((await listOf(world.table(), owl)).content).toContain('went unanswered');
  expect(standIn.notifications.filter(({ userId }) => userId === newt.id)).toEqual([]);
});

test('a call tells what came of the last vote, in the follower’s language, and one tap stops the next', async () => {
  const { world, standIn, table, fox, owl, newt } = await startSlowRun();
  standIn.setUserLocale(newt, 'hu');
  for (const user of [fox, owl, newt]) await follow(table, user);
  expect([chatOf(world, fox).messages().length, standIn.notifications]).toEqual([1, []]);
  for (const [user, choice] of [
    [fox, 0],
    [newt, 0],
    [owl, -1],
  ])
    await cast(table, user, choice);
  await skip(world, 30 * MINUTE);
  expect(toldTo(world, fox)).toEqual([]);
  await skip(world, 2 * HOUR);

  const [[won], [lost], [hungarian]] = [fox, owl, newt].map((user) => toldTo(world, user));
  const [, choice] = /Your last vote, (.+), was played/.exec(won.content);
  expect(lost.content).toContain(`and the team chose ${choice}.`);
  expect(hungarian.content).toContain(`Azt léptük, amire legutóbb szavaztál: ${choice}.`);
  expect(buttonsOf(won)[0].url).toContain(table.channel.id);

  const stopped = await tap(chatOf(world, fox), fox, won, 'Stop following');
  expect([stopped.id, stopped.content]).toEqual([won.id, expect.stringContaining('You do not follow')]);
  await skip(world, DAY, 6 * HOUR);
  expect([fox, owl].map((user) => toldTo(world, user).length)).toEqual([1, 2]);
  await tap(chatOf(world, fox), fox, stopped, 'Follow');
  await skip(world, 2 * HOUR);
  expect(toldTo(world, fox)).toHaveLength(2);
});

test('nobody is called who has voted or backs a plan, has pings off or is asleep, nor to a paused or ended run', async () => {
  const { world, table, fox, owl, newt, moth, moderator } = await startRun({ vote: 43_200 });
  const users = [fox, owl, newt, moth, moderator];
  const counts = () => users.map((user) => toldTo(world, user).length);
  for (const user of users) await follow(table, user);
  await table.command(newt, 'pings', { enabled: false });
  // It is one o'clock at night there.
  await world.services.accounts.setTimeZone(moth.id, 'Pacific/Auckland');
  await skip(world, 30 * MINUTE);
  await cast(table, fox, 0);
  const { id, version, game } = await table.stored();
  const actions = legalActions(game.position).slice(0, 1);
  const posting = { voter: { userId: owl.id, name: 'Owl' }, version, actions, text: null };
  expect((await world.services.votes.cast(id, table.channel.id, posting)).posted).toBeTruthy();
  await world.catchUp();
  await skip(world, HOUR, 10 * MINUTE);
  expect(counts()).toEqual([0, 0, 0, 0, 1]);

  await table.command(moderator, 'pause');
  await skip(world, 2 * DAY, 6 * HOUR);
  expect(counts()).toEqual([0, 0, 0, 0, 1]);
  await table.end();
  await skip(world, 2 * DAY, 6 * HOUR);
  expect(counts()).toEqual([0, 0, 0, 0, 1]);
  expect(await world.store.read((db) => db.selectFrom('alerts').selectAll().execute())).toEqual([]);
});

test('closed direct messages are told at once, and later causes in /booty me, with no further request', async () => {
  const { world, standIn, table, fox, owl, newt, moth } = await startSlowRun();
  standIn.refuseDirectMessages(fox, true);
  const refused = await follow(table, fox);
  expect(refused.content).toMatch(/I cannot send you direct messages, so this alert is off/);
  standIn.refuseDirectMessages(fox, false);
  expect((await tap(table, fox, refused, 'Try again')).content).toContain('You follow this run');

  for (const user of [owl, newt, moth]) await follow(table, user);
  standIn.refuseDirectMessages(owl, true);
  standIn.faults.add({ path: new RegExp(`members/${newt.id}`), status: 404, code: 10_007 });
  standIn.setOverwrite(table.channel, moth, { deny: ['ViewChannel'] });
  await skip(world, 2 * HOUR);
  const before = world.requests.length;
  await skip(world, 12 * HOUR, 6 * HOUR);
  expect(world.requests.length).toBe(before);
  expect([fox, owl, newt, moth].map((user) => toldTo(world, user).length)).toEqual([1, 0, 0, 0]);
  const elsewhere = world.table();
  expect((await elsewhere.command(owl, 'me')).content).toContain('I had to stop');
  for (const [user, reason] of [
    [owl, 'does not let me'],
    [newt, 'had left'],
    [moth, 'could not see'],
  ])
    expect((await listOf(elsewhere, user)).content).toContain(reason);
});

test('a call is sent once although its answer is lost and the bot restarts, and not at all once it is stale', async () => {
  const { world, standIn, clock, table, fox, owl } = await startSlowRun();
  for (const user of [fox, owl]) await follow(table, user);
  const [foxPath, owlPath] = [fox, owl].map(
    (user) => new RegExp(`${chatOf(world, user).channel.id}/messages$`),
  );
  standIn.faults.add({ method: 'POST', path: foxPath, drop: 'after' });
  const outages = [foxPath, owlPath].map((path) => standIn.faults.add({ path, status: 500, times: 1000 }));
  await skip(world, 90 * MINUTE);
  expect([fox, owl].map((user) => toldTo(world, user).length)).toEqual([1, 0]);
  await cast(table, owl, 0);
  for (const outage of outages) outage.remove();
  await world.restart(() => clock.advance(10 * MINUTE));
  await skip(world, 5 * MINUTE, MINUTE);
  expect([fox, owl].map((user) => toldTo(world, user).length)).toEqual([1, 0]);
  expect(await world.services.alerts.of(fox.id)).toMatchObject([{ unanswered: 1 }]);
});

test('many followers are each called once, within Discord’s limit, and the channel gets no message', async () => {
  const { world, standIn, clock, server, table } = await startSlowRun();
  const users = Array.from({ length: 110 }, (_, i) => standIn.addUser({ name: `Vole ${i}` }));
  const place = { serverId: server.id, channelId: table.channel.id };
  await Promise.all(
    users.map(({ id }) =>
      world.services.alerts.start({ kind: 'run', subject: table.matchId, user_id: id }, place, 'en'),
    ),
  );
  await world.restart(() => clock.advance(HOUR));
  await world.idle();
  const messages = table.messages().length;
  const perSecond = [];
  for (let second = 0; second < 16; second++) {
    const before = world.requests.length;
    for (let i = 0; i < 4; i++) {
      clock.advance(SECOND / 4);
      await world.idle();
    }
    perSecond.push(world.requests.length - before);
  }
  expect(standIn.notifications.map(({ userId }) => userId).sort()).toEqual(users.map(({ id }) => id).sort());
  expect(Math.max(...perSecond)).toBeLessThan(50);
  expect(table.messages()).toHaveLength(messages);
});

test('/booty me lists and switches off every kind of alert, and forget-me leaves none', async () => {
  const { world, standIn, table, fox, owl } = await startSlowRun();
  await follow(table, owl);
  let screen = await listOf(table, owl);
  await tap(table, owl, await tap(table, owl, screen, 'Lobby alerts'), 'Ping me for lobbies');
  screen = await tap(table, owl, await listOf(table, owl), 'Streak reminder');
  screen = await tap(table, owl, await tap(table, owl, screen, 'Remind me'), 'My alerts');
  expect(screen.content).toMatch(/Streak reminder\n.*A run.*\n.*Lobby alerts · this server/);

  const [picker] = buttonsOf(screen);
  await standIn.click(owl, screen, picker.custom_id, [picker.options[1].value]);
  await world.idle();
  screen = table.reread(screen, owl);
  expect(screen.content).toMatch(/Streak reminder\n.*Lobby alerts/);
  expect((await tap(table, owl, screen, 'Stop all')).content).toContain('no alerts');

  await follow(table, owl);
  await follow(table, fox);
  await forget(world, owl);
  expect(await isStored(world, owl)).toBe(false);
  await skip(world, 2 * HOUR);
  expect([fox, owl].map((user) => toldTo(world, user).length)).toEqual([1, 0]);
});

test('a backer hears that their plan was played', async () => {
  const { world, table, fox, post, passTimer } = await startPlanning();
  await follow(table, fox);
  await post(fox);
  while ((await table.stored()).timer.kind !== 'expire') await passTimer();
  await skip(world, 2 * HOUR);
  expect(toldTo(world, fox).map(({ content }) => content)).toEqual([
    expect.stringContaining('The plan that you last backed was played'),
  ]);
});

test('a bar ends a person’s alerts on that server, and their direct messages cannot start them again', async () => {
  const { world, table, owl } = await startSlowRun();
  await follow(table, owl);
  const chat = chatOf(world, owl);
  const stopped = await tap(chat, owl, chat.messages()[0], 'Stop following');
  await follow(table, owl);
  await new Moderator(world).bar(owl);
  expect(await world.services.alerts.of(owl.id)).toMatchObject([{ state: 'barred' }]);
  expect((await tap(chat, owl, stopped, 'Follow')).content).toContain('you were barred');
  await skip(world, 2 * HOUR);
  expect(toldTo(world, owl)).toEqual([]);
});

test('somebody who has voted in one server’s heist is not called to another’s', async () => {
  const { world, standIn, table, fox, owl } = await startRun({ format: 'heist' });
  const other = await runIn(
    world,
    world.table(standIn.addChannel(standIn.addGuild())),
    { format: 'heist' },
    'newt',
  );
  for (const user of [fox, owl]) await follow(other.table, user);
  await cast(table, fox, 0);
  await skip(world, 2 * HOUR);
  expect([fox, owl].map((user) => toldTo(world, user).length)).toEqual([0, 1]);
});

test('a follower is still called after the clock has been put back', async () => {
  const { world, clock, table, fox } = await startSlowRun();
  await world.idle();
  const place = { serverId: world.server.id, channelId: table.channel.id };
  const key = { kind: 'run', subject: table.matchId, user_id: fox.id };
  await world.services.alerts.start(key, place, 'en');
  await world.store.write((db) => updateAlert(db, key, { active_at: clock.now() + 365 * DAY }));
  await world.catchUp();
  await skip(world, 2 * HOUR);
  expect(toldTo(world, fox)).toHaveLength(1);
});

test('a follower of several runs is called once a day, to each in turn, also after one has ended', async () => {
  const { world, table, fox } = await startSlowRun();
  const tables = [table];
  for (const name of ['owl', 'newt']) tables.push((await runIn(world, world.table(), {}, name)).table);
  for (const one of tables) await follow(one, fox);
  const calledTo = () =>
    toldTo(world, fox).map((call) =>
      tables.find(({ channel }) => buttonsOf(call)[0].url.includes(channel.id)),
    );
  await skip(world, 2 * HOUR);
  await calledTo()[0].end();
  await skip(world, 4 * DAY + 12 * HOUR, 3 * HOUR);

  const [, second, third, ...rest] = calledTo();
  expect(second).not.toBe(third);
  expect(rest.map(({ matchId }) => matchId)).toEqual([second.matchId, third.matchId]);
  const times = toldTo(world, fox).map(({ createdAt }) => createdAt);
  expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBeGreaterThanOrEqual(DAY);
});
