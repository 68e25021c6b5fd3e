import { expect, test } from 'vitest';
import { CHALLENGE_IN_THREAD } from '../../src/bot/features/lobby/buttons.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { DAY, MINUTE } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';
import { challenge, follow, forget, isStored, namesIn, pass, takePings, tap, threadsOf } from './helpers.ts';

test('a challenge pings once, also across a restart, and only its opponent can start it', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const { table, message } = await challenge(world, fox, owl);
  expect(labelsOf(message).slice(0, 2)).toEqual(['Accept', 'Decline']);
  await world.restart();
  await table.command(fox, 'board');
  const { board } = await table.settled((_, { messageId }) => messageId !== message.id);
  expect(takePings(world)).toEqual(['Owl']);

  for (const [user, verb, reason] of [
    [newt, 'accept', 'for somebody else'],
    [newt, 'decline', 'for somebody else'],
    [newt, 'join', 'for somebody else'],
    [owl, 'withdraw', 'Only somebody who sent'],
    [fox, 'accept', 'waiting for those'],
    [fox, 'start', 'waiting for those'],
    [fox, 'open-to-all', 'waiting for those'],
  ]) {
    const click = await world.standIn.clickPlanted(user, board, `${verb}:${table.matchId}`);
    expect((await click.reply()).content, verb).toContain(reason);
  }
  const { match } = await tap(table, owl, board, 'Accept');
  expect([match.status, namesIn(match), match.game.seats.length]).toEqual(['playing', ['Fox', 'Owl'], 2]);
  expect(takePings(world)).toEqual(['Fox']);
  expect(table.messages()).toHaveLength(1);
});

test('a bot or oneself is refused in words, with a way on', async () => {
  const world = await startWorld();
  const table = world.table();
  for (const [opponent, reason] of [
    [world.fox, 'cannot challenge yourself'],
    [world.standIn.bot, 'A bot cannot accept'],
    [world.standIn.addUser({ name: 'Robot', bot: true }), 'A bot cannot accept'],
  ]) {
    const reply = await table.command(world.fox, 'new', { opponent: opponent.id });
    expect(reply.content).toContain(reason);
    expect([reply.privateTo, labelsOf(reply)]).toEqual([world.fox.id, ['Open a lobby']]);
  }
  expect(table.messages()).toEqual([]);
});

test('it expires, and frees the channel', async () => {
  const world = await startWorld();
  const { table, message } = await challenge(world, world.fox, world.owl);
  await pass(world, 10 * MINUTE);
  expect(table.reread(message).content).toContain('not answered in time');
  expect((await table.ask(world.owl, table.reread(message), 'Open a lobby')).content).toContain(
    '**Owl** (host)',
  );
});

test('the options reach a challenge in a thread, and one that was a sprint in co-op', async () => {
  const world = await startWorld();
  const { fox, owl, newt } = world;
  const table = world.table();
  await table.lobby([newt]);
  const options = { opponent: owl.id, format: 'sprint', mode: 'coop', pace: 'relaxed', seats: 4 };
  const offer = await table.ask(fox, await table.command(fox, 'new', options), 'Open classic');
  expect(takePings(world)).toEqual([]);
  await tap(table, fox, offer, 'Play in a new thread');
  expect(takePings(world)).toEqual(['Owl']);

  const [thread] = threadsOf(table);
  const { match } = await tap(thread, owl, await follow(thread), 'Accept');
  expect(match.options).toMatchObject({ format: 'classic', mode: 'coop', pace: 'relaxed' });
  expect(match.game.seats.filter(({ userId }) => userId === null)).toHaveLength(2);
});

test('the longest challenge fits in a button', () => {
  const options = {
    ...DEFAULT_OPTIONS,
    mode: 'coop',
    pace: 'relaxed',
    recycle: false,
    strips: 'patterned',
    speed: 'instant',
  };
  expect(CHALLENGE_IN_THREAD.id('9'.repeat(20), options).length).toBeLessThanOrEqual(100);
});

/** Challenges in a new channel, ends that with `label`, and says whether it pinged. The message must say the same. */
async function pings(world, from, to, label = 'Withdraw') {
  const { table, message } = await challenge(world, from, to);
  const didPing = takePings(world).includes(to.name);
  expect(message.content.includes('No ping was sent')).toBe(!didPing);
  if (label) await tap(table, label === 'Withdraw' ? from : to, message, label);
  takePings(world);
  return didPing;
}

test('withdrawn or ignored challenges ping ever more rarely, until one is accepted', async () => {
  const world = await startWorld();
  const { fox, owl } = world;
  expect([await pings(world, fox, owl, null), await pings(world, fox, owl)]).toEqual([true, false]);
  const daily = [];
  for (let day = 1; day <= 4; day++) {
    await pass(world, DAY);
    daily.push(await pings(world, fox, owl));
  }
  expect(daily).toEqual([true, false, true, false]);
  expect([await pings(world, fox, owl, 'Accept'), await pings(world, fox, owl)]).toEqual([false, true]);
});

test('nobody is pinged after a Decline, with pings off, or by a fourth person in a day', async () => {
  const world = await startWorld();
  const { fox, owl, newt, moth, moderator } = world;
  expect(await pings(world, fox, owl, 'Decline')).toBe(true);
  await pass(world, 29 * DAY);
  expect(await pings(world, fox, owl)).toBe(false);

  await world.table().command(newt, 'pings', { enabled: false });
  expect(await pings(world, fox, newt)).toBe(false);

  const crowd = [];
  for (const user of [fox, owl, newt, moderator]) crowd.push(await pings(world, user, moth));
  expect(crowd).toEqual([true, true, true, false]);
});

test('challenges in two channels at once ping once', async () => {
  const world = await startWorld();
  await Promise.all([1, 2].map(() => challenge(world, world.fox, world.owl)));
  expect(takePings(world)).toEqual(['Owl']);
});

test("an invitation does not use up the invitee's limit, but accepting needs room", async () => {
  const world = await startWorld({ limits: { perPerson: 1, perServer: 100 } });
  const { table, message } = await challenge(world, world.fox, world.owl);
  expect(labelsOf(await world.table().lobby([world.owl]))).toContain('Join');
  expect((await table.ask(world.owl, message, 'Accept')).content).toContain('as many open matches');
});

test('forget-me covers open, declined and withdrawn invitations', async () => {
  const world = await startWorld();
  const { fox, owl, newt, moth } = world;
  await pings(world, newt, owl, 'Decline');
  await pings(world, moth, owl);
  const { table, message } = await challenge(world, fox, owl);
  expect(await isStored(world, owl)).toBe(true);
  await forget(world, owl);
  expect(await isStored(world, owl)).toBe(false);
  expect(table.reread(message).content).toContain('it was declined');
});
