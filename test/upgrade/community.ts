import { expect } from 'vitest';
import { isOpen } from '../../src/matches/match.ts';
import { readLog } from '../../src/matches/queries/matches.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { follow, listOf } from '../alerts/helpers.ts';
import { BANNED, hostOf } from '../host/support.ts';
import { BARRED, Moderator } from '../moderation/support.ts';
import { votersOf, wholeLine } from '../runs/proposing.ts';
import { runIn } from '../runs/voting.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';

const NAMES = ['Heron', 'Crane', 'Stork', 'Egret', 'Weasel', 'Ferret'];

/**
 * On a server of its own: an open run with backed plans and a follower, a sign-up, a bar, their deeds, and a ban. Gives
 * the facts that the upgrade test needs.
 */
export async function gatherCommunity(world) {
  const { standIn, moderator, services } = world;
  const users = NAMES.map((name) => standIn.addUser({ name }));
  const [author, backer, rival, follower, barred, banned] = users;
  const server = standIn.addGuild({});
  const [table, hall] = [0, 1].map(() => world.table(standIn.addChannel(server)));
  await world.idle();

  await runIn(world, table, { vote: 43_200 }, 'moderator');
  const { post, back } = votersOf(world, table);
  const line = wholeLine((await table.stored()).game.position, ['1:n']);
  await post(author, line, { text: 'Straight up' });
  await post(rival, ['1:ne']);
  await back(backer, 1);
  await world.catchUp();
  await follow(table, follower);

  await hall.command(moderator, 'run', { start: '2h' });
  await world.idle();
  const [signUp] = hall.messages();
  await new Visitor(world, backer, hall).tap(signUp, 'run-join');
  const keeper = new Moderator(world, moderator, hall);
  await keeper.bar(barred);
  await hostOf(world).ban(banned);
  return {
    users,
    moderator,
    serverId: server.id,
    channelIds: [table.channel.id, hall.channel.id],
    matchId: table.matchId,
    line,
    proposals: (await table.stored()).run.proposals,
    backId: buttonWith(table.messages().at(-1), 'run-back').custom_id,
    joinId: buttonWith(signUp, 'run-join').custom_id,
    startsAt: (await services.signUps.openIn(hall.channel.id)).startsAt,
    deeds: await keeper.deeds(),
  };
}

/** To be called before the bot starts. */
export function restoreCommunity(world, { users, moderator, serverId, channelIds, matchId }) {
  const { standIn } = world;
  const server = standIn.addGuild({ id: serverId });
  const [table, hall] = channelIds.map((id) => world.table(standIn.addChannel(server, { id })));
  table.matchId = matchId;
  return {
    table,
    hall,
    users: users.map((user) => standIn.addUser(user)),
    keeper: new Moderator(world, standIn.addUser({ ...moderator, moderator: true }), hall),
  };
}

/** It lets no time pass. */
export async function expectCommunityIntact({ table, hall, users, keeper }, facts) {
  const { world } = table;
  const [author, , rival, follower, barred, banned] = users;
  expect((await table.stored()).run.proposals).toEqual(facts.proposals);
  expect(facts.proposals.map(({ backers }) => backers)).toEqual([2, 1]);
  expect((await listOf(hall, follower)).content).toMatch(new RegExp(`🔔.*${table.channel.id}`));
  expect((await hall.command(barred, 'me')).content).toContain(BARRED);
  expect((await world.table().command(banned, 'me')).content).toContain(BANNED);
  expect(await keeper.deeds()).toEqual(facts.deeds);
  expect(await world.services.signUps.openIn(hall.channel.id)).toMatchObject({ startsAt: facts.startsAt });

  // The posted button is that of the newest plan.
  const inRun = new Visitor(world, rival, table);
  expect((await inRun.clickPlanted(await inRun.command('rules'), facts.backId)).content).toContain(
    'You back plan 2',
  );
  const inHall = new Visitor(world, author, hall);
  expect((await inHall.clickPlanted(await inHall.command('rules'), facts.joinId)).content).toContain(
    'You are in',
  );
}

/** The majority's plan is played, the sign-up is called, and so is the follower. */
export async function expectCommunityToGoOn({ table, hall, users }, { line, startsAt }) {
  const { world } = table;
  const { clock, standIn, services } = world;
  const [author, backer, , follower] = users;
  const pings = (user) => standIn.notifications.filter(({ userId }) => userId === user.id).length;
  clock.advance(Math.max(0, startsAt - clock.now()));
  await world.idle();
  // A ballot whose deadline was skipped gets a little more time, so there is a step more than there are moves.
  for (let step = 0; step <= line.length; step++) {
    clock.advance(MINUTE);
    await world.idle();
  }
  const { actions } = await world.store.read((db) => readLog(db, table.matchId));
  expect(actions.slice(0, line.length).map(({ action }) => action)).toEqual(line);
  expect(isOpen(await services.matches.openIn(hall.channel.id))).toBe(true);
  expect([author, backer, follower].map(pings)).toEqual([1, 1, 1]);
}
