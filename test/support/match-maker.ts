import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { createServices } from '../../src/app/services.ts';
import { Membership } from '../../src/community/servers/membership.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { play } from '../../src/engine/play.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { actorOf, legalActions } from '../../src/engine/turn.ts';
import { isOpen, withPerson } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { close } from '../../src/matches/play/end-match.ts';
import { join as joinLobby, newLobby, start } from '../../src/matches/play/lobby.ts';
import { act } from '../../src/matches/play/turns.ts';
import { appendActions } from '../../src/matches/queries/matches.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { recordDailyScore } from '../../src/records/daily-scores.ts';
import { migratedDatabase } from './database.ts';
import { ManualClock } from './manual-clock.ts';

export const person = (name) => ({ id: name.toLowerCase(), name });
export const [FOX, OWL, NEWT, MOTH] = ['Fox', 'Owl', 'Newt', 'Moth'].map(person);

const DERIVED = [
  'players',
  'sprint_ratings',
  'player_names',
  'player_results',
  'standings',
  'score_counts',
  'team_members',
  'achievements',
];

/** Every row that a rebuild makes. */
export const derivedRows = (store) =>
  store.read(async (db) => {
    const tables = {};
    for (const table of DERIVED) {
      const rows = await db.selectFrom(table).selectAll().execute();
      tables[table] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return tables;
  });

/** A log of the next `rounds` rounds, where `played` has, by user id, the last round that they played themselves. */
function madeUpLog({ id, game }, rounds, played) {
  const log = [];
  for (let { position } = game; position.round < game.position.round + rounds; ) {
    const [action] = legalActions(position);
    const { userId } = game.seats[actorOf(position)];
    const cause = userId && position.round <= (played[userId] ?? position.round) ? 'person' : 'computer';
    log.push({ match_id: id, ply: game.plies + log.length, action: makeAction(action), cause });
    position = play(position, action).position;
  }
  return log;
}

/** The services on a real database, without Discord. */
export async function openMatchMaker(
  database = undefined,
  { log = pino({ level: 'silent' }), seed = 1 } = {},
) {
  const store = await openStore(database ?? (await migratedDatabase()));
  onTestFinished(() => store.close());
  const clock = new ManualClock();
  const limits = { perPerson: 60, perServer: 1000 };
  const services = createServices({
    store,
    clock,
    log,
    limits,
    random: seededRandom(seed),
    computerDelayMs: 0,
  });
  return new MatchMaker({ store, services, clock, database, server: { id: 'home' } });
}

/** Stores matches through the real transitions. It takes a world from `startWorld`, too. */
export class MatchMaker {
  #tables = 0;
  #random = seededRandom(3);

  constructor({ store, services, clock, database, server }) {
    Object.assign(this, { store, clock, database, serverId: server.id }, services);
  }

  /** Starts the background jobs, as a bot does that is on the servers for which `isMember` is true. */
  async startJobs(isMember = (_serverId) => true) {
    const membership = new Membership({ ...this, isMember });
    this.jobs.start();
    this.uptime.setOnline(true);
    this.stopJobs = () => Promise.all([this.jobs.stop(), this.uptime.stop()]);
    onTestFinished(async () => void (await this.stopJobs()));
    await membership.scheduleReconcile();
    await this.jobs.work.whenIdle();
  }

  async change(id, decide) {
    const { refusal, match } = await this.matches.change(id, null, decide);
    if (refusal) throw new Error(refusal);
    return match;
  }

  async begin(users, { serverId = this.serverId, run = null, ...options } = {}) {
    const [host, ...guests] = users.map(({ id, name }) => ({ userId: id, name }));
    const place = { serverId, channelId: String(++this.#tables) };
    const { match } = await this.matches.open(place, host.userId, (real) => {
      const context = { ...real, random: this.#random };
      const lobby = newLobby(place, host, { ...DEFAULT_OPTIONS, ...options }, context);
      const full = guests.reduce((match, guest) => joinLobby(match, guest, null, context), lobby);
      const started = start(full, host.userId, false, context);
      return run ? { ...started, kind: 'run', run } : started;
    });
    return match;
  }

  async playOut(users, options = {}) {
    let match = await this.begin(users, { length: 'short', ...options });
    while (isOpen(match)) {
      const action = chooseNormal(viewOf(match.game.position), this.#random);
      match = await this.change(match.id, (now, context) => act(now, action, 'person', context));
    }
    return match;
  }

  /**
   * Ends a match in a made-up position: `coins` are banked by each person in turn. Its log gets `logged` rounds,
   * which people play themselves. `played` has, by user id, the round after which a computer took over.
   */
  end({ id }, { coins = [], left = [], stopReason = null, round = 20, logged = 4, played = {}, ...changes }) {
    return this.change(id, async (before, context, db) => {
      if (before.options.mode === 'ffa') await appendActions(db, madeUpLog(before, logged, played));
      const match = left.reduce((now, user) => withPerson(now, user.id, { presence: 'left' }), before);
      const { seats, position } = match.game;
      const bankedAt = (seat) =>
        coins[match.people.findIndex(({ userId }) => userId === seats[seat]?.userId)];
      const banked = position.banked.map((_, pawn) => bankedAt(pawn) ?? 0);
      const game = { ...match.game, position: { ...position, banked, round, alarm: round > 8, ...changes } };
      if (stopReason) return close({ ...match, game }, stopReason, context);
      return { ...match, game, status: 'finished', endedAt: context.now, timer: null };
    });
  }

  /** A free-for-all that the first of them wins. */
  async win(users, options = {}) {
    return this.end(await this.begin(users, options), { coins: [2] });
  }

  /** A co-op win, or with no strips left a loss with one coin home. */
  async coop(users, { strips, round = 20, left = [], ...options }) {
    const match = await this.begin(users, { mode: 'coop', ...options });
    const { pile, pawns } = match.game.position;
    const banked = pawns.map((_, pawn) => Number(strips > 0 || pawn === 0));
    const home = pawns.map((cell, pawn) => (banked[pawn] && pawn < 4 ? null : cell));
    const rest = { toMove: strips > 0 ? [] : [1, 2, 3, 4], hindmost: strips > 0 ? null : 1 };
    return this.end(match, { round, left, banked, pawns: home, pile: pile.slice(0, strips), ...rest });
  }

  solve({ id, name }, day, points, serverId = this.serverId, seconds = null) {
    const score = { serverId, userId: id, name, day, points, seconds, at: this.clock.now() };
    return this.store.write((db) => recordDailyScore(db, score));
  }

  share(serverId, name) {
    return this.servers.changeSettings(serverId, (settings) => ({ ...settings, sharedAs: name }));
  }

  leaderboard(leaderboard, { period = 'all', scope = 'server', viewer = FOX, page = 1, ...rules } = {}) {
    const query = { leaderboard, period, scope, rules: { ...DEFAULT_OPTIONS, ...rules } };
    return this.records.leaderboard(query, { serverId: this.serverId, userId: viewer.id }, page);
  }

  /** Each row as "rank names score". */
  async standings(leaderboard, options = {}) {
    const { rows } = await this.leaderboard(leaderboard, options);
    return rows.map(({ rank, names, score }) => `${rank} ${names.join('+')} ${score}`);
  }

  /** The rating changes, in the order of the match's people. */
  async gains({ id, people }) {
    const changes = await this.records.ratingChanges(id);
    return people.flatMap(({ userId }) => changes.find((change) => change.userId === userId)?.gain ?? []);
  }
}
