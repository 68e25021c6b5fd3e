import { expect, test } from 'vitest';
import { endOfWeek } from '../../src/matches/heists/week.ts';
import { isOpen } from '../../src/matches/match.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { choicesOn } from '../runs/voting.ts';
import { homeWorld, TODAY } from './home-world.ts';

const MONDAY = 6;

test('two people who come once a day, at different hours, finish a heist of the greatest length with arrows alone', async () => {
  const { world, standIn, server, clock, fox, owl, goTo, setHome } = await homeWorld({
    off: ['standing', 'daily', 'champions'],
  });
  await goTo(MONDAY - 1, 13);
  await setHome();
  await goTo(MONDAY);
  const heist = world.table(standIn.channels(server).findLast(({ parentId }) => parentId));
  heist.matchId = (await world.services.matches.openIn(heist.channel.id)).id;

  /** Each timer on the way falls due at its own time. */
  async function waitUntil(at) {
    while (clock.now() < at) {
      const { timer } = await heist.stored();
      clock.advance(Math.max(1, Math.min(at, timer?.at ?? at) - clock.now()));
      await world.idle();
    }
    return heist.stored();
  }

  /** They stay for five minutes, and take ten seconds over each vote. */
  async function visit(user, at) {
    let match = await waitUntil(at);
    for (let votedAt = 0; isOpen(match) && clock.now() < at + 5 * MINUTE; ) {
      if (match.version !== votedAt && match.timer.kind !== 'act') {
        const board = heist.messages().findLast((message) => choicesOn(message).length > 0);
        await standIn.click(user, board, choicesOn(board)[0].custom_id);
        await world.idle();
        votedAt = match.version;
      }
      match = await waitUntil(clock.now() + 10 * SECOND);
    }
  }

  for (let day = TODAY + MONDAY; day < TODAY + MONDAY + 6; day++) {
    if (day > TODAY + MONDAY) await visit(fox, day * DAY + 7 * HOUR);
    await visit(owl, day * DAY + 21 * HOUR);
  }
  const { status, endedAt, run, game } = await heist.stored();
  // They play badly, so it lasts to its last strip.
  expect([status, game.position.pile, run.voters]).toEqual(['finished', [], 2]);
  expect(endedAt).toBeLessThan(endOfWeek(run.heist.week) - DAY);
  expect(await world.services.records.heistRank(server.id, run.heist.week)).not.toBeNull();
});
