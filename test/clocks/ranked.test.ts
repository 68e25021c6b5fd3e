import { expect, test } from 'vitest';
import { awaitedPerson, personIn, rankedOf } from '../../src/matches/match.ts';
import { outcomeOf } from '../../src/matches/outcome.ts';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { begin, newPlayer, pair, playOn } from '../ranked/players.ts';
import { startWorld } from '../support/world.ts';
import { wait } from './support.ts';

/** A ranked game that counts, in which `mover` is to act. */
async function setUp() {
  const world = await startWorld();
  const players = await begin(newPlayer(world), newPlayer(world));
  const { userId } = awaitedPerson(await players[0].match());
  const [mover, waiter] = players[0].user.id === userId ? players : players.toReversed();
  const handOver = () => playOn(players, (match) => awaitedPerson(match)?.userId === waiter.user.id);
  return { world, mover, waiter, handOver };
}

const tokenOf = async ({ world, user }) => {
  const rows = await world.store.read((db) => db.selectFrom('boards').selectAll().execute());
  return JSON.parse(rows.find(({ viewer_id }) => viewer_id === user.id).token).route.split('/')[3];
};

test('a first move has 30 s, and missing it voids the game', async () => {
  const world = await startWorld();
  const [first] = await pair(newPlayer(world), newPlayer(world));
  await wait(world, 31);
  expect((await first.match()).status).toBe('playing');
  await wait(world, 1);
  const match = await first.match();
  expect([outcomeOf(match).ending, rankedOf(match).noShow]).toEqual([
    'void',
    personIn(match, first.user.id).colour,
  ]);
});

test.each([
  ['covered by Help', ({ waiter }) => waiter.tap(waiter.board, 'help')],
  [
    'gone',
    async ({ world, waiter }) =>
      world.standIn.faults.add({
        status: 404,
        code: 10008,
        path: new RegExp(await tokenOf(waiter)),
        times: 100,
      }),
  ],
])('somebody whose only board is %s still loses on time, and it is rated', async (_how, hide) => {
  const game = await setUp();
  const { world, mover, waiter, handOver } = game;
  await hide(game);
  await handOver();
  await wait(world, 150);
  const changes = await world.services.records.ranked.changes((await mover.match()).id);
  expect(changes.find(({ userId }) => userId === waiter.user.id).result).toBe('lost');
  expect(mover.board.content).toMatch(/ran out of time/);
});

test("a limit on one player's board stops only their clock, and voids the game if it lasts", async () => {
  const { world, mover, waiter, handOver } = await setUp();
  const path = new RegExp(await tokenOf(waiter));
  world.standIn.faults.add({ status: 429, retryAfterMs: 10 * MINUTE, path, times: 100 });
  await handOver();
  await wait(world, 170);
  expect((await mover.match()).timer.clock.startedAt).toBeNull();
  await wait(world, 20);
  expect(outcomeOf(await mover.match()).ending).toBe('void');
});

test.each([
  [30 * SECOND, 'out-of-time'],
  [HOUR, 'void'],
])('after an outage of %i ms, a game that nobody returns to ends as %s', async (ms, ending) => {
  const { world, mover } = await setUp();
  await world.restart(() => world.clock.advance(ms));
  await wait(world, 115);
  expect((await mover.match()).status).toBe('playing');
  await wait(world, 40);
  expect(outcomeOf(await mover.match()).ending).toBe(ending);
});
