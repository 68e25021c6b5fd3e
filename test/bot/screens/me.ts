import { DAY } from '../../../src/platform/clock.ts';
import { screenOpeners } from '../../support/screens.ts';

export function screens(world) {
  const { command, newUser } = screenOpeners(world);
  return {
    'my page, in a lobby': async () => {
      const [table, user] = [world.table(), newUser()];
      await table.lobby([user]);
      return { table, user, message: await table.command(user, 'me') };
    },
    'a past puzzle that can still score': async () => {
      const { table, user } = await command('daily')();
      const day = Math.floor(world.clock.now() / DAY);
      world.clock.advance(DAY);
      const list = await table.ask(user, await table.command(user, 'me'), 'Past puzzles');
      await world.standIn.clickPlanted(user, list, 'past-pick', [String(day)]);
      await world.idle();
      return { table, user, message: table.reread(list, user) };
    },
    'the time zones, with one chosen': async () => {
      const { table, user, message } = await command('me')();
      await world.services.accounts.setTimeZone(user.id, 'Europe/Budapest');
      for (const label of ['Preferences', 'Time zone']) {
        await table.press(user, table.reread(message, user), label);
        await world.idle();
      }
      return { table, user, message: table.reread(message, user) };
    },
  };
}
