import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/platform/clock.ts';
import { startHall } from '../cups/set-up.ts';
import { pass, takePings } from '../finding/helpers.ts';
import { labelsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const VIEW = ['ViewChannel'];

/** Leaves the channel to the bot and these users or roles. */
async function hide(world, channel, allowed) {
  const { standIn, server } = world;
  for (const whose of [standIn.bot, ...allowed]) standIn.setOverwrite(channel, whose, { allow: VIEW });
  standIn.setOverwrite(channel, server, { deny: VIEW });
  await world.idle();
}

async function moderatorOf(world, { channel }, user) {
  world.standIn.setOverwrite(channel, user, { allow: ['ManageMessages'] });
  await world.idle();
}

/** A match of Fox and Owl, ended after one move. */
async function pastMatchAt(world, table) {
  await table.begin([world.fox, world.owl]);
  await table.decide();
  await table.end();
  await world.idle();
  return table.matchId;
}

const listsMatch = async (visitor) => /Fox/.test((await visitor.command('history')).content);

test("Manage Messages in one channel gives no say in another channel's cup", async () => {
  const cups = await (await startHall({ people: 4 })).begin();
  const { world, cupId, hall } = cups;
  const visitor = new Visitor(world, world.fox);
  await moderatorOf(world, visitor.table, world.fox);
  const { revision } = await cups.cup();

  const screen = await visitor.tap(await visitor.command('me'), 'cup');
  expect(labelsOf(screen)).not.toContain('Manage');
  const tables = await visitor.tap(screen, 'cup-tables');
  expect(tables.components).toHaveLength(1);
  for (const id of [`cup-manage:${cupId}`, `yes-cup-do:${cupId}:call-off`, `cup-start:${cupId}`])
    expect((await visitor.clickPlanted(tables, id)).content).toContain(`moderator of <#${hall.channel.id}>`);
  expect((await cups.cup()).revision).toBe(revision);
});

test("a moderator of a cup's channel manages it from anywhere", async () => {
  const cups = await startHall();
  await cups.open();
  const { world, cupId } = cups;
  await moderatorOf(world, cups.hall, world.fox);
  const visitor = new Visitor(world, world.fox);
  const screen = await visitor.tap(await visitor.tap(await visitor.command('me'), 'cup'), 'cup-manage');
  await visitor.tap(await visitor.click(screen, `cup-do:${cupId}:call-off`), 'yes-cup-do');
  expect((await cups.cup()).status).toBe('called-off');
});

test('a cup is listed, shown and joined only by those who can view its channel', async () => {
  const cups = await startHall();
  const { world, standIn, hall } = cups;
  const club = standIn.addRole(world.server, 'Club');
  standIn.giveRole(world.server, club, world.owl);
  await hide(world, hall.channel, [cups.moderator, club]);
  await cups.open({ name: 'Staff Cup' });
  const [fox, owl, manager] = [world.fox, world.owl, world.moderator].map((user) => new Visitor(world, user));

  expect((await owl.command('cup')).content).toContain('Staff Cup');
  const screen = await owl.tap(await owl.command('me'), 'cup');
  await owl.tap(screen, 'cup-join');
  expect((await fox.command('cup')).content).not.toContain('Staff Cup');
  for (const outsider of [fox, manager]) {
    const me = await outsider.command('me');
    expect(JSON.stringify(me.components)).not.toContain(cups.cupId);
    for (const id of ['cup:', 'cup-join:', 'cup-rules:', 'cup-standings::1', 'yes-cup-do::call-off'])
      expect((await outsider.clickPlanted(me, id.replace(':', `:${cups.cupId}`))).content).toContain(
        'cannot view',
      );
  }
  expect(await cups.cup()).toMatchObject({ status: 'sign-up', entrants: [{ userId: world.owl.id }] });

  // A screen that is still open gives nothing once the role has lost the channel.
  standIn.setOverwrite(hall.channel, club, {});
  await world.idle();
  expect((await owl.tap(screen, 'cup-rules')).content).toContain('cannot view');
});

test("a hidden channel's match is in history, replayed and exported only for its players and viewers", async () => {
  const world = await startWorld();
  const table = world.table();
  const id = await pastMatchAt(world, table);
  await hide(world, table.channel, [world.moth]);
  const [fox, moth, newt] = [world.fox, world.moth, world.newt].map((user) => new Visitor(world, user));

  for (const insider of [fox, moth]) {
    expect(await listsMatch(insider)).toBe(true);
    const opened = await insider.tap(await insider.command('history'), 'history-match', [id]);
    expect((await insider.tap(opened, 'export-match')).attachments).toHaveLength(1);
  }
  const history = await newt.command('history', { player: world.fox.id });
  expect(history.content).toMatch(/#1\*\* · In a channel that you cannot view/);
  expect([/Owl/.test(history.content), history.components]).toEqual([false, []]);
  for (const button of [
    `export-match:${id}`,
    `replay:${id}`,
    `replay-share:${id}`,
    `replay-chances:${id}`,
    `replay-steps:${id}:0`,
    `replay-step:${id}:0:1:next`,
    `review:match:${id}`,
  ]) {
    const answer = await newt.clickPlanted(history, button);
    expect([answer.content, answer.attachments, labelsOf(answer)], button).toEqual([
      expect.stringContaining('cannot view'),
      [],
      ['Past matches'],
    ]);
  }
});

test('a thread goes by its channel, also once it is archived, and is looked up once', async () => {
  const world = await startWorld();
  const { standIn } = world;
  const parent = standIn.addChannel(world.server);
  const thread = standIn.addThread(parent);
  await pastMatchAt(world, world.table(thread));
  standIn.archiveThread(thread);
  await world.restart();
  const newt = new Visitor(world, world.newt);

  expect(await listsMatch(newt)).toBe(true);
  await hide(world, parent, []);
  expect(await listsMatch(newt)).toBe(false);
  expect(
    world.requests.filter(({ method, path }) => `${method} ${path}` === `GET /channels/${thread.id}`),
  ).toHaveLength(1);
});

test('a private thread is for its members and those who manage threads', async () => {
  const world = await startWorld();
  const { standIn, newt, moth } = world;
  const parent = standIn.addChannel(world.server);
  const thread = standIn.addThread(parent, { isPrivate: true });
  standIn.addBotToThread(thread);
  await pastMatchAt(world, world.table(thread));
  const sees = () => Promise.all([newt, moth].map((user) => listsMatch(new Visitor(world, user))));

  expect(await sees()).toEqual([false, false]);
  standIn.addToThread(thread, newt);
  expect(await sees()).toEqual([true, false]);
  standIn.setOverwrite(parent, moth, { allow: ['ManageThreads'] });
  await world.idle();
  expect(await sees()).toEqual([true, true]);
});

test("a deleted channel's match is left to its players", async () => {
  const world = await startWorld();
  const table = world.table();
  await pastMatchAt(world, table);
  world.standIn.deleteChannel(table.channel);
  await world.idle();
  expect(await listsMatch(new Visitor(world, world.owl))).toBe(true);
  expect(await listsMatch(new Visitor(world, world.newt))).toBe(false);
});

test('what concerns the whole server takes a role, not a permission in one channel', async () => {
  const world = await startWorld();
  const { standIn, server, newt, fox } = world;
  const visitor = new Visitor(world, newt);
  await pastMatchAt(world, visitor.table);
  await moderatorOf(world, visitor.table, newt);
  const about = async () => visitor.tap(await visitor.command('leaderboard'), 'leaders-about');
  const leaderboard = await about();
  expect(labelsOf(leaderboard)).not.toContain('Moderate');
  for (const id of [`yes-hide-set:${fox.id}:true`, 'yes-cup-weekly-stop'])
    expect((await visitor.clickPlanted(leaderboard, id)).content).toContain('of the whole server');

  standIn.giveRole(server, standIn.addRole(server, 'Mods', { permissions: ['ManageMessages'] }), newt);
  await world.idle();
  const picker = await visitor.tap(await about(), 'leaders-moderate');
  expect(picker.content).not.toContain('Only an organiser');
});

test("the weekly cup is for the moderators of the server's home", async () => {
  const world = await startWorld();
  const [home, visitor] = [world.table(), new Visitor(world, world.fox)];
  await home.command(world.moderator, 'settings', { home: home.channel.id });
  await moderatorOf(world, visitor.table, world.fox);
  const stop = async () =>
    (await visitor.clickPlanted(await visitor.command('me'), 'yes-cup-weekly-stop')).content;
  expect(await stop()).toContain(`moderator of <#${home.channel.id}>`);
  await moderatorOf(world, home, world.fox);
  expect(await stop()).not.toContain('Only an organiser');
});

test('a manager cannot name a channel that is hidden from them, and members are sent to none', async () => {
  const world = await startWorld();
  const { standIn, server, moderator, services } = world;
  const [open, staff] = [standIn.addChannel(server), standIn.addChannel(server)];
  const manager = new Visitor(world, moderator);
  await hide(world, staff, []);
  for (const option of ['home', 'allow', 'disallow'])
    expect((await manager.command('settings', { [option]: staff.id, share: true })).content).toContain(
      'You cannot view',
    );
  const homeScreen = await manager.tap(await manager.command('settings'), 'home');
  expect((await manager.tap(homeScreen, 'home-channel', [staff.id])).content).toContain('You cannot view');
  expect(await services.servers.settings(server.id)).toMatchObject({
    channels: [],
    disallowed: [],
    sharedAs: null,
  });
  expect((await services.homes.find(server.id)).channelId).toBeNull();

  await hide(world, staff, [moderator]);
  for (const { id } of [open, staff]) await manager.command('settings', { allow: id });
  const { content } = await world.table().command(world.fox, 'new');
  expect([content.includes(open.id), content.includes(staff.id)]).toEqual([true, false]);
});

test('nobody is challenged in a channel that they cannot view', async () => {
  const world = await startWorld();
  const table = world.table();
  await hide(world, table.channel, [world.fox, world.newt]);
  expect((await table.command(world.fox, 'new', { opponent: world.owl.id })).content).toContain(
    'cannot view',
  );
  expect(await world.services.matches.openIn(table.channel.id)).toBeNull();
  expect(labelsOf(await table.command(world.fox, 'new', { opponent: world.newt.id }))).toContain('Accept');
});

test("a hidden channel's lobby alerts only those who can view it, and uses up nobody else's alert", async () => {
  const world = await startWorld();
  const { fox, owl, newt, server } = world;
  for (const { id } of [owl, newt])
    await world.services.alerts.start(
      { kind: 'lobby', subject: server.id, user_id: id },
      { serverId: server.id, channelId: null },
      'en',
    );
  async function alerted(table) {
    await table.lobby([fox]);
    await pass(world, MINUTE);
    return takePings(world);
  }
  const staff = world.table();
  await hide(world, staff.channel, [fox, owl]);
  expect(await alerted(staff)).toEqual(['Owl']);
  await pass(world, HOUR);
  expect(await alerted(world.table())).toEqual(['Newt']);
});
