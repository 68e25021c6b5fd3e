// For benchmarks of what the bot does unasked: people who keep playing meanwhile, and Discord's global limit.
import { setTimeout as pause } from 'node:timers/promises';
import { pick, seededRandom } from '../src/engine/random.ts';
import { SECOND } from '../src/platform/clock.ts';
import { movesOn } from '../test/support/table.ts';
import { beginMatch, pictureTimer } from './support.ts';

export const GLOBAL_LIMIT = 50;
const CLICK_EVERY_MS = 2000;

/** Answers to interactions do not. */
export const countsTowardLimit = ({ path }) => !/^\/(interactions|webhooks)\//.test(path);

export function busiestSecond(times) {
  let [first, most] = [0, 0];
  for (const [i, time] of times.entries()) {
    while (times[first] <= time - SECOND) first++;
    most = Math.max(most, i - first + 1);
  }
  return most;
}

/** At each table somebody clicks every two seconds, and times the new picture. */
export function keepClicking(standIn, server, tables) {
  const random = seededRandom(1);
  const timePicture = pictureTimer(standIn);
  const clicks = [];
  let [running, missed] = [true, 0];
  async function play(user, channel) {
    const board = standIn.messages(channel).at(-1);
    if (!board?.attachments.length)
      return beginMatch(standIn, user, channel, { mode: 'coop' }, 'Play every seat');
    const moves = movesOn(board);
    const at = Date.now();
    const ms = moves.length > 0 && (await timePicture(user, channel, board, pick(moves, random).custom_id));
    if (ms) clicks.push({ at, ms });
  }
  const playing = Array.from({ length: tables }, async (_, i) => {
    const [user, channel] = [standIn.addUser({ name: `Player ${i}` }), standIn.addChannel(server)];
    for (await pause(random(CLICK_EVERY_MS)); running; await pause(CLICK_EVERY_MS))
      await play(user, channel).catch(() => missed++);
  });
  const timesIn = (periods) =>
    clicks.flatMap(({ at, ms }) => (periods.some(({ from, to }) => at >= from && at < to) ? ms : []));
  return {
    async stop() {
      running = false;
      await Promise.all(playing);
      return { missed, timesIn };
    },
  };
}
