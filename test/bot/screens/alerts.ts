import { STREAK } from '../../../src/matches/alerts/alerts.ts';
import { dayOf } from '../../../src/practice/daily/puzzle.ts';
import { solveToday, storeEasyPuzzles } from '../../posts/support.ts';
import { screenOpeners } from '../../support/screens.ts';

export async function screens(world) {
  const { newUser } = screenOpeners(world);
  await storeEasyPuzzles(world, [dayOf(world.clock.now())]);
  return {
    'a solved puzzle': async () => {
      const [table, user] = [world.table(), newUser()];
      await solveToday({ ...world.services, clock: world.clock, serverId: world.server.id }, user);
      return { table, user, message: await table.command(user, 'daily') };
    },
    'my page, with two pages of alerts': async () => {
      const [table, user] = [world.table(), newUser()];
      const { alerts } = world.services;
      await alerts.start({ ...STREAK, user_id: user.id }, null, 'en');
      for (let i = 1; i <= 4; i++) {
        const place = { serverId: String(i), channelId: table.channel.id };
        await alerts.start({ kind: 'lobby', subject: place.serverId, user_id: user.id }, place, 'en');
      }
      return { table, user, message: await table.command(user, 'me') };
    },
  };
}
