import { awaitedPerson, isOpen, personIn } from '../../src/matches/match.ts';
import { bankOf } from '../../src/matches/timers/clock.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** Lets time go by in small steps, so that the bot reacts to each thing as it happens. */
export async function wait(world, seconds) {
  for (let left = seconds; left > 0; left -= 5) {
    world.clock.advance(Math.min(left, 5) * SECOND);
    await world.idle();
  }
}

/** A sprint with a clock in a channel. `first` is to move, and `second` is the next person. */
export async function clockedMatch({ people = 2, ...options } = {}, worldOptions = {}) {
  const world = await startWorld(worldOptions);
  const users = [world.fox, world.owl, world.newt].slice(0, people);
  const table = await world.table().begin(users, { format: 'sprint', clock: true, ...options });
  await table.turn();
  await world.idle();
  const [first, second] = (await table.stored()).game.seats.flatMap(({ userId }) =>
    userId
      ? new Visitor(
          world,
          users.find(({ id }) => id === userId),
          table,
        )
      : [],
  );
  const board = async () => (await table.settled()).board;
  const isAwaited = async ({ user }) => awaitedPerson(await table.stored())?.userId === user.id;
  return {
    world,
    table,
    first,
    second,
    board,
    isAwaited,
    isOver: async () => !isOpen(await table.stored()),
    /** In seconds. */
    async bank({ user }) {
      const match = await table.stored();
      return bankOf(match, personIn(match, user.id)) / SECOND;
    },
    /** Makes every decision until it is somebody else's turn. */
    async finishTurn(visitor) {
      while (await isAwaited(visitor)) await visitor.tap(await board(), 'play');
    },
  };
}
