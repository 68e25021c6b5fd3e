import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { listServers } from '../../src/platform/store/queries/servers.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { startWorld } from '../support/world.ts';

/** Its timers count running time, as real ones do, while the date that it tells can be wrong. */
class WrongClock extends ManualClock {
  aheadBy = 0;
  #skippingTo = 0;

  now() {
    return super.now() + this.aheadBy;
  }

  after(ms, task) {
    return super.after(ms + Math.max(0, this.#skippingTo - super.now()), task);
  }

  /** Timers that are set on the way count from the end of the day, which spares thousands of heartbeats. */
  skipDay() {
    this.#skippingTo = super.now() + DAY;
    this.advance(DAY);
  }
}

async function setUp(guildOptions = {}) {
  const clock = new WrongClock();
  const world = await startWorld({ clock });
  const guild = world.standIn.addGuild(guildOptions);
  const table = world.table(world.standIn.addChannel(guild));
  await table.command(world.moderator, 'settings', { mode: 'coop' });
  await world.idle();
  const isKept = async () => (await world.store.read(listServers)).length > 0;
  return {
    world,
    table,
    async remove() {
      world.standIn.removeBot(guild);
      await world.idle();
    },
    async restartAheadBy(days) {
      await world.restart(() => {
        clock.aheadBy = days * DAY;
      });
      await world.idle();
    },
    /** Lets days pass until the server is deleted, and counts them. */
    async daysUntilDeleted(most = 35) {
      for (let days = 0; days <= most; days++) {
        if (!(await isKept())) return days;
        clock.skipDay();
        await world.idle();
      }
      return 'kept';
    },
  };
}

test.each([60, -60])('a start with the clock %i days off does not shorten the 30 days', async (days) => {
  const { remove, restartAheadBy, daysUntilDeleted } = await setUp();
  await remove();
  for (const offset of [days, days, 0]) await restartAheadBy(offset);
  expect(await daysUntilDeleted()).toBe(30);
});

test.each(['restart', 'running bot'])('a removal noted 60 days ahead is put right by a %s', async (how) => {
  const { world, remove, restartAheadBy, daysUntilDeleted } = await setUp();
  await restartAheadBy(60);
  await remove();
  if (how === 'restart') await restartAheadBy(0);
  else world.clock.aheadBy = 0;
  expect(await daysUntilDeleted()).toBe(how === 'restart' ? 31 : 32);
});

test('a server with only the commands keeps its data until 30 days after its last use', async () => {
  const { world, table, restartAheadBy, daysUntilDeleted } = await setUp({ commandsOnly: true });
  await restartAheadBy(0);
  expect(await daysUntilDeleted(20)).toBe('kept');
  await table.command(world.fox, 'pings');
  await world.idle();
  expect(await daysUntilDeleted()).toBe(30);
});
