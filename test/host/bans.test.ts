import { expect, test } from 'vitest';
import { PARTS } from '../../src/community/home/home.ts';
import { addBan, liftBan } from '../../src/community/host/banning.ts';
import { join } from '../../src/matches/play/lobby.ts';
import { DAY, SECOND } from '../../src/platform/clock.ts';
import { digestOf } from '../../src/platform/digest.ts';
import { firstDayOf } from '../../src/records/periods.ts';
import { rebuildRankedRatings } from '../../src/records/ranked/rebuild.ts';
import { seasonAt } from '../../src/records/ranked/seasons/rules.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { homeWorld } from '../home/home-world.ts';
import { begin, newPlayer } from '../ranked/players.ts';
import { playHeist } from '../records/results.ts';
import { lastSeason, placeAt } from '../seasons/support.ts';
import { CupHall } from '../support/cup-hall.ts';
import { FOX, MOTH, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowsOf } from '../support/rows.ts';
import { labelsOf } from '../support/table.ts';
import { friendsIn, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { BANNED, banOf, hostOf, SERVER_BANNED } from './support.ts';

async function elsewhereIn(world) {
  const table = world.table(world.standIn.addChannel(world.standIn.addGuild({})));
  await world.idle();
  return table;
}

test('a banned person is refused everywhere but privacy and forget-me, which does not lift it', async () => {
  const world = await startWorld({ userInstalls: true });
  const { moderator, owl } = world;
  const host = hostOf(world);
  const [here, [inChat]] = [new Visitor(world, moderator), friendsIn(world, [moderator, owl])];
  const lobby = await here.table.lobby([owl]);
  await host.ban(moderator);

  for (const reply of [
    await here.table.ask(moderator, lobby, 'Join'),
    await here.command('settings'),
    await inChat.command('play'),
  ])
    expect([reply.privateTo, reply.content]).toEqual([moderator.id, expect.stringContaining(BANNED)]);
  expect((await here.command('privacy')).content).toContain('I keep your Discord id');
  expect((await world.table().command(owl, 'new', { opponent: moderator.id })).content).toContain(
    'cannot play',
  );
  expect((await here.tap(await here.command('forget-me'), 'yes-forget')).content).toContain('is gone');
  expect(JSON.stringify([await rowsOf(world, 'bans'), await rowsOf(world, 'jobs')])).not.toMatch(
    new RegExp(`Badger|${moderator.id}`),
  );

  await world.restart();
  expect((await here.command('me')).content).toContain(BANNED);
  await host.unban(moderator);
  await here.table.press(moderator, lobby, 'Join');
  await here.table.settled(({ people }) => people.length === 2);
});

test('a ban made while the bot is stopped takes them out of all that they are in, and the others play on', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const match = await world.table().begin([fox, owl, newt]);
  const [lobby, late] = [await elsewhereIn(world), world.table()];
  await lobby.lobby([fox, owl]);
  await late.lobby([newt]);
  const [cup, run] = [new CupHall(world, {}), new CupHall(world, {})];
  await cup.open();
  await cup.join([fox, owl]);
  await run.hall.command(world.moderator, 'run', { start: '2h' });
  await world.idle();
  await run.tap(fox, run.hall.messages().at(-1), 'run-join');
  await world.services.alerts.start({ kind: 'streak', subject: '', user_id: fox.id }, null, 'en');
  expect(await rowsOf(world, 'run_entrants')).toHaveLength(1);

  await world.restart(() => hostOf(world).ban(fox));
  await world.idle();
  const present = async (table) =>
    (await table.stored()).people.filter(({ presence }) => presence !== 'left').map(({ name }) => name);
  expect(await Promise.all([match, lobby].map(present))).toEqual([['Owl', 'Newt'], ['Owl']]);
  expect((await match.stored()).status).toBe('playing');
  expect((await cup.cup()).entrants.map(({ name }) => name)).toEqual(['Owl']);
  expect([await rowsOf(world, 'run_entrants'), await world.services.alerts.of(fox.id)]).toEqual([[], []]);

  // A tap that had passed the gate.
  await world.services.matches.change(late.matchId, null, (before, context) =>
    join(before, { userId: fox.id, name: 'Fox' }, null, context),
  );
  world.clock.advance(10 * SECOND);
  await late.settled(({ people }) => people.length === 1);
});

test('their ranked game goes to the opponent, and their place in the queue goes with its message', async () => {
  const world = await startWorld();
  const host = hostOf(world);
  const [fox, owl, newt] = ['Fox', 'Owl', 'Newt'].map((name) => newPlayer(world, { name }));
  await begin(fox, owl);
  await newt.enter();
  const waiting = newt.screen;
  await host.ban(fox.user);
  await host.ban(newt.user);

  const results = await rowsOf(world, 'ranked_results');
  expect(results.find(({ user_id }) => user_id === owl.user.id).result).toBe('won');
  expect(labelsOf(owl.board)).toContain('Review');
  expect(await world.services.ranked.countWaiting()).toBe(0);
  expect(newt.table.reread(waiting, newt.user)).toBeUndefined();
});

