import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'vitest';
import { HOUR } from '../../src/clock.ts';
import { movesOn, until } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

/** Fox and Owl play at `table`, where the trouble will be. Moth plays a relaxed match on another server. */
export async function twoMatches({ inThread = false, pace = 'live' } = {}) {
  const world = await startWorld();
  const { standIn, guild, fox, owl, moth } = world;
  const parent = standIn.addChannel(guild);
  const table = await world.table(inThread ? standIn.addThread(parent) : parent).begin([fox, owl], { pace });
  const other = world.table(standIn.addChannel(standIn.addGuild()));
  await other.begin([moth], { mode: 'coop', pace: 'relaxed' }, 'Play every seat');
  await other.turn();
  return { world, standIn, faults: standIn.faults, parent, table, other, ...(await table.turn()) };
}

export const anyMove = (standIn, { user, board }) => standIn.click(user, board, movesOn(board)[0].custom_id);
export const inChannel = ({ channel }) => new RegExp(`^/channels/${channel.id}/`);

/** Lets the bot do what it is about to do. Only for showing that it then does no more. */
export async function lull({ requests }) {
  for (let seen = -1; seen !== requests.length; await pause(40)) seen = requests.length;
}

/** Moves the clock in steps until `read` gives something. */
export const advanceUntil = (world, step, read) =>
  until(async () => {
    await lull(world);
    return (await read()) || void world.clock.advance(step);
  }, String(read));

/** The other match goes on, and once the troubled one has run its course, nothing more is asked about it. */
export async function expectCalm({ world, table, other }) {
  expect(await other.decide()).toBe(true);
  await advanceUntil(world, 12 * HOUR, async () => (await table.stored()).timer === null);
  const asked = () => world.requests.filter(({ path }) => inChannel(table).test(path)).length;
  const hoursLater = async (steps) => {
    for (let i = 0; i < steps; i++) {
      world.clock.advance(HOUR);
      await lull(world);
    }
    return asked();
  };
  let before = asked();
  for (let rounds = 0; (await hoursLater(2)) > before; rounds++) {
    expect(rounds).toBeLessThan(12);
    before = asked();
  }
}
