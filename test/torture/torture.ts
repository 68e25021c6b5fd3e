import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { BotProcess, compileBot } from '../support/bot-process.ts';
import { BotStatus } from './bot-status.ts';
import { runChecks } from './checks.ts';
import { CrashInjector } from './crash-injector.ts';
import { CupGroup } from './cup-group.ts';
import { PlayerGroup } from './player-group.ts';
import { takeSnapshot } from './snapshot.ts';

const RECOVERY_MS = 30_000;

/**
 * Plays matches and cups while killing the bot, lets it recover alone, and gives the snapshot.
 * The seed fixes the players' choices and the kill times; the bot's own dice and the machine's timing still vary.
 */
export async function torture({ matches, kills, seed, database = undefined, onKill = (_number) => {} }) {
  const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-torture-'));
  const isUrl = /^\w+:\/\//.test(database ?? '');
  const databaseFile = isUrl ? null : resolve(database ?? join(folder, 'data/torture.db'));
  if (databaseFile) mkdirSync(dirname(databaseFile), { recursive: true });
  const env = { DATABASE_URL: databaseFile ?? database, COMPUTER_DELAY_MS: '0' };

  const standIn = await startStandIn({ onRequest: (request) => crashInjector.noteRequest(request) });
  const server = standIn.addGuild();
  const botStatus = new BotStatus();
  const groups = Array.from(
    { length: matches },
    (_, index) =>
      new PlayerGroup({
        standIn,
        channel: standIn.addChannel(server),
        botStatus,
        index,
        random: seededRandom(seed + 1 + index),
      }),
  );
  const cupGroup = new CupGroup({ standIn, server, botStatus, random: seededRandom(seed + 1 + matches) });
  standIn.subscribe((channelId) =>
    [...groups, ...cupGroup.tables].find(({ channel }) => channel.id === channelId)?.onChannelChange(),
  );

  let program = null;
  let bot = null;
  const launch = () => {
    bot = new BotProcess({ standIn, folder, program, env });
    return bot;
  };
  const countResults = () => groups.reduce((sum, group) => sum + group.resultsSeen, 0);
  const crashInjector = new CrashInjector({
    launch,
    botStatus,
    databaseFile,
    countResults,
    hasCupEnded: () => cupGroup.podiumsSeen > 0,
    random: seededRandom(seed),
  });
  const context = { standIn, server, groups, cupGroup, failures: [] };
  try {
    program = await compileBot(folder);
    const playing = Promise.all([...groups, cupGroup].map((group) => group.play()));
    for (let number = 1; number <= kills; number++) {
      const { signal } = await crashInjector.kill(number, kills);
      context.failures.push(...bot.errors);
      if (signal !== 'SIGKILL')
        context.failures.push(`It ended by itself: ${bot.lines.slice(-20).join('\n')}`);
      onKill(number);
    }
    botStatus.end();
    await playing;
    return { ...(await recover(launch(), env.DATABASE_URL, context)), killCounts: crashInjector.killCounts };
  } finally {
    botStatus.end();
    await bot?.kill();
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** With the players idle, waits until every check passes or the time is up. */
async function recover(bot, database, context) {
  if (!(await bot.ready)) throw new Error(`The bot did not start:\n${bot.lines.join('\n')}`);
  const readyAt = Date.now();
  const store = await openStore(database);
  try {
    for (; ; await pause(500)) {
      const recoveryMs = Date.now() - readyAt;
      const snapshot = await takeSnapshot({
        ...context,
        store,
        failures: [...context.failures, ...bot.errors],
      });
      // Waiting cannot undo a violation or an error.
      const outcomes = runChecks({ ...snapshot, violations: [], failures: [] });
      const allPassed = outcomes.every(({ problems }) => problems.length === 0);
      if (allPassed || recoveryMs > RECOVERY_MS) return { snapshot, recoveryMs };
    }
  } finally {
    await store.close();
  }
}
