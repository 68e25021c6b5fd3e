// 1,000 people vote in one run within 5 s, while a match in another channel is played.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startStandIn } from '../src/sandbox/stand-in.ts';
import { BotProcess } from '../test/support/bot-process.ts';
import { buttonsOf, movesOn, until } from '../test/support/table.ts';

const VOTERS = 1000;
const WITHIN_MS = 5000;

const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-'));
const standIn = await startStandIn();
const guild = standIn.addGuild();
const [crowded, quiet] = [standIn.addChannel(guild), standIn.addChannel(guild)];
const voters = Array.from({ length: VOTERS }, (_, i) => standIn.addUser({ name: `Voter ${i}` }));
const player = standIn.addUser({ name: 'Fox' });
const bot = new BotProcess({ standIn, folder, env: { COMPUTER_DELAY_MS: '0' } });
const boardIn = (channel) => standIn.messages(channel)[0];
const percentiles = (times) => {
  const at = (share) => Math.round(times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`;
};

try {
  await bot.ready;
  await standIn.command(player, crowded, 'booty run', { vote: 3600 });
  await standIn.command(player, quiet, 'booty new', { mode: 'coop' });
  const lobby = boardIn(quiet);
  await standIn.click(
    player,
    lobby,
    buttonsOf(lobby).find(({ label }) => label === 'Play every seat').custom_id,
  );
  const ballot = boardIn(crowded);
  const choices = buttonsOf(ballot).filter(
    ({ custom_id, disabled }) => custom_id.startsWith('vote:') && !disabled,
  );

  let voting = true;
  const moveTimes = [];
  const playing = (async () => {
    for (; voting; await pause(100)) {
      const board = await until(() => movesOn(boardIn(quiet)).length > 0 && boardIn(quiet));
      const began = performance.now();
      await standIn.click(player, board, movesOn(board)[0].custom_id);
      await until(() => boardIn(quiet).edits > board.edits);
      moveTimes.push(performance.now() - began);
    }
  })();
  const acknowledged = await Promise.all(
    voters.map(async (voter, i) => {
      await pause((i * WITHIN_MS) / VOTERS);
      return (await standIn.click(voter, ballot, choices[i % choices.length].custom_id)).ackMs;
    }),
  );
  voting = false;
  await playing;
  await pause(3000);

  const { content, edits } = boardIn(crowded);
  const counted = [...content.matchAll(/×(\d+)/g)].reduce((sum, [, votes]) => sum + Number(votes), 0);
  console.log(`${VOTERS} votes in ${WITHIN_MS / 1000} s acknowledged: ${percentiles(acknowledged)}`);
  console.log(`Counted in the tally: ${counted}, shown in ${edits} edits`);
  console.log(
    `${moveTimes.length} moves in another channel meanwhile, click to picture: ${percentiles(moveTimes)}`,
  );
  const holds =
    counted === VOTERS && Math.max(...acknowledged, ...moveTimes) < 3000 && standIn.violations.length === 0;
  if (!holds) process.exitCode = 1;
} finally {
  await bot.kill('SIGTERM');
  await standIn.close();
  rmSync(folder, { recursive: true });
}
