import { expect, test } from 'vitest';
import { findDamaged } from '../../src/app/find-damaged.ts';
import { writeSet } from '../../src/community/servers/queries/sets.ts';
import { SET_DRAFT } from '../../src/community/servers/sets/set-draft.ts';
import { BUILT_IN_SET } from '../../src/engine/sets/set.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { BUILT_IN_FORECAST, ownSetOf } from '../../src/matches/own-set.ts';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { ensureServer } from '../../src/platform/store/queries/servers.ts';
import { dayOf } from '../../src/practice/daily/puzzle.ts';
import { CupHall } from '../support/cup-hall.ts';
import { storeQuickSecret } from '../support/heists.ts';
import { rowsOf } from '../support/rows.ts';
import { labelsOf, movesOn } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const cutShort = (text) => text.slice(0, -9);
const withField = (name, value) => (text) => JSON.stringify({ ...JSON.parse(text), [name]: value });

/** Damages one column of the table's rows, or of those that match `where`. Gives the last damaged text. */
async function damage(world, table, column, change, where = {}) {
  await world.idle();
  let damaged = '';
  await world.store.write(async (db) => {
    const texts = await db
      .selectFrom(table)
      .select(column)
      .where((row) => row.and(where))
      .execute();
    for (const { [column]: text } of texts) {
      damaged = change(text);
      await db
        .updateTable(table)
        .set({ [column]: damaged })
        .where((row) => row.and({ ...where, [column]: text }))
        .execute();
    }
  });
  return damaged;
}

async function repliesTo(table, user, name, options = {}) {
  const asked = await table.world.standIn.command(user, table.channel, `booty ${name}`, options);
  await table.world.idle();
  return asked.replies();
}

const kindsOf = (errors) => errors.map(({ kind, msg }) => kind ?? msg);
const logged = (world) => kindsOf(world.errors.splice(0));
const found = async (world) => kindsOf(await world.store.read(findDamaged));
const copies = async (world) => (await rowsOf(world, 'set_aside')).map(({ copy }) => copy);

async function everythingStored(world) {
  const tables = await world.store.read((db) => db.introspection.getTables());
  const rows = await Promise.all(tables.map(({ name }) => rowsOf(world, name)));
  return JSON.stringify(rows);
}

/** The person's next answer is followed by one notice, whose button leads to a screen, and the one after it by none. */
async function expectNotice(table, user, text, screen) {
  const [, notice, ...more] = await repliesTo(table, user, 'me');
  expect([notice?.content, notice?.privateTo, more]).toEqual([expect.stringContaining(text), user.id, []]);
  const click = await table.press(user, notice, labelsOf(notice)[0]);
  await table.world.idle();
  expect((click.replies()[0] ?? table.reread(notice, user)).content).toMatch(screen);
  expect(await repliesTo(table, user, 'me')).toHaveLength(1);
}

test.each([
  ['is cut short', cutShort],
  ['has no list of entrants', withField('entrants', 7)],
  ['is null', () => 'null'],
])('a cup that %s holds up no stranger and no other cup, and its people are told', async (_, change) => {
  const world = await startWorld();
  const [bad, good] = [new CupHall(world, { people: 1 }), new CupHall(world, {})];
  await bad.open();
  await bad.join();
  await good.open();
  const state = await damage(world, 'cups', 'state', change, { id: bad.cupId });
  expect(await found(world)).toEqual(['cup']);

  const mine = await repliesTo(bad.hall, world.fox, 'me');
  expect(mine.map(({ content }) => content)).toEqual([expect.not.stringContaining('went wrong')]);
  await good.join([world.fox]);
  expect((await good.cup()).entrants).toHaveLength(1);
  await world.restart();
  await expectNotice(bad.hall, bad.users[0], 'data of a cup is damaged', /\S/);
  await expectNotice(bad.hall, bad.moderator, 'data of a cup is damaged', /\S/);

  const { cupId } = bad;
  await bad.open();
  expect(bad.cupId).not.toBe(cupId);
  expect(await rowsOf(world, 'cups')).toContainEqual(expect.objectContaining({ id: cupId, state }));
  expect([logged(world), await found(world)]).toEqual([['cup'], ['cup']]);
});

