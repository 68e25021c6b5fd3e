import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { startWorld } from '../support/world.ts';
import { advanceUntil } from './two-matches.ts';

describe.each([
  ['while the bot runs', (world, ms) => world.clock.step(ms)],
  ['while the bot is down', (world, ms) => world.restart(() => world.clock.step(ms))],
])('when the clock is set %s', (_when, setClock) => {
  async function setAndWait(world, ms) {
    await setClock(world, ms);
    // Long enough for a heartbeat, which is when a running bot looks at the clock.
    world.clock.advance(10 * SECOND);
    await world.idle();
  }

  test('an hour back, a computer still moves', async () => {
    const world = await startWorld({ computerDelayMs: SECOND });
    const table = await world.table().begin([world.fox, world.owl]);
    await table.leave((await table.turn()).user);
    await world.idle();

    await setAndWait(world, -HOUR);
    world.clock.advance(SECOND);
    await world.idle();
    expect((await table.stored()).game.plies).toBeGreaterThan(0);
  });

  test('an hour back, the click limit still expires', async () => {
    const world = await startWorld();
    const table = world.table();
    for (let i = 0; i < 61; i++) await table.command(world.fox, 'board');
    await setAndWait(world, -HOUR);
    expect((await table.command(world.fox, 'board')).content).toContain('No match is open');
  });

  test('60 days ahead and back again, every timer is within its pace, and runs out on time', async () => {
    const world = await startWorld();
    const { fox, owl, clock } = world;
    const [live, relaxed, lobby, run] = [1, 2, 3, 4].map(() => world.table());
    await live.begin([fox, owl]);
    await relaxed.begin([fox, owl], { pace: 'relaxed' });
    await lobby.lobby([fox, owl]);
    await run.command(fox, 'run');
    run.matchId = (await world.services.matches.openIn(run.channel.id)).id;

    await setAndWait(world, 60 * DAY);
    await live.decide();
    await lobby.press(fox, (await lobby.settled()).board, 'Green');
    await run.press(fox, (await run.settled()).board, 'b1');
    await setAndWait(world, -60 * DAY);

    for (const [table, longest] of [
      [live, 90 * SECOND],
      [relaxed, DAY],
      [lobby, 30 * MINUTE],
      [run, 45 * SECOND],
    ]) {
      const { timer, status } = await table.stored();
      expect([status, timer.at - clock.now() <= longest]).toEqual([
        table === lobby ? 'lobby' : 'playing',
        true,
      ]);
    }
    const since = clock.now();
    const { version } = await live.stored();
    await advanceUntil(world, 10 * SECOND, async () => (await live.stored()).version > version);
    expect(clock.now() - since).toBeLessThanOrEqual(110 * SECOND);

    clock.advance(MINUTE);
    await lobby.press(owl, (await lobby.settled()).board, 'Start');
    expect((await lobby.stored()).status).toBe('playing');
  });
});
