// How long a sprint's review takes, and what many at once do to other people's clicks. The bot is one process.
import { setTimeout as pause } from 'node:timers/promises';
import { SECOND } from '../src/platform/clock.ts';
import { buttonsOf } from '../test/support/table.ts';
import { buttonWith } from '../test/support/visitor.ts';
import { keepClicking } from './background-play.ts';
import { percentile, spread, verdict, withStandIn } from './support.ts';

const ALONE = 5;
const AT_ONCE = 12;

/** Plays the ladder's first stage with the first arrow that is offered, and gives a function that awaits its review. */
async function finishedSprint(standIn, server, name) {
  const [user, channel] = [standIn.addUser({ name }), standIn.addChannel(server)];
  const latest = () => standIn.messages(channel, user).at(-1);
  async function tap(id, isDone) {
    await standIn.click(user, latest(), id);
    while (!isDone(latest())) await pause(10);
  }
  await (await standIn.command(user, channel, 'booty solo')).reply();
  for (let id = 'solo-begin:first-coin', taps = 0; id; taps++) {
    const { edits } = latest();
    await tap(id, (message) => message.edits > edits && !message.loading);
    const moves = buttonsOf(latest()).filter((one) => !one.disabled && one.custom_id.startsWith('play:'));
    // About as many decisions as a sprint has.
    id = taps < 30 ? moves[0]?.custom_id : null;
  }
  for (const verb of ['give-up', 'yes-give-up']) {
    const button = buttonWith(latest(), verb);
    if (button) await tap(button.custom_id, (message) => !buttonWith(message, verb));
  }
  return async () => {
    const began = performance.now();
    await tap(buttonWith(latest(), 'review').custom_id, ({ content }) => content.includes('🎲'));
    return (performance.now() - began) / SECOND;
  };
}

await withStandIn(
  async ({ standIn, startBot }) => {
    // One server may wait for only eight reviews.
    const servers = [standIn.addGuild(), standIn.addGuild()];
    const bot = await startBot();
    const reviews = [];
    for (let i = 0; i < ALONE + AT_ONCE; i++)
      reviews.push(await finishedSprint(standIn, servers[i % 2], `Player ${i}`));
    const seconds = [];
    for (const review of reviews.splice(0, ALONE)) seconds.push(await review());

    const clicks = keepClicking(standIn, standIn.addGuild(), 40);
    await pause(10 * SECOND);
    const calmFrom = Date.now();
    await pause(20 * SECOND);
    const from = Date.now();
    const waits = await Promise.all(reviews.map((review) => review()));
    const to = Date.now();
    const { missed, timesIn } = await clicks.stop();
    const [before, during] = [timesIn([{ from: calmFrom, to: from }]), timesIn([{ from, to }])];

    console.log(`A review takes ${percentile(seconds, 0.5).toFixed(1)} s (median of ${ALONE})`);
    console.log(`The last of ${AT_ONCE} at once takes ${Math.max(...waits).toFixed(0)} s`);
    console.log(`${before.length} clicks before: ${spread(before)}`);
    console.log(`${during.length} clicks meanwhile: ${spread(during)}`);
    verdict('a review takes under 4 s', percentile(seconds, 0.5) < 4);
    verdict(
      'the median click is under a quarter slower',
      percentile(during, 0.5) < 1.25 * percentile(before, 0.5),
    );
    verdict('nothing fails', missed === 0 && standIn.violations.length === 0 && bot.errors.length === 0);
  },
  { keepFiles: false },
);
