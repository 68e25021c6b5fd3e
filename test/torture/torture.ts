import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { openStore } from '../../src/store/store.ts';
import { BotProcess, compileBot } from '../support/bot-process.ts';
import { judge } from './checks.ts';
import { Killer } from './killer.ts';
import { Party } from './party.ts';
import { takeSnapshot } from './snapshot.ts';
import { Stage } from './stage.ts';

const RECOVERY_MS = 30_000;

/**
 * Plays matches while killing the bot, lets it recover alone, and gives the snapshot.
 * The seed fixes the players' and the killer's dice; the bot's own dice and the machine's timing still vary.
 */
export async function torture({ matches, kills, seed, database = undefined, onKill = (_number) => {} }) {
  const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-torture-'));
  const isUrl = /^\w+:\/\//.test(database ?? '');
  const databaseFile = isUrl ? null : resolve(database ?? join(folder, 'data/torture.db'));
  if (databaseFile) mkdirSync(dirname(databaseFile), { recursive: true });
  const env = { DATABASE_URL: databaseFile ?? database, COMPUTER_DELAY_MS: '0' };

  const standIn = await startStandIn({ onRequest: (request) => killer.noteRequest(request) });
  const guild = standIn.addGuild();
  const stage = new Stage();
  const parties = Array.from(
    { length: matches },
    (_, index) => new Party({ standIn, guild, stage, index, random: seededRandom(seed + 1 + index) }),
  );
  standIn.subscribe((channelId) => parties.find(({ channel }) => channel.id === channelId)?.look());

  let program = null;
  let bot = null;
  const launch = () => {
    bot = new BotProcess({ standIn, folder, program, env });
    return bot;
  };
  const countResults = () => parties.reduce((sum, party) => sum + party.resultsSeen, 0);
  const killer = new Killer({ launch, stage, databaseFile, countResults, random: seededRandom(seed) });
  const scene = { standIn, guild, parties, failures: [] };
  try {
    program = await compileBot(folder);
    const playing = Promise.all(parties.map((party) => party.play()));
    for (let number = 1; number <= kills; number++) {
      const { signal } = await killer.kill(number, kills);
      scene.failures.push(...bot.errors);
      if (signal !== 'SIGKILL') scene.failures.push(`It ended by itself: ${bot.lines.slice(-20).join('\n')}`);
      onKill(number);
    }
    stage.end();
    await playing;
    return { ...(await recover(launch(), env.DATABASE_URL, scene)), tally: killer.tally };
  } finally {
    stage.end();
    await bot?.kill();
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** With nobody doing anything, waits until all is well or the time is up. */
async function recover(bot, database, scene) {
  if (!(await bot.ready)) throw new Error(`The bot did not start:\n${bot.lines.join('\n')}`);
  const readyAt = Date.now();
  const store = await openStore(database);
  try {
    for (; ; await pause(500)) {
      const recoveryMs = Date.now() - readyAt;
      const snapshot = await takeSnapshot({ ...scene, store, failures: [...scene.failures, ...bot.errors] });
      // Waiting cannot undo a violation or an error.
      const verdicts = judge({ ...snapshot, violations: [], failures: [] });
      const isWell = verdicts.every(({ problems }) => problems.length === 0);
      if (isWell || recoveryMs > RECOVERY_MS) return { snapshot, recoveryMs };
    }
  } finally {
    await store.close();
  }
}
