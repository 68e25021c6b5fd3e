import { choicesOn } from '../../runs/voting.ts';
import { CupHall } from '../../support/cup-hall.ts';
import { storeWeeklyHeists } from '../../support/heists.ts';

export function screens(world) {
  /** An organiser gives a run this start, on a server of its own. */
  const run = (start, screenOf) => async () => {
    const hall = new CupHall(world, { server: world.standIn.addGuild() });
    const { moderator: user, hall: table } = hall;
    await world.idle();
    const reply = await table.command(user, 'run', { start });
    await world.idle();
    return { table, user, message: await screenOf(reply, hall) };
  };

  return {
    'the only voter of a ranked try': async () => {
      const {
        hall: table,
        users: [user],
      } = new CupHall(world, { people: 1, server: world.standIn.addGuild() });
      await storeWeeklyHeists(world);
      await world.idle();
      const board = await table.command(user, 'run', { format: 'heist' });
      const click = await world.standIn.click(user, board, choicesOn(board)[0].custom_id);
      return { table, user, message: await click.reply() };
    },
    "a run's sign-up": run('2h', (_, { hall }) => hall.messages().at(-1)),
    'an ambiguous start of a run': run('fri 8 UTC', (reply) => reply),
    "a run's start with no time zone": run('20:00', (reply, hall) =>
      hall.tap(hall.moderator, reply, 'run-when-region', 'europe'),
    ),
  };
}
