import { MatchMaker } from '../support/match-maker.ts';

/** The names of those who were pinged since the last call. */
export function takePings({ standIn }) {
  const names = new Map(standIn.users().map(({ id, name }) => [id, name]));
  return standIn.notifications
    .splice(0)
    .map(({ userId }) => names.get(userId))
    .sort();
}

/** Makes the table follow the channel's open match, and gives its board. */
export async function follow(table) {
  await table.world.idle();
  table.matchId = (await table.world.services.matches.openIn(table.channel.id)).id;
  return (await table.settled()).board;
}

export async function challenge(world, from, to, options = {}) {
  const table = world.table();
  await table.command(from, 'new', { opponent: to.id, ...options });
  return { table, message: await follow(table) };
}

/** Presses a button and waits for all that follows from it. */
export async function tap(table, user, message, label) {
  await table.press(user, message, label);
  await table.world.idle();
  return table.settled();
}

export async function pass(world, ms) {
  world.clock.advance(ms);
  await world.idle();
}

export const threadsOf = ({ world, channel }) =>
  world.standIn
    .channels(world.server)
    .filter(({ parentId }) => parentId === channel.id)
    .map((thread) => world.table(thread));

export const namesIn = ({ people }) => people.map(({ name }) => name);

export async function forget(world, user) {
  const table = world.table();
  await table.press(user, await table.command(user, 'forget-me'), 'Yes, forget me');
  await world.idle();
}

/** Whether the user's id stands in any table that finding a game writes. */
export async function isStored({ store }, user) {
  for (const table of ['matches', 'match_people', 'invitation_pings', 'alerts', 'lobby_removals', 'jobs']) {
    const rows = await store.read((db) => db.selectFrom(table).selectAll().execute());
    if (JSON.stringify(rows).includes(user.id)) return true;
  }
  return false;
}

/** Ends the table's match with these coins for each of its people, and gives the result, which a restart posts. */
export async function finish(table, coins) {
  const { world } = table;
  await world.idle();
  await new MatchMaker(world).end({ id: table.matchId }, { coins });
  await world.restart();
  await table.settled();
  await world.idle();
  return table.messages().at(-1);
}
