import { ANY_CHANNEL } from '../../../src/community/servers/channel-rules.ts';
import { DAY, MINUTE } from '../../../src/platform/clock.ts';

export function screens(world) {
  const { standIn, clock, server } = world;

  /** A new manager makes a new channel the home. */
  const chooseHome =
    (prepare = (_table) => {}) =>
    async () => {
      const [table, user] = [world.table(), standIn.addUser({ name: 'Stoat', moderator: true })];
      await world.services.servers.changeSettings(server.id, (settings) => ({ ...settings, ...ANY_CHANNEL }));
      await prepare(table);
      await world.idle();
      return { table, user, message: await table.command(user, 'settings', { home: table.channel.id }) };
    };
  let heist = null;

  return {
    "the week's heist in a home": async () => {
      if (heist) return heist;
      const { table, user } = await chooseHome()();
      for (const ms of [DAY, MINUTE]) {
        clock.advance(ms);
        await world.idle();
      }
      heist = {
        table,
        user,
        message: table.messages().find(({ content }) => content.includes('💰')),
      };
      return heist;
    },
    "a home's settings": chooseHome(),
    'a channel that cannot be a home': chooseHome(({ channel }) =>
      standIn.denyPermissions(channel, ['SendMessages']),
    ),
    'a home where matches are not allowed': chooseHome(({ channel }) =>
      world.services.servers.changeSettings(server.id, (settings) => ({
        ...settings,
        disallowed: [channel.id],
      })),
    ),
  };
}
