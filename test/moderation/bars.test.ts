import { expect, test } from 'vitest';
import { MOST_BARS } from '../../src/community/moderation/bars.ts';
import { join } from '../../src/matches/play/lobby.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { CupHall } from '../support/cup-hall.ts';
import { rowsOf } from '../support/rows.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { addMessageManager, BARRED, Moderator } from './support.ts';

test('a bar closes every command and button of one server, but privacy and forget-me, until it is lifted', async () => {
  const world = await startWorld();
  const { fox, owl, standIn } = world;
  const [moderator, visitor, table] = [new Moderator(world), new Visitor(world, fox), world.table()];
  const lobby = await table.lobby([owl]);
  const ownScreen = await visitor.command('me');
  expect((await moderator.bar(fox)).content).toContain('**Fox** is barred');

  for (const name of ['new', 'run', 'cup', 'daily', 'solo', 'play', 'leaderboard', 'settings']) {
    const reply = await visitor.command(name);
    expect([name, reply.privateTo, reply.content]).toEqual([name, fox.id, expect.stringContaining(BARRED)]);
  }
  const refusal = await table.ask(fox, lobby, 'Join');
  expect(refusal.content).toContain(BARRED);
  expect((await visitor.click(ownScreen, buttonsOf(ownScreen)[0].custom_id)).content).toContain(BARRED);
  expect((await table.stored()).people).toHaveLength(1);
  expect(visitor.table.messages()).toEqual([]);

  const privacy = await table.ask(fox, refusal, 'Your data');
  expect(privacy.content).toContain('I keep your Discord id');
  expect((await visitor.tap(await visitor.command('forget-me'), 'no')).content).not.toContain(BARRED);
  const elsewhere = world.table(standIn.addChannel(standIn.addGuild({})));
  await world.idle();
  expect(labelsOf(await elsewhere.lobby([fox]))).toContain('Join');

  await world.restart();
  expect((await visitor.command('new')).content).toContain(BARRED);
  await moderator.tap(await moderator.tap(await moderator.pick(fox), 'bar-lift'), 'yes-bar-lift');
  await table.press(fox, lobby, 'Join');
  await table.settled(({ people }) => people.length === 2);
  expect(await moderator.deeds()).toEqual(['Badger lifted the bar on Fox', 'Badger barred Fox']);
});

test('forget-me takes the name and id out of a bar, which holds and can be lifted', async () => {
  const world = await startWorld();
  const [moderator, fox] = [new Moderator(world), new Visitor(world, world.fox)];
  await moderator.bar(world.fox);
  expect((await fox.tap(await fox.command('forget-me'), 'yes-forget')).content).toContain(
    'Your data is gone',
  );
  await world.restart();
  expect((await fox.command('new')).content).toContain(BARRED);
  const stored = JSON.stringify(
    await Promise.all(['bars', 'deeds', 'jobs'].map((one) => rowsOf(world, one))),
  );
  expect(stored).not.toMatch(new RegExp(`Fox|${world.fox.id}`));

  const list = await moderator.tap(await moderator.open(), 'bars');
  expect(list.content).toContain('Somebody forgotten');
  const question = await moderator.tap(list, 'bars-pick', [buttonsOf(list)[0].options[0].value]);
  await moderator.tap(question, 'yes-bar-lift');
  expect(labelsOf(await fox.table.lobby([world.fox]))).toContain('Join');
});

test('a bar says what it costs, and takes seats, lobbies and invitations on this server alone', async () => {
  const world = await startWorld();
  const { fox, owl, newt, standIn, services } = world;
  const [moderator, lobby, challenge] = [new Moderator(world), world.table(), world.table()];
  const match = await world.table().begin([fox, owl, newt]);
  await lobby.lobby([fox, owl]);
  await challenge.lobby([owl], { opponent: fox.id });
  const elsewhere = world.table(standIn.addChannel(standIn.addGuild({})));
  await world.idle();
  await elsewhere.lobby([fox]);

  const question = await moderator.askToBar(fox);
  expect(question.content).toContain('They leave their 3 matches and lobbies');
  expect(await services.bars.list(world.server.id)).toEqual([]);
  await moderator.tap(question, 'yes-bar');
  const present = async (table) =>
    (await table.stored()).people.filter(({ presence }) => presence !== 'left').map(({ name }) => name);
  expect(await Promise.all([match, lobby, elsewhere].map(present))).toEqual([
    ['Owl', 'Newt'],
    ['Owl'],
    ['Fox'],
  ]);
  expect((await challenge.stored()).status).toBe('closed');

  expect((await challenge.command(owl, 'new', { opponent: fox.id })).content).toContain(
    'cannot play on this server',
  );
  await match.end();
  await world.idle();
  await match.press(
    owl,
    match.messages().findLast((one) => buttonWith(one, 'rematch')),
    'Rematch',
  );
  await world.idle();
  const { invitation } = await services.matches.openIn(match.channel.id);
  expect(invitation.invitees.map(({ name }) => name)).toEqual(['Newt']);
});

