import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';
import { newServer } from './support.ts';

const POSTS = { method: 'POST', path: /messages$/ };

async function setUp(options = {}) {
  const world = await startWorld();
  await world.idle();
  /** Acts, and waits for all that follows. */
  async function after(act) {
    await act();
    await world.standIn.delivered();
    await world.idle();
  }
  const { guild, table } = newServer(world, options);
  const wait = (ms) => after(() => world.clock.advance(ms));
  const invite = () => after(() => world.standIn.restoreBot(guild));
  const restart = (meanwhile = undefined) => after(() => world.restart(meanwhile));
  return { world, standIn: world.standIn, guild, table, after, wait, invite, restart };
}

test('a server that adds the bot gets one welcome, whose buttons lead on', async () => {
  const { world, standIn, table, invite } = await setUp();
  await invite();
  const [welcome, ...rest] = table.messages();
  expect([rest, standIn.notifications]).toEqual([[], []]);
  expect(welcome.attachments).toMatchObject([{ description: expect.stringContaining('frog') }]);
  expect(labelsOf(welcome)).toEqual(['Play now', 'Learn in a minute', 'Choose a home channel']);

  expect(await table.ask(world.fox, welcome, 'Learn in a minute')).toMatchObject({ privateTo: world.fox.id });
  expect(await table.ask(world.fox, welcome, 'Play now')).toMatchObject({ privateTo: world.fox.id });
  expect(await world.services.matches.openIn(table.channel.id)).toBeNull();
  expect(table.reread(welcome)).toEqual(welcome);
});

test("it is in the server's language", async () => {
  const { table, invite } = await setUp({ locale: 'hu' });
  await invite();
  expect(table.messages()[0].content).toMatch(/^Sziasztok/);
});

test('it never comes again, even in a new system channel', async () => {
  const { standIn, guild, table, after, wait, invite, restart } = await setUp();
  await wait(MINUTE);
  await invite();
  const other = standIn.addChannel(guild);
  standIn.setSystemChannel(guild, other);
  await restart();
  for (const unavailable of [true, false]) await after(() => standIn.setOutage(guild, unavailable));
  for (const how of ['resume', 'identify']) {
    standIn.faults.disconnect(how);
    await after(() => standIn.ready());
  }
  await after(() => standIn.removeBot(guild));
  await wait(MINUTE);
  await invite();
  expect([table.messages().length, standIn.messages(other)]).toEqual([1, []]);
});

test('servers that had the bot before its first start get none, also when they invite it back', async () => {
  const world = await startWorld({ started: false });
  const { standIn, clock } = world;
  const [present, late, leaving] = [newServer(world), newServer(world), newServer(world)];
  for (const { guild } of [present, late, leaving]) standIn.restoreBot(guild);
  standIn.setOutage(late.guild, true);
  clock.advance(MINUTE);
  await world.start();
  standIn.setOutage(late.guild, false);
  standIn.removeBot(leaving.guild);
  await standIn.delivered();
  await world.idle();
  clock.advance(MINUTE);
  standIn.restoreBot(leaving.guild);
  await standIn.delivered();
  await world.idle();
  await world.restart();
  await world.idle();
  expect([present, late, leaving].flatMap(({ table }) => table.messages())).toEqual([]);
});

test.each([
  ['an hour', HOUR, 1],
  ['two days', 2 * DAY, 0],
])(
  'a bot that is back %s after it was added knows whether a welcome is still due',
  async (_, downtime, welcomes) => {
    const { world, standIn, guild, table, restart } = await setUp();
    await restart(() => {
      world.clock.advance(MINUTE);
      standIn.restoreBot(guild);
      world.clock.advance(downtime);
    });
    await restart();
    expect(table.messages()).toHaveLength(welcomes);
  },
);

test.each(['before', 'after'])(
  'a post that is cut off %s it arrives is there once after a restart',
  async (drop) => {
    const { world, standIn, table, wait, invite, restart } = await setUp();
    const fault = standIn.faults.add({ ...POSTS, drop, times: 100 });
    await invite();
    expect(fault.hits).toBeGreaterThan(0);
    await restart(() => {
      fault.remove();
      world.clock.advance(HOUR);
    });
    await wait(MINUTE);
    expect(table.messages()).toHaveLength(1);
    const jobs = await world.store.read((db) => db.selectFrom('jobs').select('type').execute());
    expect(jobs).not.toContainEqual({ type: 'welcome' });
  },
);

test('a welcome waits for the end of an outage', async () => {
  const { standIn, guild, table, after, wait, invite } = await setUp();
  const fault = standIn.faults.add({ ...POSTS, drop: 'before', times: 100 });
  await invite();
  fault.remove();
  await after(() => standIn.setOutage(guild, true));
  await wait(MINUTE);
  expect(table.messages()).toEqual([]);
  await after(() => standIn.setOutage(guild, false));
  await wait(MINUTE);
  await until(() => table.messages().length === 1, 'the welcome');
});

test.each([
  ['ViewChannel', []],
  ['SendMessages', []],
  ['AttachFiles', [{ attachments: [] }]],
])('without %s, nothing is tried that Discord would refuse', async (permission, messages) => {
  const { world, standIn, table, invite } = await setUp();
  standIn.denyPermissions(table.channel, [permission]);
  await invite();
  expect(table.messages()).toMatchObject(messages);
  expect(world.requests.filter(({ path }) => POSTS.path.test(path))).toHaveLength(messages.length);
});

test('a server with no system channel gets none, and none when it sets one later', async () => {
  const { standIn, guild, table, wait, invite, restart } = await setUp();
  standIn.setSystemChannel(guild, null);
  await wait(MINUTE);
  await invite();
  standIn.setSystemChannel(guild, table.channel);
  await restart();
  expect(table.messages()).toEqual([]);
});

test('a start with the clock far behind welcomes none of the old servers', async () => {
  const world = await startWorld({ started: false });
  const { guild, table } = newServer(world);
  world.standIn.restoreBot(guild);
  world.clock.advance(MINUTE);
  await world.start();
  await world.idle();
  for (const days of [-60, 60]) {
    await world.restart(() => world.clock.step(days * DAY));
    await world.idle();
  }
  expect(table.messages()).toEqual([]);
});
