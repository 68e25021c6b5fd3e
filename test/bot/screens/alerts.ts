import { STREAK } from '../../../src/matches/alerts/alerts.ts';
import { screenOpeners } from '../../support/screens.ts';

export function screens(world) {
  const { newUser } = screenOpeners(world);
  /** A button that stands on a screen which takes long to reach. */
  const planted = (id) => async () => {
    const [table, user] = [world.table(), newUser()];
    const click = await world.standIn.clickPlanted(user, await table.command(user, 'me'), id);
    return { table, user, message: await click.reply() };
  };
  return {
    "the streak's reminder": planted('reminder'),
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
