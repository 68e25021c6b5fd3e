import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Random } from '../engine/random.ts';
import type { Clock } from '../platform/clock.ts';
import { owns, type Shards } from '../platform/cluster/shards.ts';
import type { Uptime } from '../platform/cluster/uptime.ts';
import { jobType } from '../platform/jobs/job.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import type { Db } from '../platform/store/schema.ts';
import type { SetAside } from '../platform/store/set-aside.ts';
import type { Store } from '../platform/store/store.ts';
import { afterCommit } from '../platform/store/transaction.ts';
import type { Board, NewBoard } from './boards.ts';
import { randomId } from './ids.ts';
import type { League } from './leagues.ts';
import {
  isOpen,
  isStarted,
  type Match,
  NO_SERVER,
  type Place,
  personIn,
  type StartedMatch,
  withPerson,
} from './match.ts';
import { withPreferences } from './play/preferences.ts';
import { boardsOf, boardsSeenBy, countBoards, findBoard, insertBoard } from './queries/boards.ts';
import * as rows from './queries/matches.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { carryBackers } from './runs/carry-backers.ts';
import { stateColumns, UnreadableMatch } from './storage/columns.ts';
import { MatchCache } from './storage/match-cache.ts';
import type { PlayedAction } from './storage/played-actions.ts';
import { saveChange, saveNew, saveOutcome } from './storage/save.ts';
import type { ChangeContext } from './timers/timing.ts';

export interface MatchLimits {
  readonly perPerson: number;
  readonly perServer: number;
}

/** Runs in the transaction that ends a started match, after its last actions are stored. */
export type EndStep = (db: Db, match: StartedMatch, log: readonly PlayedAction[]) => Promise<void>;

/** Runs in the transaction that opens, changes, starts or closes a lobby. `before` is null when it opens. */
export type LobbyStep = (db: Db, before: Match | null, match: Match) => Promise<void>;

export interface MatchesSetup {
  readonly store: Store;
  readonly setAside: Pick<SetAside, 'keep'>;
  readonly clock: Clock;
  readonly log: Logger;
  readonly random: Random;
  readonly computerDelayMs: number;
  readonly limits: MatchLimits;
  readonly shards: Shards;
  readonly uptime: Pick<Uptime, 'lostHere'>;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule'>;
  readonly endSteps: readonly EndStep[];
  readonly lobbySteps: readonly LobbyStep[];
  /** The league whose mark a person's pawn wears at this time. */
  readonly leagueOf: (db: Db, userId: string, now: number) => Promise<League | undefined>;
}

/** The match as it now stands. With a refusal it is unchanged, or null if there is none. */
export type Changed =
  | { readonly refusal: null; readonly match: Match }
  | { readonly refusal: Refusal; readonly match: Match | null };

/** Decides a change, inside the transaction. It returns `match` itself to change nothing. */
export type Decision = (
  match: Match,
  context: ChangeContext,
  db: Db,
) => Match | Refusal | Promise<Match | Refusal>;

/** Makes a new match, inside the transaction that stores it. */
export type Creation = (context: ChangeContext, db: Db) => Match | Refusal | Promise<Match | Refusal>;

/** Whatever asked for a change, such as a click. `Matches` only hands these on to its listeners. */
export type Origins = readonly unknown[];

export type MatchChange = {
  readonly match: Match;
  readonly boards: readonly Board[];
  readonly origins: Origins;
} & (
  | { readonly type: 'opened' }
  | { readonly type: 'changed'; readonly before: Match }
  | { readonly type: 'changed-elsewhere' }
);

/** Tells a process of a change that another process made. Its subject is the match's id and a server's. */
const ANNOUNCE_CHANGE = jobType('announce-change');

/** The only way to change a stored match. A click, a computer's move and a timeout are each one transaction here. */
export class Matches {
  readonly #cache = new MatchCache();
  readonly #events = new EventEmitter<{ change: [MatchChange] }>().setMaxListeners(0);

  constructor(private readonly setup: MatchesSetup) {
    setup.jobs.handle(ANNOUNCE_CHANGE, {
      run: async (subject) => {
        const [id = ''] = subject.split(' ');
        const [match, boards] = await Promise.all([this.find(id), this.boardsOf(id)]);
        if (match) this.#events.emit('change', { type: 'changed-elsewhere', match, boards, origins: [] });
        return null;
      },
    });
  }