test('the match of a paused cup that is set aside goes on, and can be ended', async () => {
  const world = await startWorld();
  const hall = await new CupHall(world, { people: 4 }).begin();
  const [table] = await hall.tables();
  await hall.manage(':pause', 'yes-cup-do');
  await hall.settle();
  expect((await table.stored()).status).toBe('paused');
  await damage(world, 'cups', 'state', cutShort);
  await repliesTo(hall.hall, world.fox, 'me');
  await hall.settle();
  expect(await table.decide()).toBe(true);
  for (const user of table.users) await hall.forget(user);
  await hall.settle();
  expect(logged(world)).toEqual(['cup']);
});

test.each([
  ['cut short', cutShort],
  ['damaged between an id and a name', (text) => text.replaceAll('","name":"Vole', '"?"name":"Vole')],
])('forget-me takes a person out of a cup that is %s, and nobody else', async (_, change) => {
  const world = await startWorld();
  const hall = new CupHall(world, { people: 2 });
  await hall.open();
  await hall.join();
  await damage(world, 'cups', 'state', change);
  const [gone, other] = hall.users;
  await hall.forget(gone);
  expect(await everythingStored(world)).not.toMatch(new RegExp(`${gone.id}|${gone.name}`));
  expect((await rowsOf(world, 'cups'))[0].state).toMatch(new RegExp(`${other.id}.{10}${other.name}`));
  expect(logged(world)).toEqual(['cup']);
});

test('a cup whose display is damaged gets a new message', async () => {
  const world = await startWorld();
  const hall = new CupHall(world, { people: 2 });
  await hall.open();
  const first = hall.message;
  await damage(world, 'cups', 'display', cutShort);
  await hall.join();
  await hall.settle();
  expect(hall.message.id).not.toBe(first.id);
  expect([logged(world), await found(world)]).toEqual([['display of the cup'], []]);
});

test('the players of a damaged match are told, though a stranger found it', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  await damage(world, 'matches', 'state', cutShort);
  expect(await repliesTo(table, world.newt, 'board')).toHaveLength(1);
  await expectNotice(table, world.owl, 'one of your matches is damaged', /\S/);
  expect(JSON.stringify(world.errors)).not.toMatch(/Fox|Owl/);
  expect(logged(world)).toEqual(['match']);
});

test('with a damaged first position, Undo is refused and the match goes on', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  const { user, board } = await table.turn();
  await world.standIn.click(user, board, movesOn(board)[0].custom_id);
  await damage(world, 'matches', 'first_position', cutShort);
  const undo = await table.ask(user, table.reread(board), 'Undo');
  expect(undo.content).toMatch(/cannot be undone/);
  expect(await table.decide()).toBe(true);
  expect(await found(world)).toEqual(['first position of the match']);
});

test.each([
  ['cut short', cutShort],
  ['with a label that is no object', withField('practice', 'nowhere')],
  ['without its seats', withField('game', {})],
])('a private game that is %s leaves its owner the ladder, and goes with forget-me', async (_, change) => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  await fox.begin('first-coin');
  const state = await damage(world, 'matches', 'state', change);
  const [ladder, notice] = await repliesTo(fox.table, world.fox, 'solo');
  expect(notice.content).toContain('one of your matches is damaged');
  expect(buttonWith(await fox.tap(ladder, 'solo-begin'), 'give-up')).toBeDefined();
  expect(await rowsOf(world, 'matches')).toContainEqual(expect.objectContaining({ state }));
  expect([logged(world), await found(world)]).toEqual([['match'], ['match']]);

  await fox.table.press(world.fox, await fox.command('forget-me'), 'Yes, forget me');
  await world.idle();
  expect(await everythingStored(world)).not.toContain(world.fox.id);
});

