import { Trier } from '../../runs/trying.ts';
import { screenOpeners } from '../../support/screens.ts';

export async function screens(world) {
  const { newUser } = screenOpeners(world);
  const trying =
    (...actions) =>
    async () => {
      const [table, user] = [world.table(), newUser()];
      await table.command(world.moderator, 'run');
      table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
      const trier = new Trier(world, user, table);
      await trier.propose();
      return { table, user, message: await trier.try(...actions) };
    };
  return { 'an empty plan': trying(), 'a plan being tried out': trying('1:n') };
}
