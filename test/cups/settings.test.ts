import { describe, expect, test } from 'vitest';
import { championOf } from '../../src/community/cups/cup.ts';
import { PARTS } from '../../src/community/home/home.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { idsOf, startHall } from './set-up.ts';

describe("the champion's role", () => {
  async function withRole(options = {}, permissions = ['ManageRoles']) {
    const cups = await startHall({ people: 8 });
    const { standIn, world, hall, moderator } = cups;
    const role = standIn.addRole(world.server, 'Champion', options);
    standIn.grantPermissions(world.server, permissions);
    await world.idle();
    const reply = await hall.command(moderator, 'settings', { champion: role.id });
    async function holdCup(users) {
      cups.users = users;
      await cups.begin({ system: 'knockout' });
      await cups.settleRound();
      return championOf(await cups.cup());
    }
    return {
      cups,
      role,
      reply,
      holdCup,
      users: cups.users,
      holders: () => idsOf(standIn.roleHolders(world.server, role)),
    };
  }

  test('passes from champion to champion, and is taken from one who is forgotten', async () => {
    const { cups, role, users, holdCup, holders } = await withRole();
    const first = await holdCup(users.slice(0, 4));
    expect([holders(), cups.message.content]).toEqual([
      [first],
      expect.stringContaining(`<@&${role.id}> passes`),
    ]);
    await cups.world.restart();
    const second = await holdCup(users.slice(4));
    expect(holders()).toEqual([second]);

    await cups.forget(users.find(({ id }) => id === second));
    expect(holders()).toEqual([]);
    const { latest, famous } = await cups.world.services.records.hallOfFame(cups.world.server.id);
    expect([latest.map(({ userId }) => userId), famous.length]).toEqual([[first], 1]);
    await cups.world.services.records.setHidden(cups.world.server.id, first, true);
    expect((await cups.world.services.records.hallOfFame(cups.world.server.id)).latest).toEqual([]);
  });

  test('stays with the last champion when a computer wins a small cup', async () => {
    const { cups, users, holdCup, holders } = await withRole();
    const champion = await holdCup(users.slice(0, 4));
    cups.users = users.slice(4, 6);
    await cups.begin({ system: 'knockout' });
    const [final] = await cups.tables();
    await new MatchMaker(cups.world).end({ id: final.matchId }, { banked: [0, 0, 1, 0, 0] });
    await cups.world.restart();
    await cups.settle();
    expect([holders(), cups.message.content]).toEqual([
      [champion],
      expect.stringContaining('Sunny wins the cup'),
    ]);
  });

  test.each([
    [{}, [], 'without the **Manage Roles** permission'],
    [{ aboveBot: true }, undefined, 'above my own role'],
    [{ managed: true }, undefined, 'belongs to an app'],
    [{ permissions: ['BanMembers'] }, undefined, "moderators' permissions"],
  ])('%j, with %j, is refused when it is set', async (options, permissions, why) => {
    const { cups, reply } = await withRole(options, permissions);
    expect(reply.content).toContain(why);
    expect((await cups.world.services.servers.settings(cups.world.server.id)).championRoleId).toBeNull();
  });

  test('if it can no longer be given, the podium says why', async () => {
    const { cups, role, users, holdCup, holders } = await withRole();
    cups.standIn.moveRole(cups.world.server, role, { aboveBot: true });
    await holdCup(users.slice(0, 4));
    expect([holders(), cups.message.content]).toEqual([[], expect.stringContaining('above my own role')]);
  });
});

describe('a weekly cup', () => {
  /** Fridays at 20:00 in Budapest, where the clocks go forward on 31 March. The first has been called off. */
  async function weekly() {
    const cups = await startHall({ clock: new ManualClock(Date.UTC(2030, 2, 26, 12)) });
    const { world, hall } = cups;
    const { homes } = world.services;
    await homes.configure(world.server.id, (home) => ({
      ...home,
      channelId: hall.channel.id,
      zone: 'Europe/Budapest',
      off: [...PARTS],
    }));
    await cups.open({ name: 'Friday Frogs', start: 'fri 20:00', weekly: true, system: 'knockout' });
    await cups.manage(':call-off', 'yes-cup-do');
    async function goTo(...date) {
      world.clock.advance(Date.UTC(2030, ...date) - world.clock.now());
      await cups.settle();
      return world.services.cups.openIn(hall.channel.id);
    }
    return { cups, world, hall, goTo };
  }

  test('opens a day ahead, once, at the same time of day after the clocks change', async () => {
    const { cups, world, goTo } = await weekly();
    expect(await goTo(3, 4, 17)).toBeNull();
    await world.restart();
    expect(await goTo(3, 4, 18)).toMatchObject({
      name: 'Friday Frogs',
      system: 'knockout',
      startsAt: Date.UTC(2030, 3, 5, 18),
    });
    await world.restart();
    await cups.settle();
    expect(cups.messages.filter(({ content }) => content.includes('every week'))).toHaveLength(1);
  });

  test('is held for two', async () => {
    const { cups, world, goTo } = await weekly();
    cups.cupId = (await goTo(3, 4, 18)).id;
    await cups.join([world.fox, world.owl]);
    await cups.waitForTimer();
    await cups.waitForTimer();
    expect((await cups.tables()).map(({ users }) => users.length)).toEqual([2]);
  });

  test('is left out after downtime and on a quiet server, and comes back with a tap', async () => {
    const { cups, world, hall, goTo } = await weekly();
    await world.restart(() => world.clock.advance(10 * DAY + 6 * HOUR));
    expect(await goTo(3, 5, 19)).toBeNull();
    expect(await goTo(3, 11, 18)).toBeNull();
    await hall.command(cups.moderator, 'help');
    await world.idle();
    expect(await goTo(3, 18, 18)).toMatchObject({ startsAt: Date.UTC(2030, 3, 19, 18) });
  });

  test('names missing permissions instead of opening a sign-up', async () => {
    const { cups, hall, goTo } = await weekly();
    cups.standIn.denyPermissions(hall.channel, ['CreatePublicThreads']);
    await cups.world.idle();
    expect(await goTo(3, 4, 18)).toBeNull();
    expect(hall.messages().at(-1).content).toMatch(/no cup this week.*Create Public Threads/s);
  });

  test('is stopped from the settings, and cannot be opened outside the home', async () => {
    const { cups, world, hall, goTo } = await weekly();
    const { moderator } = cups;
    expect((await world.table().command(moderator, 'cup', { start: '2h', weekly: true })).content).toContain(
      `<#${hall.channel.id}>`,
    );
    let screen = await cups.tap(moderator, await hall.command(moderator, 'settings'), 'cup-settings');
    expect(screen.content).toContain('Friday Frogs');
    for (const id of ['cup-weekly-stop', 'yes-cup-weekly-stop'])
      screen = await cups.tap(moderator, screen, id);
    expect([screen.content, await goTo(3, 4, 18)]).toEqual([
      expect.stringContaining('**Weekly cup:** none'),
      null,
    ]);
  });
});
