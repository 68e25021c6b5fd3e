import { expect } from 'vitest';
import { HOUR } from '../../src/platform/clock.ts';
import { movesOn } from '../support/table.ts';

import { startWorld } from '../support/world.ts';

/** Fox and Owl play at `table`, where the fault will be. Moth plays a relaxed match on another server. */
export async function twoMatches({ inThread = false, pace = 'live' } = {}) {
  const world = await startWorld();
  const { standIn, server, fox, owl, moth } = world;
  const parent = standIn.addChannel(server);
  const table = await world.table(inThread ? standIn.addThread(parent) : parent).begin([fox, owl], { pace });
  const other = world.table(standIn.addChannel(standIn.addGuild()));
  await other.begin([moth], { mode: 'coop', pace: 'relaxed' }, 'Play every seat');
  await other.turn();
  return { world, standIn, faults: standIn.faults, parent, table, other, ...(await table.turn()) };
}

export const anyMove = (standIn, { user, board }) => standIn.click(user, board, movesOn(board)[0].custom_id);
export const inChannel = ({ channel }) => new RegExp(`^/channels/${channel.id}/`);

/** Moves the clock in steps, letting the bot finish after each, until `read` returns something. */
export async function advanceUntil(world, step, read) {
  for (let steps = 0; steps < 200; steps++) {
    await world.idle();
    const value = await read();
    if (value) return value;
    world.clock.advance(step);
  }
  throw new Error(`Gave up waiting for ${read}`);
}

/** The other match goes on, and once the faulty one has ended, the bot stops sending requests about it. */
export async function expectRecovery({ world, table, other }) {
  expect(await other.decide()).toBe(true);
  await advanceUntil(world, 12 * HOUR, async () => (await table.stored()).timer === null);
  const asked = () => world.requests.filter(({ path }) => inChannel(table).test(path)).length;
  const hoursLater = async (steps) => {
    for (let i = 0; i < steps; i++) {
      world.clock.advance(HOUR);
      await world.idle();
    }
    return asked();
  };
  let before = asked();
  for (let rounds = 0; (await hoursLater(2)) > before; rounds++) {
    expect(rounds).toBeLessThan(12);
    before = asked();
  }
}