test('a damaged set leaves the others, and its earlier version if it has one', async () => {
  const world = await startWorld();
  const textOf = (id, name) => JSON.stringify(ownSetOf(id, { ...BUILT_IN_SET, name }, BUILT_IN_FORECAST));
  const sets = [
    { id: 'a', current: textOf('a', 'Sound'), previous: null },
    { id: 'b', current: cutShort(textOf('b', 'Newer')), previous: textOf('b', 'Older') },
    { id: 'c', current: '{"name":"Lost"}', previous: null },
  ];
  await world.store.write(async (db) => {
    await ensureServer(db, world.server.id);
    for (const set of sets) await writeSet(db, { guild_id: world.server.id, version: 1, ...set });
  });
  expect(await found(world)).toEqual(['set', 'set']);
  const table = world.table();
  const [list, ...more] = await repliesTo(table, world.fox, 'sets');
  expect(
    buttonWith(list, 'set-pick')
      .options.map(({ label }) => label)
      .slice(0, -1),
  ).toEqual(['Older', 'Sound']);
  expect(more).toEqual([]);
  await expectNotice(table, world.moderator, "one of this server's sets", /sets/i);

  for (const id of 'ab') await world.services.serverSets.delete(world.server.id, id, 1);
  expect([logged(world), await found(world)]).toEqual([['set', 'set'], []]);
  expect((await copies(world)).sort()).toEqual([sets[1].current, sets[2].current].sort());
});

test.each([
  ['one field', withField('channels', 'all'), { look: 'ninja', sharedAs: expect.any(String) }, 1],
  ['their end', cutShort, { look: 'wizard', sharedAs: null }, 0],
])('settings that have lost %s keep the rest, and matches go on', async (_, change, kept, shared) => {
  const world = await startWorld();
  const table = world.table();
  await repliesTo(table, world.moderator, 'settings', { look: 'ninja', share: true });
  const text = await damage(world, 'guilds', 'settings', change);
  expect(await found(world)).toEqual(['settings']);
  await world.restart();
  expect(labelsOf(await table.command(world.fox, 'new'))).toContain('Join');
  await expectNotice(
    table,
    world.moderator,
    'saved settings were damaged',
    /^### Booty Hunter on this server/,
  );
  expect(await world.services.servers.settings(world.server.id)).toMatchObject(kept);
  expect(await rowsOf(world, 'shared_guilds')).toHaveLength(shared);
  expect([logged(world), await found(world), await copies(world)]).toEqual([['settings'], [], [text]]);
});

test.each([
  ['is cut short', cutShort, false],
  ['has an unknown zone', withField('zone', 'Middle/Earth'), true],
])('a home that %s leaves the settings working, and can be set again', async (_, change, keepsChannel) => {
  const world = await startWorld();
  const table = world.table();
  await repliesTo(table, world.moderator, 'settings', { home: table.channel.id });
  const text = await damage(world, 'homes', 'state', change);
  expect(await found(world)).toEqual(['home']);
  world.clock.advance(DAY);
  await world.idle();
  await expectNotice(table, world.moderator, "this server's home were damaged", /home/i);
  expect((await world.services.homes.find(world.server.id)).channelId).toBe(
    keepsChannel ? table.channel.id : null,
  );
  await repliesTo(table, world.moderator, 'settings', { home: table.channel.id });
  expect([logged(world), await found(world), await copies(world)]).toEqual([['home'], [], [text]]);
});

