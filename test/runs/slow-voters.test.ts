import { expect, test } from 'vitest';
import { makeAction } from '../../src/engine/action.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { startRun } from './voting.ts';

/** Fox and Owl vote at once, and Newt after each of these delays. Gives the ballots, from 0, that Newt missed. */
async function missedWith(delays, options = {}) {
  const { world, table, advance, playFirstBallot, fox, owl, newt } = await startRun(options);
  await playFirstBallot([fox, owl, newt]);
  const missed = [];
  for (const [index, seconds] of delays.entries()) {
    const { match, board } = await table.settled(({ timer }) => timer.kind === 'vote');
    const id = `vote:${match.id}:${match.version}:${makeAction(legalActions(match.game.position)[0])}`;
    for (const user of [fox, owl]) await world.standIn.clickPlanted(user, board, id);
    for (let second = 0; second < seconds; second++) {
      await world.idle();
      advance(SECOND);
    }
    await world.idle();
    if ((await table.stored()).run.ballot !== match.run.ballot) missed.push(index);
    await world.standIn.clickPlanted(newt, board, id);
    await world.idle();
  }
  return missed;
}

test.each([15, 30, 3600])(
  'with %i s ballots, a voter who always takes 8 s is late only once',
  async (vote) => {
    expect(await missedWith(Array(12).fill(8), { vote })).toEqual([0]);
  },
);

test('a quick vote now and then does not end the wait, and four in a row do', async () => {
  expect(await missedWith([8, 8, 1, 1, 8, 8, 1, 1, 1, 1, 8])).toEqual([0, 10]);
});
