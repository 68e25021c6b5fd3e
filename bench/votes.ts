// 1,000 people vote in one run within 5 s, half of them by backing a plan, while a match in another channel is played.
import { setTimeout as pause } from 'node:timers/promises';
import { buttonsOf, movesOn } from '../test/support/table.ts';
import { poll } from '../test/support/waiting.ts';
import { beginMatch, pictureTimer, spread, verdict, withStandIn } from './support.ts';

const VOTERS = 1000;
const PLANS = 2;
const WITHIN_MS = 5000;
const WINDOW_MS = 3000;

const idsOn = (message, verb) =>
  buttonsOf(message)
    .filter(({ custom_id, disabled }) => custom_id.startsWith(`${verb}:`) && !disabled)
    .map(({ custom_id }) => custom_id);
const sumOfCounts = ({ content }) =>
  [...content.matchAll(/×(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);

/** Tries out a whole round on the author's own board, beginning with the arrow at `index`, and posts it. */
async function postPlan(standIn, author, channel, index) {
  const [ballot] = standIn.messages(channel);
  let pad = await (await standIn.click(author, ballot, idsOn(ballot, 'propose')[0])).reply();
  for (let arrow = idsOn(pad, 'try-play')[index]; arrow; [arrow] = idsOn(pad, 'try-play')) {
    const { id, edits } = pad;
    await standIn.click(author, pad, arrow);
    pad = await poll(() =>
      standIn.messages(channel, author).find((now) => now.id === id && now.edits > edits),
    );
  }
  await standIn.click(author, pad, idsOn(pad, 'try-post')[0]);
}

await withStandIn(async ({ standIn, startBot }) => {
  const server = standIn.addGuild();
  const [crowded, quiet] = [standIn.addChannel(server), standIn.addChannel(server)];
  const voters = Array.from({ length: VOTERS }, (_, i) => standIn.addUser({ name: `Voter ${i}` }));
  const player = standIn.addUser({ name: 'Fox' });
  const boardIn = (channel) => standIn.messages(channel)[0];
  const timePicture = pictureTimer(standIn);
  await startBot({ COMPUTER_DELAY_MS: '0' });
  await standIn.command(player, crowded, 'booty run', { vote: 3600 });
  await beginMatch(standIn, player, quiet, { mode: 'coop' }, 'Play every seat');
  const authors = Array.from({ length: PLANS }, (_, i) => standIn.addUser({ name: `Author ${i}` }));
  for (const [i, author] of authors.entries()) await postPlan(standIn, author, crowded, i);
  const plansIn = () => standIn.messages(crowded).at(-1);
  await poll(() => idsOn(plansIn(), 'run-back').length === PLANS);
  const choices = [
    ...idsOn(boardIn(crowded), 'vote').map((id) => ({ message: boardIn(crowded), id })),
    ...idsOn(plansIn(), 'run-back').map((id) => ({ message: plansIn(), id })),
  ];
  const choiceOf = (i) => choices[i % choices.length];
  const backers = voters.filter((_, i) => choiceOf(i).id.startsWith('run-back:')).length;

  let voting = true;
  const moveTimes = [];
  async function playOn() {
    for (; voting; await pause(100)) {
      const board = await poll(() => movesOn(boardIn(quiet)).length > 0 && boardIn(quiet));
      moveTimes.push(await timePicture(player, quiet, board, movesOn(board)[0].custom_id));
    }
  }
  const playing = playOn();
  const times = await Promise.all(
    voters.map(async (voter, i) => {
      await pause((i * WITHIN_MS) / VOTERS);
      const began = performance.now();
      const click = await standIn.click(voter, choiceOf(i).message, choiceOf(i).id);
      await click.reply();
      return { acknowledged: click.ackMs, answered: performance.now() - began };
    }),
  );
  voting = false;
  await playing;
  await pause(WINDOW_MS);

  const acknowledged = times.map((time) => time.acknowledged);
  const answered = times.map((time) => time.answered);
  // Each author backs their own plan, and so may see how many do.
  const counted = sumOfCounts(boardIn(crowded)) - PLANS;
  let backing = -PLANS;
  for (const [i, author] of authors.entries()) {
    await standIn.click(author, plansIn(), idsOn(plansIn(), 'run-plan').at(-1 - i));
    backing += sumOfCounts(
      await poll(() =>
        standIn.messages(crowded, author).find(({ content }) => content.includes('You back this plan')),
      ),
    );
  }
  console.log(`${VOTERS} votes in ${WITHIN_MS / 1000} s acknowledged: ${spread(acknowledged)}`);
  console.log(`Told that their vote counts: ${spread(answered)}`);
  console.log(`Counted in the tally: ${counted}, shown in ${boardIn(crowded).edits} edits`);
  console.log(`Backers among them: ${backing}`);
  console.log(
    `${moveTimes.length} moves in another channel meanwhile, click to picture: ${spread(moveTimes)}`,
  );
  verdict('each vote is counted once', counted === VOTERS && backing === backers);
  verdict(
    'every click is answered in time',
    Math.max(...acknowledged, ...answered, ...moveTimes) < WINDOW_MS && standIn.violations.length === 0,
  );
});
