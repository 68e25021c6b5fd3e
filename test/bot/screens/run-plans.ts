import { Trier } from '../../runs/trying.ts';
import { screenOpeners } from '../../support/screens.ts';

export async function screens(world) {
  const { newUser } = screenOpeners(world);
  async function posted() {
    const table = world.table();
    await table.command(world.moderator, 'run');
    table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
    for (const action of ['1:n', '1:ne']) {
      const trier = new Trier(world, newUser(), table);
      await trier.propose();
      await trier.try(action);
      await trier.press('try-post');
    }
    return { table, user: newUser(), message: table.messages().at(-1) };
  }
  return { "a run's plans": posted };
}
