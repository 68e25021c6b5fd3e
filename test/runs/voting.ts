import { storeWeeklyHeists } from '../support/heists.ts';
import { buttonsOf } from '../support/table.ts';
import { buttonWith } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

export const choicesOn = (board) =>
  buttonsOf(board).filter(({ custom_id, disabled }) => custom_id.startsWith('vote:') && !disabled);

export async function startRun(options = {}, starter = 'fox', worldOptions = {}) {
  const world = await startWorld(worldOptions);
  await storeWeeklyHeists(world);
  return runIn(world, world.table(), options, starter);
}

export async function runIn(world, table, options = {}, starter = 'fox') {
  const role = options.role && world.standIn.addRole(world.server, options.role).id;
  await table.command(world[starter], 'run', { ...options, ...(role && { role }) });
  await world.idle();
  table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  await table.settled();

  const board = () => table.messages().findLast((message) => !buttonWith(message, 'run-back'));

  /** Votes for an action of the open ballot, whether or not the board has caught up with the tally. */
  async function vote(user, action) {
    const { id, version } = await table.stored();
    return world.standIn.click(user, board(), `vote:${id}:${version}:${action}`);
  }
  const advance = (ms) => world.clock.advance(ms);
  const played = async () => (await table.stored()).game.recent.map(({ action }) => action);
  const closed = (count) => table.settled(({ run }) => run.ballot === count + 1);
  /** These people vote in the first ballot, which moves the wizard north. */
  async function playFirstBallot(users) {
    for (const user of users) await vote(user, 'W:n');
    world.clock.advance((await table.stored()).timer.at - world.clock.now());
    return closed(1);
  }
  return { ...world, world, table, role, vote, advance, played, closed, playFirstBallot };
}
