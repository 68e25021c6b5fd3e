import { DAY } from '../../../src/platform/clock.ts';
import { screenOpeners } from '../../support/screens.ts';

export function screens(world) {
  const { clock } = world;
  const { command } = screenOpeners(world);
  return {
    "the solution of yesterday's unfinished puzzle": async () => {
      const { table, user } = await command('daily')();
      clock.advance(DAY);
      const today = await table.command(user, 'daily');
      return { table, user, message: await table.ask(user, today, 'Last solution') };
    },
  };
}
