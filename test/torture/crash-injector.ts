import { once } from 'node:events';
import { watch } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const MAX_UPTIME_MS = 1000;
/** The longest that a kill is delayed, so that it coincides with a move or a new message. */
const MAX_KILL_DELAY_MS = 500;
/** Few matches would finish if every process died quickly, so one in this many runs until a match ends. */
const LONG_UPTIME_EVERY = 20;
const LONG_UPTIME_MS = 90_000;
const LONGEST_CUP_MS = 180_000;

/** Every other kill in play is aimed at the next of these moments of ranked play, and comes this soon after its cue. */
const AIMS = [
  // Discord has the waiting message, and the place is not stored yet.
  { name: 'queueing', cue: 'queueing', withinMs: 0 },
  // One board shows the new game, and the other may not.
  { name: 'seating', cue: 'seating', withinMs: 0 },
  // The game is being ended and rated.
  { name: 'resigning', cue: 'resigning', withinMs: 40 },
  // The round that follows an arrival, which shard 0 runs.
  { name: 'pairing', cue: 'queueing', withinMs: 60, isOnFirstShard: true },
  // One board shows the result, and the other may not.
  { name: 'ending', cue: 'ending', withinMs: 0 },
  // A place is being given up, or changed for a game against a computer.
  { name: 'leaving', cue: 'leaving', withinMs: 30 },
];
/** Every fourth is aimed at the next of these moments of a community run. */
const RUN_AIMS = [
  // A voter has just been told that their vote, plan or backing counts.
  { name: 'counting', cue: 'counting', withinMs: 0 },
  // Discord has the call to a follower or to a sign-up's entrants, and that is not stored yet.
  { name: 'calling', cue: 'calling', withinMs: 0 },
  // A vote is being stored, and may be closing its ballot.
  { name: 'voting', cue: 'voting', withinMs: 60 },
  // Discord has a new board, or a new message with the plans, and the old one still stands.
  { name: 'posting', cue: 'posting', withinMs: 0 },
  // A plan may be half played.
  { name: 'playing', cue: 'counting', withinMs: 300 },
];
const LONGEST_AIM_MS = 6000;

async function waitFor(holds, ms, everyMs = 1) {
  for (const giveUpAt = Date.now() + ms; !holds() && Date.now() < giveUpAt; ) await pause(everyMs);
}

/** Starts the bot again and again, and kills one of its processes with SIGKILL: at a random moment, or at a risky one. */
export class CrashInjector {
  /** The number of kills, by what the bot was doing. */
  killCounts = {
    database: 0,
    startUp: 0,
    moveInFlight: 0,
    otherPlay: 0,
    ...Object.fromEntries([...AIMS, ...RUN_AIMS].map(({ name }) => [name, 0])),
  };
  #startUpMs = 0;
  #plays = 0;
  #aims = 0;
  #runAims = 0;
  #onRequest = null;

  constructor({ fleet, random, databaseFile, crowd, groups, countResults, hasCupEnded, onStart, ...runs }) {
    Object.assign(this, { fleet, random, databaseFile, crowd, groups, countResults, hasCupEnded, onStart });
    const { runGroups, runCues, onlyRuns } = runs;
    Object.assign(this, { runGroups, runCues, onlyRuns });
  }

  /** To be called as each request of the bot's takes effect. */
  noteRequest(request) {
    this.#onRequest?.(request);
  }

  /** The first kills come while the database is being created; after that, one in ten comes during start-up. */
  async kill(program, number, total) {
    const [launched] = this.fleet.launch(program);
    const isLong = number % LONG_UPTIME_EVERY === 0 || number === total;
    let hit = null;
    if (this.databaseFile && number <= Math.min(6, total / 4)) hit = await this.#inDatabase(launched, number);
    else if (this.#startUpMs && !isLong && this.random(10) === 0) hit = await this.#inStartUp(launched);
    else hit = await this.#inPlay(isLong, number === total);
    this.killCounts[hit.moment]++;
    await this.fleet.kill(hit.shard);
  }

  async #inDatabase({ bot, shard }, number) {
    const watcher = watch(dirname(this.databaseFile));
    const touched = new Promise((resolve) =>
      watcher.on('change', (_, name) => String(name).endsWith('-wal') && resolve()),
    );
    await Promise.race([touched, bot.ready]);
    watcher.close();
    await pause(this.random(4 * number));
    return { moment: 'database', shard };
  }

