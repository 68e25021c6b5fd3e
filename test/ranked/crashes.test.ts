import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { rankedOf } from '../../src/matches/match.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { buttonWith } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { begin, newPlayer, pair, pass } from './players.ts';

async function twoPlayers() {
  const world = await startWorld();
  return { world, fox: newPlayer(world), owl: newPlayer(world) };
}

/** Leaves the database as a kill during `tap` would: its note stays, and these writes never happen. */
async function crashDuring(world, tap, ...lostWrites) {
  const writes = ["delete on jobs when old.type = 'finish-ranked-tap'", ...lostWrites];
  const run = (statement) => world.store.write((db) => sql.raw(statement).execute(db));
  for (const [i, write] of writes.entries())
    await run(`create trigger lost_${i} before ${write} begin select raise(ignore); end`);
  await tap();
  await world.idle();
  for (const i of writes.keys()) await run(`drop trigger lost_${i}`);
  await world.restart(() => world.clock.advance(5 * SECOND));
  await pass(world, 2);
}

/** A tap whose answer never reaches Discord. */
async function tapInVain(player, verb) {
  const { standIn } = player.world;
  const fault = standIn.faults.add({ status: 404, code: 10062, path: /callback$/, times: 10 });
  standIn.click(player.user, player.screen, verb).catch(() => {});
  await expect.poll(() => fault.hits).toBeGreaterThan(0);
  await player.world.idle();
  fault.remove();
}

const statusOf = async ({ world, user }) => (await world.services.ranked.statusOf(user.id)).type;
const NO_PLACE = 'insert on ranked_places';

test('somebody who was told that they are waiting gets their place, and then a game', async () => {
  const { world, fox, owl } = await twoPlayers();
  await crashDuring(world, () => fox.enter(), NO_PLACE);
  expect(await statusOf(fox)).toBe('waiting');
  await owl.enter();
  expect(fox.messages).toHaveLength(1);
  expect(buttonWith(fox.screen, 'give-up')).toBeDefined();
});

test('an offer of a rematch that was shown is made, and the opponent is told', async () => {
  const { world, fox, owl } = await twoPlayers();
  await begin(fox, owl);
  await fox.resign();
  await crashDuring(world, () => fox.tap(fox.board, 'ranked-rematch'), NO_PLACE);
  expect(await statusOf(fox)).toBe('offering');
  expect(owl.board.content).toContain('wants a rematch');
});

test('a tap that was done changes nothing more', async () => {
  const { world, fox, owl } = await twoPlayers();
  await crashDuring(world, () => pair(fox, owl));
  for (const player of [fox, owl]) {
    expect(await statusOf(player)).toBe('playing');
    expect(player.messages.map((message) => Boolean(buttonWith(message, 'give-up')))).toEqual([true]);
  }
});

test('somebody who has left the queue is told so', async () => {
  const { world, fox } = await twoPlayers();
  await fox.enter();
  await crashDuring(world, () => tapInVain(fox, 'ranked-leave'));
  expect(await statusOf(fox)).toBe('free');
  expect(fox.screen.content).toContain('You have left the queue');
});

test('a game against a computer takes the place of the waiting message, and only then runs a clock', async () => {
  const { world, fox } = await twoPlayers();
  await fox.enter();
  await crashDuring(world, async () => {
    await tapInVain(fox, 'ranked-computer');
    expect((await fox.match()).timer.clock.startedAt).toBeNull();
  });
  expect(fox.messages).toHaveLength(1);
  expect(buttonWith(fox.screen, 'play')).toBeDefined();
  expect((await fox.match()).timer.clock.startedAt).not.toBeNull();
});

test('nobody is a no-show in a game that an outage interrupted', async () => {
  const { world, fox, owl } = await twoPlayers();
  const [first] = await pair(fox, owl);
  await world.restart(() => world.clock.advance(60 * SECOND));
  await pass(world, 50);
  const match = await first.match();
  expect([match.status, rankedOf(match).noShow]).toEqual(['closed', undefined]);
  expect(await statusOf(first)).toBe('free');
});
