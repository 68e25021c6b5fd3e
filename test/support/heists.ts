import { weekOf } from '../../src/matches/heists/week.ts';
import { keepSecret, keepWeeklyHeist } from '../../src/matches/queries/heists.ts';
import { DAY } from '../../src/platform/clock.ts';
import heist from '../fixtures/weekly-heist.json' with { type: 'json' };

/** Stores a heist that the generator once made for this week and the next, since making one takes seconds. */
export function storeWeeklyHeists({ store, clock }) {
  return store.write(async (db) => {
    for (const days of [0, 7])
      await keepWeeklyHeist(db, { ...heist, week: weekOf(clock.now() + days * DAY) });
  });
}

/** With this secret, the heists of the tests' first two weeks are found after few deals. */
export const storeQuickSecret = ({ store }) => store.write((db) => keepSecret(db, 'heists', 'c'));
