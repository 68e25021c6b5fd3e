import { EventEmitter } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { serverIdOf } from '../shards/server-ids.ts';
import { compileBot } from '../support/bot-process.ts';
import { runChecks } from './checks.ts';
import { CrashInjector } from './crash-injector.ts';
import { CupGroup } from './cup-group.ts';
import { Fleet } from './fleet.ts';
import { PlayerGroup } from './player-group.ts';
import { RankedCrowd } from './ranked-crowd.ts';
import { readQueuedInGames } from './ranked-snapshot.ts';
import { RunGroup } from './run-group.ts';
import { bringCallsForward, readStandingVotes } from './run-snapshot.ts';
import { takeSnapshot } from './snapshot.ts';

const RECOVERY_MS = 30_000;
/** Past the servers of ranked play. */
const FIRST_RUN_SERVER = 2000;

/**
 * Plays matches, cups, community runs and ranked games while killing the bot, lets it recover alone, and gives the snapshot. On
 * PostgreSQL the bot is two processes.
 * The seed fixes the players' choices and the kill times; the bot's own dice and the machine's timing still vary.
 */
export async function torture({
  matches,
  rankedPlayers,
  runs,
  kills,
  seed,
  database = undefined,
  onlyRanked = false,
  onlyRuns = false,
  minutes = Number.POSITIVE_INFINITY,
  onKill = (_number) => {},
}) {
  const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-torture-'));
  const isUrl = /^\w+:\/\//.test(database ?? '');
  const databaseFile = isUrl ? null : resolve(database ?? join(folder, 'data/torture.db'));
  if (databaseFile) mkdirSync(dirname(databaseFile), { recursive: true });

  const standIn = await startStandIn({
    userInstalls: true,
    onRequest(request) {
      fleet.noteRequest(request);
      crashInjector.noteRequest(request);
      for (const group of runGroups) group.noteRequest(request);
    },
  });
  const fleet = new Fleet({ standIn, folder, database: databaseFile ?? database, shards: isUrl ? 2 : 1 });
  const server = standIn.addGuild({ id: serverIdOf(0) });
  const [botStatus] = fleet.statuses;
  const hasTables = !onlyRanked && !onlyRuns;
  const groups = Array.from(
    { length: hasTables ? matches : 0 },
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
  const crowd = new RankedCrowd({
    standIn,
    count: rankedPlayers,
    statuses: fleet.statuses,
    seed: seed + 2 + matches,
  });
  const runCues = new EventEmitter();
  const runGroups = Array.from({ length: onlyRanked ? 0 : runs }, (_, index) => {
    const shard = index % fleet.statuses.length;
    return new RunGroup({
      standIn,
      server: standIn.addGuild({ id: serverIdOf(FIRST_RUN_SERVER + index) }),
      shard,
      botStatus: fleet.statuses[shard],
      random: seededRandom(seed + 3 + matches + rankedPlayers + index),
      cues: runCues,
    });
  });
  standIn.subscribe((channelId) => {
    [...groups, ...cupGroup.tables, ...runGroups]
      .find(({ channel }) => channel.id === channelId)
      ?.onChannelChange();
    crowd.onChannelChange(channelId);
  });

  const queuedInGames = [];
  const standingVotes = [];
  const crashInjector = new CrashInjector({
    fleet,
    databaseFile,
    crowd,
    groups,
    runGroups,
    runCues,
    onlyRuns,
    countResults: () => (onlyRanked ? [crowd] : groups).reduce((sum, group) => sum + group.resultsSeen, 0),
    hasCupEnded: () => !hasTables || cupGroup.podiumsSeen > 0,
    onStart: () =>
      withStore(fleet.database, async (store) => {
        queuedInGames.push(...(await readQueuedInGames(store)));
        standingVotes.push(...(await readStandingVotes(store, runGroups)));
        await bringCallsForward(store);
      }),
    random: seededRandom(seed),
  });
  const context = {
    standIn,
    server,
    groups,
    cupGroup,
    crowd,
    runGroups,
    fleet,
    queuedInGames,
    standingVotes,
  };
  const endPlay = () => {
    for (const status of fleet.statuses) status.end();
  };
  try {
    const program = await compileBot(folder);
    const playing = Promise.all(
      [...groups, ...runGroups, ...(hasTables ? [cupGroup] : []), ...(onlyRuns ? [] : [crowd])].map((group) =>
        group.play(),
      ),
    );
    const stopAt = Date.now() + minutes * MINUTE;
    for (let number = 1; number <= kills && Date.now() < stopAt; number++) {
      await crashInjector.kill(program, number, kills);
      onKill(number);
    }
    endPlay();
    await playing;
    fleet.launch(program);
    await fleet.whenReady();
    const recovered = await withStore(fleet.database, (store) => recover({ ...context, store }));
    return { ...recovered, killCounts: crashInjector.killCounts };
  } finally {
    endPlay();
    await fleet.close();
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** It is closed before the next kill, so that SQLite's recovery is left to the bot. */
async function withStore(database, work) {
  const store = await openStore(database);
  return work(store).finally(() => store.close());
}

/** With the players idle, waits until every check passes or the time is up. */
async function recover(context) {
  const readyAt = Date.now();
  for (; ; await pause(500)) {
    const recoveryMs = Date.now() - readyAt;
    const snapshot = await takeSnapshot(context);
    // Waiting cannot undo a violation or an error.
    const outcomes = runChecks({ ...snapshot, violations: [], failures: [] });
    const allPassed = outcomes.every(({ problems }) => problems.length === 0);
    if (allPassed || recoveryMs > RECOVERY_MS) return { snapshot, recoveryMs };
  }
}