  async #inStartUp({ bot, shard }) {
    await Promise.race([pause(this.random(this.#startUpMs)), bot.ready]);
    return { moment: 'startUp', shard };
  }

  async #inPlay(isLong, isLast) {
    const { fleet, crowd, groups } = this;
    const launchedAt = Date.now();
    await fleet.whenReady();
    this.#startUpMs = Date.now() - launchedAt;
    await this.onStart();
    for (const status of fleet.statuses) status.setOnline();
    if (this.onlyRuns) return this.#inRuns(isLast);
    const results = this.countResults();
    if (isLast) await waitFor(() => crowd.hasSeenEveryEnd, LONG_UPTIME_MS, 200);
    // The last process runs until a match and a cup have ended, and other games would only slow that down.
    crowd.isResting = isLast;
    if (isLong) await waitFor(() => this.countResults() > results, LONG_UPTIME_MS, 50);
    for (const group of groups) group.isResting = isLast;
    if (isLast) await waitFor(this.hasCupEnded, LONGEST_CUP_MS, 50);
    if (isLast) await this.#planPlayed();
    for (const players of [crowd, ...groups]) players.isResting = false;
    const play = this.#plays++;
    if (play % 2 === 0)
      return (await this.#atCue(crowd.cues, AIMS[this.#aims++ % AIMS.length])) ?? this.#atRandom();
    return play % 4 === 3 && this.runGroups.length > 0 ? this.#inRuns(false) : this.#atRandom();
  }

  async #inRuns(isLast) {
    if (isLast) await this.#planPlayed();
    const aim = RUN_AIMS[this.#runAims++ % RUN_AIMS.length];
    // A follower is called just after a start. For the rest, the voters need time to get somewhere.
    if (aim.cue !== 'calling' && this.onlyRuns) await pause(this.random(LONGEST_AIM_MS));
    return (await this.#atCue(this.runCues, aim)) ?? this.#atRandom();
  }

  #planPlayed() {
    return waitFor(() => this.runGroups.every((group) => group.hasSeenPlanPlayed), LONG_UPTIME_MS, 50);
  }

  async #atRandom() {
    const { fleet, random } = this;
    await pause(random(MAX_UPTIME_MS));

    const shard = random(fleet.statuses.length);
    const status = fleet.statuses[shard];
    if (random(3) === 0) await this.#nextMessage();
    else {
      await waitFor(() => status.movesInFlight > 0, MAX_KILL_DELAY_MS);
      await pause(random(10));
    }
    return { moment: status.movesInFlight > 0 ? 'moveInFlight' : 'otherPlay', shard };
  }

  /** Null if the moment does not come. */
  async #atCue(cues, { name, cue, withinMs, isOnFirstShard = false }) {
    const signal = AbortSignal.timeout(LONGEST_AIM_MS);
    const [shard] = await once(cues, cue, { signal }).catch(() => []);
    if (shard === undefined) return null;
    if (withinMs > 0) await pause(this.random(withinMs));
    return { moment: name, shard: isOnFirstShard ? 0 : shard };
  }

  /** Resolves at the riskiest moment: Discord has a new message or thread, and the bot has not stored its id yet. */
  #nextMessage() {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, MAX_KILL_DELAY_MS);
      this.#onRequest = ({ method, path, body }) => {
        const isPublicReply = body?.type === 4 && !body.data.flags;
        if (method === 'POST' && (/\/(messages|threads)$/.test(path) || isPublicReply))
          resolve(clearTimeout(timer));
      };
    });
  }
}
