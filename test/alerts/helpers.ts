import { MINUTE, SECOND } from '../../src/platform/clock.ts';

/** The user's direct messages with the bot, as a table. */
export function chatOf(world, user) {
  const { standIn } = world;
  const chat = standIn.chatWith(user);
  return chat && world.table(chat);
}

/** The direct messages that notified the user, oldest first. */
export function toldTo(world, user) {
  const ids = world.standIn.notifications
    .filter(({ userId }) => userId === user.id)
    .map(({ messageId }) => messageId);
  return (chatOf(world, user)?.messages() ?? []).filter(({ id }) => ids.includes(id));
}

/** Lets time pass in steps, so that each job runs at about its time. */
export async function skip(world, ms, step = 30 * MINUTE) {
  for (let left = ms; left > 0; left -= step) {
    world.clock.advance(Math.min(left, step) - SECOND);
    await world.idle();
    // Paced jobs wait for their turn.
    world.clock.advance(SECOND);
    await world.idle();
  }
}

/** Presses a button, and gives its answer, or else the message as the click has left it. */
export async function tap(table, user, message, label) {
  const click = await table.press(user, message, label);
  await table.world.idle();
  return click.replies().at(-1) ?? table.reread(message, user);
}

export async function follow(table, user) {
  const { board } = await table.settled();
  const click = await table.press(user, board, 'Follow');
  await table.world.idle();
  table.world.clock.advance(SECOND);
  return click.replies().at(-1);
}

/** What `/booty me` lists under My alerts. */
export const listOf = async (table, user) => tap(table, user, await table.command(user, 'me'), 'My alerts');