test("a banned server's matches, cups, runs and home stop, and its members play elsewhere", async () => {
  const { world, fox, owl, server, setHome, goTo, posts } = await homeWorld({ off: ['standing', 'heist'] });
  const host = hostOf(world);
  await setHome();
  const match = await world.table().begin([fox, owl]);
  const [cup, run, signUp] = [new CupHall(world, { people: 4 }), world.table(), world.table()];
  await cup.begin();
  await run.command(world.moderator, 'run');
  await signUp.command(world.moderator, 'run', { start: '2h' });
  await world.idle();
  expect((await world.services.matches.openIdsOn(server.id)).length).toBeGreaterThan(2);

  await host.ban(server, 'server');
  await cup.settle();
  expect(await world.services.matches.openIdsOn(server.id)).toEqual([]);
  expect((await match.settled()).board.content).toContain('this server was banned');
  expect((await rowsOf(world, 'player_results')).filter(({ rating }) => rating !== null)).toEqual([]);
  for (const table of [cup.hall, signUp])
    expect(table.messages().some(({ content }) => content.includes('banned this server'))).toBe(true);
  const member = new Visitor(world, fox);
  expect((await member.command('new')).content).toContain(SERVER_BANNED);
  expect((await member.tap(await member.command('forget-me'), 'yes-forget')).content).toContain('is gone');
  expect(labelsOf(await (await elsewhereIn(world)).lobby([owl]))).toContain('Join');
  await goTo(1);
  expect(posts()).toEqual([]);

  await host.unban(server);
  await goTo(2);
  expect(posts()).toEqual(['daily']);
});

test("a banned server's weekly cup is left out until the ban is lifted", async () => {
  const world = await startWorld();
  const [host, cups] = [hostOf(world), new CupHall(world, {})];
  const channelId = cups.hall.channel.id;
  await world.services.homes.configure(world.server.id, (home) => ({ ...home, channelId, off: [...PARTS] }));
  await cups.open({ start: '2h', weekly: true });
  async function aWeekLater() {
    await cups.hall.command(world.fox, 'privacy');
    await cups.settle(1);
    world.clock.advance(7 * DAY);
    await cups.settle();
    return world.services.cups.openIn(channelId);
  }
  await host.ban(world.server, 'server');
  expect(await aWeekLater()).toBeNull();
  await host.unban(world.server);
  expect((await aWeekLater()).status).toBe('sign-up');
});

test("a server's purge does not lift its ban", async () => {
  const maker = await openMatchMaker();
  await maker.win([FOX, OWL]);
  await addBan(maker.store, banOf({ id: 'home' }, 'server'));
  await maker.startJobs(() => false);
  for (let day = 0; day <= 31; day++) {
    maker.clock.advance(DAY);
    await maker.jobs.work.whenIdle();
  }
  await maker.bans.load();
  expect([await rowsOf(maker, 'guilds'), maker.bans.hasServer('home')]).toEqual([[], true]);
});

test('a person leaves every leaderboard, whose ranks close up, through a rebuild, and comes back', async () => {
  const maker = await openMatchMaker();
  const { store, records } = maker;
  await maker.share('home', 'Home');
  for (const users of [
    [FOX, OWL],
    [FOX, OWL],
    [OWL, NEWT],
  ])
    await maker.win(users);
  await maker.coop([FOX], { strips: 5 });
  await maker.coop([FOX, OWL], { strips: 3 });
  const season = seasonAt(lastSeason(maker));
  for (const [user, rating] of [
    [FOX, 1400],
    [OWL, 1200],
    [MOTH, 1000],
  ]) {
    await records.sharedNames.setShared(user.id, true);
    await placeAt(maker, user, rating, lastSeason(maker));
  }
  const lines = (rows) => rows.map(({ rank, name }) => `${rank} ${name}`);
  async function shown() {
    const ranked = await records.ranked.leaderboard(
      { scope: 'all', page: 1 },
      { serverId: 'home', userId: OWL.id },
    );
    const { leaders, place } = await records.seasons.closing(OWL.id, season, 'home');
    return {
      wins: await maker.standings('wins', { scope: 'all', viewer: OWL }),
      teams: (await maker.leaderboard('teams', { scope: 'all' })).rows.map(
        ({ rank, names }) => `${rank} ${names}`,
      ),
      ranked: [...lines(ranked.rows), ranked.total],
      season: [...lines(leaders), place.rank, place.of],
    };
  }
  const before = await shown();
  expect(before.ranked).toEqual(['1 Fox', '2 Owl', '3 Moth', 3]);
  const without = {
    wins: ['1 Owl 1', '2 Newt 0'],
    teams: ['1 Owl'],
    ranked: ['1 Owl', '2 Moth', 2],
    season: ['1 Owl', '2 Moth', 1, 2],
  };

  await addBan(store, banOf(FOX));
  expect(await shown()).toEqual(without);
  await rebuildRecords(store);
  await rebuildRankedRatings(store);
  await records.setHidden('home', FOX.id, false);
  expect(await shown()).toEqual(without);
  await liftBan(store, digestOf(FOX.id));
  expect(await shown()).toEqual(before);

  await addBan(store, banOf(FOX));
  await maker.accounts.forget(FOX.id);
  expect(await shown()).toEqual(without);
});

test('a server leaves the shared leaderboards, heists and expeditions, and comes back', async () => {
  const maker = await openMatchMaker();
  const week = firstDayOf('week', maker.clock.now());
  for (const [serverId, strips] of Object.entries({ rude: 3, home: 2 })) {
    await playHeist(maker, { serverId, strips, week });
    await maker.win([FOX, OWL], { serverId });
    await maker.share(serverId, serverId);
  }
  const shown = () =>
    Promise.all(
      [
        ['wins', 'all'],
        ['heists', 'week'],
        ['heists', 'month'],
      ].map(async ([board, period]) =>
        (await maker.leaderboard(board, { scope: 'all', period })).rows.map(
          ({ rank, server }) => `${rank} ${server}`,
        ),
      ),
    );
  const before = await shown();
  expect(before[2]).toEqual(['1 rude', '2 home']);
  await addBan(maker.store, banOf({ id: 'rude' }, 'server'));
  expect(await shown()).toEqual([['1 home', '2 home'], ['1 home'], ['1 home']]);
  await liftBan(maker.store, digestOf('rude'));
  expect(await shown()).toEqual(before);
});