  /**
   * Calls `listener` after each commit that changes a match whose timers or boards are this process's. A crash can
   * come between the two, so work that must not be lost belongs in an `EndStep` or a job, or is caught up at start-up.
   */
  onChange(listener: (change: MatchChange) => unknown): void {
    this.#events.on('change', async (change) => {
      try {
        await listener(change);
      } catch (error) {
        this.setup.log.error({ err: error, matchId: change.match.id }, 'A listener to match changes failed');
      }
    });
  }

  async find(id: string): Promise<Match | null> {
    return this.#read(await this.setup.store.read((db) => rows.findMatch(db, id)));
  }

  async openIn(channelId: string): Promise<Match | null> {
    return this.#read(await this.setup.store.read((db) => rows.findOpenMatch(db, channelId)));
  }

  boardsOf(matchId: string): Promise<Board[]> {
    return this.setup.store.read((db) => boardsOf(db, matchId));
  }

  boardsSeenBy(matchId: string, userId: string): Promise<Board[]> {
    return this.setup.store.read((db) => boardsSeenBy(db, matchId, userId));
  }

  countBoards(matchId: string): Promise<number> {
    return this.setup.store.read((db) => countBoards(db, matchId));
  }

  findBoard(id: string): Promise<Board | undefined> {
    return this.setup.store.read((db) => findBoard(db, id));
  }

  /** The board on which a match was opened. One that counts on a server keeps it for as long as it is stored. */
  async firstBoardOf({ id }: Pick<Match, 'id'>): Promise<Board> {
    const board = await this.findBoard(id);
    if (!board) throw new Error(`Match ${id} has lost its first board`);
    return board;
  }

  openIdsOn(serverId: string): Promise<string[]> {
    return this.setup.store.read((db) => rows.openMatchIds(db, serverId));
  }

  /** The limit that keeps this user from opening another match on this server, if any. */
  limitOn(serverId: string, userId: string): Promise<Refusal | null> {
    return this.setup.store.read((db) => this.#limitOn(db, serverId, userId));
  }

  /** `userId` is null when the bot opens the match unasked. A match that is reached by token meets no limit. */
  open(board: NewBoard, userId: string | null, create: Creation, origins: Origins = []): Promise<Changed> {
    const { serverId, channelId } = board;
    return this.setup.store.write(async (db): Promise<Changed> => {
      const existing = !board.viewerId && (await this.#read(await rows.findOpenMatch(db, channelId), db));
      if (existing) return { refusal: 'channel-busy', match: existing };
      const refusal = board.reach === 'token' ? null : await this.#limitOn(db, serverId, userId);
      if (refusal) return { refusal, match: null };
      const created = await create(this.#context(), db);
      if (isRefusal(created)) return { refusal: created, match: null };
      const match = await this.add(db, board, () => created, origins);
      return match
        ? { refusal: null, match }
        : { refusal: 'channel-busy', match: this.#cache.read(await rows.findOpenMatch(db, channelId)) };
    });
  }

  /** Stores a new match as part of the caller's transaction, whatever the limits. Null if its channel is busy. */
  async add(
    db: Db,
    boards: NewBoard | readonly [NewBoard, ...NewBoard[]],
    create: (context: ChangeContext) => Match,
    origins: Origins = [],
  ): Promise<Match | null> {
    const match = await this.#prepared(db, null, create(this.#context()));
    if (!(await saveNew(db, match, 'serverId' in boards ? [boards] : boards))) return null;
    if (match.status === 'lobby') await this.#runLobbySteps(db, null, match);
    await this.#announce(db, { type: 'opened', match, boards: await boardsOf(db, match.id), origins });
    return match;
  }

  /** Shows an open match in one more place. */
  addBoard(matchId: string, board: NewBoard): Promise<Changed> {
    return this.change(matchId, null, async (match, { random }, db) => {
      if (!isOpen(match)) return 'match-over';
      return (await insertBoard(db, randomId(random), match, board)) ? { ...match } : 'channel-busy';
    });
  }

  /** A person's private board of a match, made if they have none. Nobody else hears of it, since the match is unchanged. */
  ownBoard(matchId: string, viewerId: string, place: Place): Promise<Board | undefined> {
    const { store, random } = this.setup;
    return store.write(async (db) => {
      const match = await this.#read(await rows.lockMatch(db, matchId), db);
      const find = async () => (await boardsSeenBy(db, matchId, viewerId)).find((board) => board.viewerId);
      const found = await find();
      if (found || !match) return found;
      await insertBoard(db, randomId(random), match, { ...place, reach: 'token', viewerId });
      return find();
    }, false);
  }

  /** With a `channelId`, the match must have a board in that channel. */
  change(id: string, channelId: string | null, decide: Decision, origins: Origins = []): Promise<Changed> {
    return this.setup.store.write((db) => this.changeIn(db, id, channelId, decide, origins));
  }

  /** Like `change`, as part of a larger transaction of the caller's. */
  async changeIn(
    db: Db,
    id: string,
    channelId: string | null,
    decide: Decision,
    origins: Origins = [],
  ): Promise<Changed> {
    const row = await rows.lockMatch(db, id);
    if (
      !row ||
      (channelId !== null && !(await boardsOf(db, id)).some((board) => board.channelId === channelId))
    )
      return { refusal: 'unknown-match', match: null };
    const before = await this.#read(row, db);
    if (!before) return { refusal: 'damaged-match', match: null };
    const lostSince = (since: number) => this.setup.uptime.lostHere(before.serverId, since);
    const decided = await decide(before, { ...this.#context(), lostSince }, db);
    if (isRefusal(decided)) return { refusal: decided, match: before };
    if (decided === before) return { refusal: null, match: before };

    // The alias of somebody who is being forgotten is new too, but has left.
    const newcomer = decided.people.find(
      ({ userId, joined, presence }) =>
        (!before.game || joined) && presence === 'here' && !personIn(before, userId),
    );
    if (newcomer && before.serverId !== NO_SERVER && (await this.#hasTooMany(db, newcomer.userId))) {
      return { refusal: 'too-many-matches', match: before };
    }
    const prepared = await this.#prepared(db, before, decided);
    // The messages of a match that is over are never edited again, so its revision stays.
    const changed = { ...prepared, revision: before.revision + Number(isOpen(before)) };
    const columns = stateColumns(changed);
    await saveChange(db, before, changed, columns);
    const hasEnded = isOpen(before) && !isOpen(changed) && isStarted(changed);
    const ended = hasEnded ? await saveOutcome(db, before, changed) : null;
    const match = ended?.match ?? changed;
    if (isOpen(before)) this.#cache.remember(match, columns);
    if (before.status === 'lobby') await this.#runLobbySteps(db, before, match);
    if (ended) for (const step of this.setup.endSteps) await step(db, ended.match, ended.log);
    await this.#announce(db, { type: 'changed', before, match, boards: await boardsOf(db, id), origins });
    return { refusal: null, match };
  }

  /** A damaged row reads as null. If it was open, it is set aside, so that it no longer blocks its channel. */
  async #read(row: rows.CurrentRow | undefined, transaction?: Db): Promise<Match | null> {
    try {
      return this.#cache.read(row);
    } catch (error) {
      if (!(error instanceof UnreadableMatch)) throw error;
      const { clock, setAside } = this.setup;
      const release = row?.open_id ? (db: Db) => rows.setAside(db, row.id, clock.now()) : undefined;
      const serverId = row && row.guild_id !== NO_SERVER ? row.guild_id : null;
      await setAside.keep(error, { serverId, release }, transaction);
      return null;
    }
  }

  /** Notes what the match keeps of those who begin to play in it, or back a proposal, so that no board has to look that up. */
  async #prepared(db: Db, before: Match | null, changed: Match): Promise<Match> {
    if (changed.kind === 'run') return before ? carryBackers(db, before, changed, this.#context()) : changed;
    if (!changed.game) return changed;
    const { leagueOf, clock } = this.setup;
    let match = before?.game ? changed : await withPreferences(db, changed);
    for (const { userId } of changed.people) {
      const isNew = !before?.game || !personIn(before, userId);
      const league = isNew && (await leagueOf(db, userId, clock.now()));
      if (league) match = withPerson(match, userId, { league });
    }
    return match;
  }

  async #runLobbySteps(db: Db, before: Match | null, match: Match): Promise<void> {
    if (match.serverId !== NO_SERVER) for (const step of this.setup.lobbySteps) await step(db, before, match);
  }

  #context(): ChangeContext {
    const { clock, random, computerDelayMs } = this.setup;
    return { now: clock.now(), random, computerDelayMs };
  }

  async #announce(db: Db, change: MatchChange): Promise<void> {
    const { shards, jobs, clock } = this.setup;
    const { match, boards } = change;
    const serverIds = [...new Set([match, ...boards].map(({ serverId }) => serverId))];
    if (serverIds.some((id) => owns(shards, id))) afterCommit(db, () => this.#events.emit('change', change));
    if (change.type === 'changed' && !isOpen(change.before)) return;
    for (const serverId of serverIds.filter((id) => !owns(shards, id))) {
      const subject = `${match.id} ${serverId}`;
      await jobs.schedule(db, ANNOUNCE_CHANGE, {
        subject,
        owner: { serverId },
        dueAt: clock.now(),
        data: null,
      });
    }
  }

  async #hasTooMany(db: Db, userId: string): Promise<boolean> {
    return (await rows.countSeats(db, userId)) >= this.setup.limits.perPerson;
  }

  async #limitOn(db: Db, serverId: string, userId: string | null): Promise<Refusal | null> {
    if (userId !== null && (await this.#hasTooMany(db, userId))) return 'too-many-matches';
    const isFull = (await rows.openMatchIds(db, serverId)).length >= this.setup.limits.perServer;
    return isFull ? 'server-full' : null;
  }
}