test('a tap that had passed the gate is undone, also after a restart', async () => {
  const world = await startWorld();
  const table = world.table();
  await table.lobby([world.owl]);
  await new Moderator(world).bar(world.fox);
  await world.services.matches.change(table.matchId, null, (match, context) =>
    join(match, { userId: world.fox.id, name: 'Fox' }, null, context),
  );
  await world.restart();
  expect((await table.stored()).people).toHaveLength(2);
  world.clock.advance(10 * SECOND);
  await table.settled(({ people }) => people.length === 1);
});

test('a bar withdraws from a sign-up, and removes from a cup under way', async () => {
  const world = await startWorld();
  const [playing, signUp] = [new CupHall(world, { people: 4 }), new CupHall(world, {})];
  const [vole] = playing.users;
  await playing.begin();
  await signUp.open();
  await signUp.join([vole]);
  const moderator = new Moderator(world);
  const question = await moderator.askToBar(vole);
  expect(question.content).toContain('their 2 cups');
  await moderator.tap(question, 'yes-bar');
  await playing.settle(12);

  expect((await signUp.cup()).entrants).toEqual([]);
  expect((await playing.cup()).rulings).toEqual([{ type: 'remove', userId: vole.id }]);
  const table = (await playing.tables()).find(({ users }) => users.some(({ id }) => id === vole.id));
  expect((await table.stored()).people.find(({ userId }) => userId === vole.id)).toMatchObject({
    presence: 'left',
    wasRemoved: true,
  });
});

test('nobody bars themselves, a moderator or their own rival, and only moderators bar', async () => {
  const world = await startWorld();
  const { fox, owl, standIn, server } = world;
  const [badger, marten] = [new Moderator(world), new Moderator(world, addMessageManager(world))];
  await world.table().begin([world.moderator, fox]);
  for (const [moderator, user, why] of [
    [badger, world.moderator, 'cannot bar yourself'],
    [badger, marten.user, 'moderate this server too'],
    [marten, world.moderator, 'moderate this server too'],
    [badger, fox, 'playing against them'],
  ]) {
    const screen = await moderator.pick(user);
    expect([screen.content, buttonWith(screen, 'bar')]).toEqual([expect.stringContaining(why), undefined]);
    expect((await moderator.clickPlanted(screen, `yes-bar:${user.id}`)).content).toContain(why);
  }
  const member = new Visitor(world, owl);
  const refusal = await member.command('settings');
  for (const id of ['moderation', `yes-bar:${fox.id}`, 'bars:1', 'deeds:1', 'yes-bar-lift:0'])
    expect((await member.clickPlanted(refusal, id)).content).toContain(
      'Only a moderator of the whole server',
    );
  expect(await rowsOf(world, 'bars')).toEqual([]);

  await marten.bar(fox);
  standIn.giveRole(server, standIn.addRole(server, 'New', { permissions: ['ManageMessages'] }), fox);
  await world.idle();
  expect(buttonWith(await new Moderator(world, fox).open(), 'bars')).toBeDefined();
});

test('a ranked game plays on, and no other begins here', async () => {
  const world = await startWorld();
  const { records, ranked, matches } = world.services;
  const fox = new Visitor(world, world.fox);
  await records.sharedNames.setShared(world.fox.id, true);
  const board = await fox.tap(await fox.command('play'), 'ranked-computer');
  await new Moderator(world).bar(world.fox);
  const { matchId } = await ranked.statusOf(world.fox.id);
  const now = fox.table.reread(board, world.fox);
  const before = (await matches.find(matchId)).version;
  await fox.tap(now, 'play');
  expect((await matches.find(matchId)).version).toBeGreaterThan(before);
  expect((await fox.clickPlanted(now, 'ranked')).content).toContain(BARRED);
});

test("the gate reads a server's bars once, and their list is bounded and paged", async () => {
  const world = await startWorld();
  const { store, server, fox } = world;
  const [moderator, owl] = [new Moderator(world), new Visitor(world, world.owl)];
  await moderator.bar(world.owl);
  await owl.command('me');
  const bars = Array.from({ length: MOST_BARS }, (_, i) => ({
    guild_id: server.id,
    digest: `d${i}`,
    name: `Vole ${i}`,
    barred_at: i,
  }));
  await store.write(async (db) => {
    await db.deleteFrom('bars').execute();
    await db.insertInto('bars').values(bars).execute();
  });
  expect((await owl.command('me')).content).toContain(BARRED);
  const refused = await moderator.bar(fox);
  expect(refused.content).toContain('Lift one first');
  expect((await moderator.click(await moderator.tap(refused, 'bars'), 'bars:2')).content).toContain(
    'Page 2 of 200',
  );
});
