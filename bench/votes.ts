// 1,000 people vote in one run within 5 s, while a match in another channel is played.
import { setTimeout as pause } from 'node:timers/promises';
import { buttonsOf, movesOn } from '../test/support/table.ts';
import { poll } from '../test/support/waiting.ts';
import { beginMatch, pictureTimer, spread, verdict, withStandIn } from './support.ts';

const VOTERS = 1000;
const WITHIN_MS = 5000;
const WINDOW_MS = 3000;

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
  const ballot = boardIn(crowded);
  const choices = buttonsOf(ballot).filter(
    ({ custom_id, disabled }) => custom_id.startsWith('vote:') && !disabled,
  );

  let voting = true;
  const moveTimes = [];
  async function playOn() {
    for (; voting; await pause(100)) {
      const board = await poll(() => movesOn(boardIn(quiet)).length > 0 && boardIn(quiet));
      moveTimes.push(await timePicture(player, quiet, board, movesOn(board)[0].custom_id));
    }
  }
  const playing = playOn();
  const acknowledged = await Promise.all(
    voters.map(async (voter, i) => {
      await pause((i * WITHIN_MS) / VOTERS);
      return (await standIn.click(voter, ballot, choices[i % choices.length].custom_id)).ackMs;
    }),
  );
  voting = false;
  await playing;
  await pause(WINDOW_MS);

  const { content, edits } = boardIn(crowded);
  const counted = [...content.matchAll(/×(\d+)/g)].reduce((sum, [, votes]) => sum + Number(votes), 0);
  console.log(`${VOTERS} votes in ${WITHIN_MS / 1000} s acknowledged: ${spread(acknowledged)}`);
  console.log(`Counted in the tally: ${counted}, shown in ${edits} edits`);
  console.log(
    `${moveTimes.length} moves in another channel meanwhile, click to picture: ${spread(moveTimes)}`,
  );
  verdict('each vote is counted once', counted === VOTERS);
  verdict(
    'every click is answered in time',
    Math.max(...acknowledged, ...moveTimes) < WINDOW_MS && standIn.violations.length === 0,
  );
});
