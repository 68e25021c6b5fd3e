import { weekOf } from '../../src/matches/heists/week.ts';
import { keepWeeklyHeist } from '../../src/matches/queries/heists.ts';
import { DAY } from '../../src/platform/clock.ts';
import heist from '../fixtures/weekly-heist.json' with { type: 'json' };

/** Stores a heist that the generator once made for this week and the next, since making one takes seconds. */
export function storeWeeklyHeists({ store, clock }) {
  return store.write(async (db) => {
    for (const days of [0, 7])
      await keepWeeklyHeist(db, { ...heist, week: weekOf(clock.now() + days * DAY) });
  });
}
