import { describe, expect, test } from 'vitest';
import { awaitedPerson, isOpen } from '../../src/matches/match.ts';
import { deadlineOf } from '../../src/matches/timers/timing.ts';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { wait } from '../clocks/support.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';
import { begin, newPlayer, pair, pass, playOn } from './players.ts';

/** A game that counts, with `mover` to act. */
async function underWay() {
  const world = await startWorld();
  const players = await begin(newPlayer(world), newPlayer(world));
  const { userId } = awaitedPerson(await players[0].match());
  const [mover, other] = players[0].user.id === userId ? players : players.toReversed();
  return { world, mover, other };
}

/** To the moment at which this many seconds of the turn are left. */
async function untilLeft(player, seconds) {
  const { world } = player;
  world.clock.advance((await player.match()).timer.at - seconds * SECOND - world.clock.now());
  await world.idle();
}

test("the commands for a channel's match find a ranked game, and leaving it is a rated loss", async () => {
  const { world, mover, other } = await underWay();
  expect(labelsOf(await mover.command('board'))).toContain('Resign');
  await world.idle();
  expect(mover.messages).toHaveLength(1);
  expect((await mover.command('end')).content).toContain('tap **Resign** on its board');
  const result = await mover.tap(await mover.command('leave'), 'yes-give-up');
  expect(result.content).toMatch(/You lost to .* resigned .* down \d+/s);
  expect(other.board.content).toContain('You beat');
  expect((await mover.command('leave')).content).toContain('No match is open');
});

test('a rated loss counts in the score of all time, however early it is given up', async () => {
  const { mover, other } = await underWay();
  await mover.resign();
  expect(other.board.content).toMatch(new RegExp(`All time: .*${other.user.name} \\*\\*1\\*\\*`));
});

test('after forget-me, neither of the two is told that it was the other who asked for it', async () => {
  const { mover, other } = await underWay();
  await mover.resign();
  await mover.tap(await mover.command('forget-me'), 'yes-forget');
  for (const player of [mover, other])
    expect((await player.tap(player.board, 'ranked-complain')).content).toContain('One of you has had');
});

test("Help is a player's, with no lessons to lose time in", async () => {
  const { mover } = await underWay();
  const labels = labelsOf(await mover.tap(mover.board, 'help'));
  expect(labels).toContain('Resign');
  expect(labels).not.toContain('Learn in a minute');
});

test.each([
  ['deleting the channel', ({ standIn }, { channel }) => standIn.deleteChannel(channel)],
  ['removing the bot', ({ standIn }, { channel }) => standIn.removeBot({ id: channel.guildId })],
])('%s dodges no loss', async (_how, dodge) => {
  const { world, mover, other } = await underWay();
  await dodge(world, mover.table);
  await world.idle();
  await untilLeft(other, 20);
  await wait(world, 25);
  expect(other.board.content).toMatch(/You beat .* ran out of time/s);
});

describe('the reminder', () => {
  test('calls the mover once when their time is nearly up, and goes with their move', async () => {
    const { world, mover, other } = await underWay();
    await untilLeft(mover, 30);
    expect(mover.messages).toHaveLength(1);
    await wait(world, 10);
    await other.tap(other.board, 'plan-move');
    expect([mover.messages.length, other.messages.length]).toEqual([2, 1]);
    expect(mover.screen.content).toContain(`<@${mover.user.id}>, it is your turn. Your time runs out`);
    await mover.move(mover.board);
    expect(mover.messages).toHaveLength(1);
  });

  test('becomes the board when it is tapped, and then the result', async () => {
    const { world, mover } = await underWay();
    await untilLeft(mover, 20);
    await mover.tap(mover.screen, 'board');
    await wait(world, 25);
    expect(mover.messages.map(({ content }) => content)).toEqual([
      expect.stringContaining('ran out of time'),
    ]);
  });

  test('is not sent to somebody whose pings are off, and the call to their game pings nobody', async () => {
    const world = await startWorld();
    const [quiet, other] = [newPlayer(world, { name: 'Stoat' }), newPlayer(world)];
    await quiet.command('pings', { enabled: false });
    await quiet.enter();
    await pass(world, 10);
    await other.enter();
    expect(quiet.screen.content).toBe('🔔 Stoat, your game is on!');
    await playOn(
      [quiet, other],
      (match) => match.game.position.round > 1 && awaitedPerson(match)?.userId === quiet.user.id,
    );
    await untilLeft(quiet, 20);
    expect([(await quiet.match()).timer.reminded, quiet.screen.id]).toEqual([true, quiet.board.id]);
  });
});

test('no computer is said to be ready for somebody who has to wait', async () => {
  const world = await startWorld();
  const [quitter] = await pair(newPlayer(world), newPlayer(world));
  await quitter.resign();
  const start = await quitter.command('play');
  expect(start.content).toContain('means a wait');
  expect(start.content).not.toContain('can play now');
  world.clock.advance(MINUTE);
  expect((await quitter.tap(start, 'ranked-computer')).content).toContain('Rated');
});

test('a review says who gave up and leads to the next game, and its retry has no clock', async () => {
  const world = await startWorld();
  const player = newPlayer(world, { name: 'Stoat' });
  await player.enter('ranked-computer');
  await pass(world, 2);
  await playOn([player], ({ game }) => game.position.round > 1);
  const summary = await player.tap(await player.resign(), 'review');
  expect(summary.content).toContain('Stoat resigned in round 2.');
  expect(labelsOf(summary).at(-1)).toBe('Ranked game');

  const { id } = await player.match();
  const ply = (await world.services.archive.causes(id)).indexOf('person');
  const board = await player.clickPlanted(summary, `review-again:private:${id}:${ply}`);
  await wait(world, 130);
  const retry = await player.gameOf(board);
  expect([isOpen(retry), deadlineOf(retry)]).toEqual([true, null]);
});
