import { expect, test } from 'vitest';
import { DEEDS_KEPT, deedsOn, noteDeed } from '../../src/community/moderation/deeds.ts';
import { deleteSomeOfServer } from '../../src/community/servers/queries/purge.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { allUserIds } from '../../src/records/queries/forgetting.ts';
import { runIn } from '../runs/voting.ts';
import { CupHall } from '../support/cup-hall.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { rowsOf } from '../support/rows.ts';
import { startWorld } from '../support/world.ts';
import { addMessageManager, Moderator } from './support.ts';

test('settings are noted when they change, and not when they are read, repeated or refused', async () => {
  const world = await startWorld();
  const [badger, marten] = [new Moderator(world), new Moderator(world, addMessageManager(world))];
  expect(await badger.deeds()).toEqual([expect.stringContaining('Nothing yet')]);
  const organiser = world.standIn.addRole(world.server, 'Hosts').id;
  for (let i = 0; i < 2; i++)
    await badger.command('settings', {
      look: 'ninja',
      share: true,
      organiser,
      home: badger.table.channel.id,
    });
  expect((await marten.command('settings', { share: false })).content).toContain('Manage Server');
  expect(await marten.deeds()).toEqual([
    'Badger changed the home',
    "Badger changed the white pawn's look",
    "Badger changed the organisers' role",
    'Badger joined the all-servers leaderboards',
  ]);
  expect((await marten.openDeeds()).content).not.toContain('×');
});

test("ending, pausing and changing others' games is noted, and what players do to their own is not", async () => {
  const world = await startWorld();
  const { fox, owl, moderator } = world;
  await (await world.table().begin([fox, owl])).end();
  const own = world.table();
  await own.lobby([moderator]);
  await own.end();
  const { table } = await runIn(world, world.table());
  await table.command(fox, 'pause');
  await table.command(moderator, 'pause');
  await table.command(moderator, 'pause');
  await table.command(moderator, 'run', { vote: 60 });
  await table.end();
  expect(await new Moderator(world).deeds()).toEqual([
    'Badger ended a run',
    "Badger changed a run's settings",
    'Badger resumed a run',
    'Badger paused a run',
    'Badger ended a match of Fox',
  ]);
  expect(await rowsOf(world, 'deeds')).toHaveLength(5);
});

test('an organiser who opens the ranked try is noted, and neither a member nor a practice heist is', async () => {
  const world = await startWorld();
  await storeWeeklyHeists(world);
  for (const name of ['fox', 'moderator', 'moderator'])
    await runIn(world, world.table(), { format: 'heist' }, name);
  expect(await new Moderator(world).deeds()).toEqual(['Badger opened the ranked try at the heist']);
});

test("a cup's rulings are noted, and kept from a moderator who cannot view its channel", async () => {
  const world = await startWorld();
  const cups = await new CupHall(world, { people: 4 }).begin();
  await cups.manage(['cup-entrant', cups.users[0].id], 'yes-cup-remove');
  await cups.manage('call-off', 'call-off');
  const marten = new Moderator(world, addMessageManager(world));
  expect(await marten.deeds()).toEqual([
    'Stoat called off a cup',
    'Stoat removed Vole 0 from a cup',
    'Stoat started a cup',
    'Stoat opened a cup',
  ]);
  world.standIn.setOverwrite(cups.hall.channel, marten.user, { deny: ['ViewChannel'] });
  await world.idle();
  expect((await marten.openDeeds()).content).not.toMatch(
    new RegExp(`Stoat|Vole|cup|${cups.hall.channel.id}`),
  );
});

test('hiding is reached from a member, and noted; forget-me takes out doer and target; a purge takes all', async () => {
  const world = await startWorld();
  const { store, server, fox } = world;
  await (await world.table().begin([fox], { format: 'sprint' })).finish();
  const [badger, marten] = [new Moderator(world), new Moderator(world, addMessageManager(world))];
  await marten.tap(await marten.tap(await marten.pick(fox), 'hide-set'), 'yes-hide-set');
  expect((await marten.pick(fox)).content).toContain('Taken off the leaderboards');
  await marten.bar(world.owl);
  expect(await badger.deeds()).toEqual(['Marten barred Owl', 'Marten took Fox off the leaderboards']);
  for (const { id } of [marten.user, fox]) await world.services.accounts.forget(id);
  expect(await badger.deeds()).toEqual([
    'Somebody forgotten barred Owl',
    'Somebody forgotten took Somebody forgotten off the leaderboards',
  ]);

  await store.write((db) => db.deleteFrom('bars').execute());
  expect(await store.read(allUserIds)).toContain(world.owl.id);
  await marten.bar(world.newt);
  while (await store.write((db) => deleteSomeOfServer(db, server.id)));
  expect([await rowsOf(world, 'deeds'), await rowsOf(world, 'bars')]).toEqual([[], []]);
});

test('the record counts repeats, and is bounded in size and age', async () => {
  const world = await startWorld();
  const { store, clock, server } = world;
  const note = (db, now, kind) => noteDeed(db, server.id, { userId: '1', name: '@here *' }, now, { kind });
  const now = clock.now();
  const old = Array.from({ length: DEEDS_KEPT.most }, (_, i) => ({
    guild_id: server.id,
    id: `old ${i}`,
    serial: i + 2,
    done_at: now - DAY,
    times: 1,
    kind: 'from-a-later-release',
    name: '',
    target_name: '',
  }));
  await store.write(async (db) => {
    await note(db, now - 2 * HOUR, 'home');
    await db.insertInto('deeds').values(old).execute();
    for (const kind of ['look', 'home', 'look']) await note(db, now, kind);
  });
  const deeds = await store.read((db) => deedsOn(db, server.id, now));
  expect(deeds).toHaveLength(DEEDS_KEPT.most);
  expect(deeds.slice(0, 2)).toMatchObject([
    { kind: 'look', times: 2 },
    { kind: 'home', times: 1 },
  ]);
  const { content } = await new Moderator(world).openDeeds();
  expect(content).toMatch(/@\u200bhere \\\*[\s\S]*×2[\s\S]*no longer read[\s\S]*Page 1 of 200/);

  await world.restart(() => clock.advance((DEEDS_KEPT.days - 1) * DAY));
  await world.idle();
  expect(await rowsOf(world, 'deeds')).toHaveLength(2);
});