test('a damaged weekly cup stops, and a manager is told', async () => {
  const world = await startWorld();
  const table = world.table();
  const choices = { name: null, system: 'points', format: 'sprint', pace: 'live', isWeekly: true };
  const place = { serverId: world.server.id, channelId: table.channel.id };
  await world.services.weeklyCups.begin(place, { ...choices, startsAt: world.clock.now() + HOUR }, 'UTC');
  expect(await world.services.weeklyCups.find(world.server.id)).toMatchObject(choices);
  const text = await damage(world, 'weekly_cups', 'state', withField('time', 'soon'));
  world.clock.advance(7 * DAY);
  await world.idle();
  await expectNotice(table, world.moderator, 'weekly cup is damaged', /weekly/i);
  expect([logged(world), await found(world), await copies(world)]).toEqual([
    ['weekly cup'],
    ['weekly cup'],
    [text],
  ]);
});

test("the day's puzzle, the week's heist and the list of outages are made again, and a cup keeps its timer", async () => {
  const world = await startWorld();
  await storeQuickSecret(world);
  const openHeist = async () => {
    const server = world.standIn.addGuild();
    const place = { serverId: server.id, channelId: world.standIn.addChannel(server).id };
    const { match } = await world.services.heists.openWeekly(place, { voteMs: HOUR, roleId: null });
    return [match.game.position, match.game.nextRolls];
  };
  const today = () => world.services.daily.puzzle(dayOf(world.clock.now()));
  const before = [await today(), await openHeist()];
  const hall = new CupHall(world, {});
  await hall.open({ start: '30m' });
  await repliesTo(hall.hall, world.fox, 'daily');
  await damage(world, 'daily_attempts', 'taps', () => 'W:n W:n W:n W:n W:n W:n W:n W:n W:n');
  await damage(world, 'daily_puzzles', 'puzzle', cutShort);
  await damage(world, 'weekly_heists', 'rolls', () => '[1,', { week: weekOf(world.clock.now()) });
  await damage(world, 'jobs', 'data', () => 'nu', { type: 'cup-timer' });
  await damage(world, 'uptime', 'outages', () => '[[1]]');
  const kinds = ['heist of the week', 'job', 'list of outages', 'puzzle of the day'];
  expect((await found(world)).sort()).toEqual(kinds);

  // The bot writes its outages anew as it stops, so this stands for a start after a crash.
  await world.services.uptime.load(world.services.setAside);
  await world.restart();
  expect([await today(), await openHeist()]).toEqual(before);
  expect((await repliesTo(hall.hall, world.fox, 'daily'))[0].attachments).toHaveLength(1);
  for (let minutes = 0; minutes < 40; minutes += 10) {
    world.clock.advance(10 * MINUTE);
    await world.idle();
  }
  expect((await hall.cup()).status).toBe('called-off');
  expect([logged(world).sort(), await found(world)]).toEqual([kinds, []]);
});

test('forgetting is finished although the data of its job is damaged', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  await table.end();
  await world.store.write(async (db) => {
    const alias = 'alias';
    await db
      .insertInto('matches_to_anonymise')
      .values({ user_id: world.fox.id, match_id: table.matchId, alias })
      .execute();
    const job = { ...world.services.jobs.forThisProcess({ userId: world.fox.id }), subject: alias };
    await world.services.jobs.schedule(db, { name: 'forget-user' }, job);
  });
  await world.restart();
  await world.idle();
  expect((await table.stored()).people.map(({ name }) => name)).toEqual(['', 'Owl']);
  expect(JSON.stringify(await rowsOf(world, 'set_aside'))).not.toContain(world.fox.id);
  expect(logged(world)).toEqual(['job']);
});

test('doctor reads past its first page of rows', async () => {
  const world = await startWorld();
  await world.store.write(async (db) => {
    await ensureServer(db, world.server.id);
    const rows = Array.from({ length: 1001 }, (_, i) => ({
      guild_id: world.server.id,
      id: `d${i}`,
      number: i,
      state: '',
    }));
    await db.insertInto('drafts').values(rows).execute();
  });
  expect(new Set((await world.store.read(findDamaged)).map(({ id }) => id)).size).toBe(1001);
  expect(await world.services.drafts.find(SET_DRAFT, world.server.id, 'd1')).toBeUndefined();
  expect(logged(world)).toEqual(['draft of a set']);
});
