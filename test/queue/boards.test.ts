import { expect, test } from 'vitest';
import { FIRST_MOVE_TIME } from '../../src/matches/play/first-moves.ts';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

/** Two people on different servers, who were queued with a private message each just before a restart. */
async function paired(meanwhile = (_world) => {}) {
  const world = await startWorld();
  const { standIn, services, clock, requests } = world;
  const players = [];
  for (const [user, server, language] of [
    [world.fox, world.server, 'en'],
    [world.owl, standIn.addGuild(), 'hu'],
  ]) {
    const table = world.table(standIn.addChannel(server));
    const message = await table.command(user, 'privacy');
    await world.idle();
    const token = requests.findLast(({ path }) => path.endsWith('/callback')).path.split('/')[3];
    const application = requests.find(({ path }) => /^\/applications\/\d/.test(path)).path.split('/')[2];
    const route = `/webhooks/${application}/${token}/messages/@original`;
    await services.records.sharedNames.setShared(user.id, true);
    await services.ranked.join({
      user: { userId: user.id, name: user.name },
      place: { serverId: server.id, channelId: table.channel.id },
      language,
      token: { route, expiresAt: clock.now() + 14 * MINUTE },
      messageId: message.id,
    });
    players.push({
      user,
      shown: () => table.reread(message, user),
      status: () => services.ranked.statusOf(user.id),
    });
  }
  meanwhile(world);
  await world.catchUp();
  await world.idle();
  const { matchId } = await players[0].status();
  const stored = () => services.matches.find(matchId);
  const [first, second] = (await stored()).game.seats.map(({ userId }) =>
    players.find(({ user }) => user.id === userId),
  );
  async function pass(ms) {
    for (let left = ms; left > 0; left -= SECOND) {
      clock.advance(SECOND);
      await world.idle();
    }
  }
  return { world, players, first, second, stored, pass };
}

test('each waiting message becomes its own board, in its own language', async () => {
  const { players, first } = await paired();
  const [fox, owl] = players.map(({ shown }) => shown());
  expect([fox.attachments.length, owl.attachments.length]).toEqual([1, 1]);
  expect(JSON.stringify(fox.components)).toContain('Help');
  expect(JSON.stringify(owl.components)).toContain('Súgó');
  expect(movesOn(first.shown()).length).toBeGreaterThan(0);
});

async function movePawnAndWizard(world, { user, shown }) {
  for (let moves = 0; moves < 2; moves++) {
    await world.standIn.click(user, shown(), movesOn(shown())[0].custom_id);
    await world.idle();
  }
}

test('the game is void half a minute after somebody should have moved, and only they wait', async () => {
  const { world, first, second, stored, pass } = await paired();
  await movePawnAndWizard(world, first);
  await pass(FIRST_MOVE_TIME - SECOND);
  expect((await stored()).status).toBe('playing');
  await pass(4 * SECOND);
  expect((await stored()).stopReason).toBe('no-first-move');
  expect([(await first.status()).type, (await second.status()).type]).toEqual(['free', 'barred']);
  for (const { shown } of [first, second]) expect(movesOn(shown())).toEqual([]);
});

test('nobody waits for a game whose boards never showed', async () => {
  const { players, stored, pass } = await paired(({ standIn }) => standIn.faults.expireTokens());
  await pass(FIRST_MOVE_TIME + 10 * SECOND);
  expect((await stored()).stopReason).toBe('no-first-move');
  for (const { status } of players) expect(await status()).toEqual({ type: 'free' });
});

test('somebody who has seen the deal waits, even if their board can no longer be edited', async () => {
  const { world, first, second, pass } = await paired();
  world.standIn.faults.expireTokens();
  await movePawnAndWizard(world, first);
  await pass(FIRST_MOVE_TIME + 10 * SECOND);
  expect([(await first.status()).type, (await second.status()).type]).toEqual(['free', 'barred']);
});
