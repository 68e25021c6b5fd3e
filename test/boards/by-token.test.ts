import { expect, test } from 'vitest';
import { makeAction } from '../../src/engine/action.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { awaitedPerson, NO_SERVER } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { newLobby, start } from '../../src/matches/play/lobby.ts';
import { DAY, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { rowsOf } from '../support/rows.ts';
import { labelsOf, movesOn } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** Fox against a computer, in nobody's records and with no timer, waiting for Fox. */
async function setUp({ isPrivate }) {
  const world = await startWorld({ computerDelayMs: SECOND, limits: { perPerson: 1, perServer: 1 } });
  const fox = new Visitor(world, world.fox);
  const { table } = fox;
  const place = { serverId: world.server.id, channelId: table.channel.id };
  const user = { userId: world.fox.id, name: 'Fox' };
  const options = { ...DEFAULT_OPTIONS, seats: 2, computers: 'easy' };
  const { match } = await world.services.matches.open(
    { ...place, reach: 'token', viewerId: isPrivate ? user.userId : null },
    user.userId,
    (context) => ({
      ...start(
        newLobby({ ...place, serverId: NO_SERVER }, user, options, context),
        user.userId,
        false,
        context,
      ),
      isUntimed: true,
    }),
  );
  table.matchId = match.id;
  await world.restart();

  async function letComputerPlay() {
    while (!awaitedPerson(await table.stored())) {
      await world.clock.advance(2 * SECOND);
      await world.idle();
    }
  }
  await letComputerPlay();
  // A tap on any old copy of a private board brings that copy up to date.
  const first = isPrivate
    ? await fox.clickPlanted(
        await fox.command('rules'),
        `play:${match.id}:0:${makeAction(legalActions((await table.stored()).game.position)[0])}`,
      )
    : await fox.command('board');
  await world.idle();
  const board = () => table.reread(first, world.fox);
  async function handOver() {
    while (awaitedPerson(await table.stored())) await fox.click(board(), movesOn(board())[0].custom_id);
  }
  const isCurrent = async () =>
    movesOn(board())[0]?.custom_id.startsWith(`play:${match.id}:${(await table.stored()).version}:`) ?? false;
  const tokens = async () => (await rowsOf(world, 'boards')).flatMap(({ token }) => token ?? []);
  return { world, fox, table, board, handOver, letComputerPlay, isCurrent, tokens };
}

test("a computer's moves are edited in by a token that outlives a restart, and the bot posts nothing", async () => {
  const { world, fox, table, board, handOver, letComputerPlay, isCurrent } = await setUp({
    isPrivate: false,
  });
  expect(board().content).not.toContain('<t:');
  expect((await table.command(world.owl, 'new')).content).toContain('already');
  await handOver();
  expect(await isCurrent()).toBe(false);
  await world.restart();
  await letComputerPlay();
  expect(await isCurrent()).toBe(true);

  const refusal = await new Visitor(world, world.owl, table).click(board(), movesOn(board())[0].custom_id);
  expect(refusal.id).not.toBe(board().id);
  await table.press(world.fox, await fox.command('end'), 'Yes, end it');
  await world.idle();
  expect(labelsOf(board())).toContain('Rematch');
  expect(table.messages().map(({ id }) => id)).toEqual([board().id]);
  expect(world.requests.filter(({ path }) => path.includes(table.channel.id))).toEqual([]);
  expect(await rowsOf(world, 'match_order')).toEqual([]);
  expect((await rowsOf(world, 'guilds')).map(({ id }) => id)).not.toContain(NO_SERVER);
});

test('an expired token is dropped unused, nobody runs out of time, and the next tap catches up', async () => {
  const { world, fox, table, board, handOver, letComputerPlay, isCurrent, tokens } = await setUp({
    isPrivate: true,
  });
  const [{ custom_id: oldMove }] = movesOn(board());
  await handOver();
  expect(await tokens()).toHaveLength(1);
  await world.restart(() => world.clock.advance(15 * MINUTE));
  const before = world.requests.length;
  await letComputerPlay();
  expect(await tokens()).toEqual([]);
  expect(world.requests.slice(before).filter(({ path }) => path.includes('/webhooks/'))).toEqual([]);

  const { revision } = await table.stored();
  await world.clock.advance(DAY);
  await world.idle();
  expect((await table.stored()).revision).toBe(revision);
  await fox.clickPlanted(board(), oldMove);
  expect(await isCurrent()).toBe(true);
});

test('a private board takes only its viewer, and leaves the channel and the limits free', async () => {
  const { world, table, board, isCurrent } = await setUp({ isPrivate: true });
  const owl = new Visitor(world, world.owl, table);
  const answer = await owl.clickPlanted(await owl.command('rules'), movesOn(board())[0].custom_id);
  expect([movesOn(answer), await isCurrent()]).toEqual([[], true]);
  expect(labelsOf(await table.command(world.fox, 'new'))).toContain('Join');
});

test("forget-me drops a person's token", async () => {
  const { world, table, board, tokens } = await setUp({ isPrivate: false });
  await new Visitor(world, world.owl, table).click(board(), movesOn(board())[0].custom_id);
  expect(await rowsOf(world, 'boards')).toMatchObject([{ token_user_id: world.owl.id }]);
  await world.services.accounts.forget(world.owl.id);
  expect(await tokens()).toEqual([]);
});

test('a command whose board Discord turns away says so', async () => {
  const { world, fox } = await setUp({ isPrivate: false });
  for (const path of [/callback$/, /webhooks/]) world.standIn.faults.add({ status: 408, path });
  const command = await world.standIn.command(world.fox, fox.table.channel, 'booty board');
  await world.idle();
  expect(command.replies().at(-1).content).toContain('Try again in a moment');
});
