import { forget } from '../accounts/forget.ts';
import type { Clock } from '../clock.ts';
import { owns, type Shards } from '../cluster/shards.ts';
import type { Random } from '../engine/random.ts';
import { insertHandover } from '../store/queries/handovers.ts';
import * as rows from '../store/queries/matches.ts';
import { openMatchesAfter, unshownMatchIds } from '../store/queries/shard-matches.ts';
import type { Db } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import { type Display, type Match, personIn } from './match.ts';
import type { Place } from './play/lobby.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { displayColumns, readMatch, stateColumns } from './storage/columns.ts';
import { MatchCache } from './storage/match-cache.ts';
import { saveChange, saveNew } from './storage/save.ts';
import { type ChangeContext, dueAt } from './timers/timing.ts';

export interface MatchLimits {
  readonly perPerson: number;
  readonly perServer: number;
}

export interface MatchesSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly random: Random;
  readonly computerDelayMs: number;
  readonly limits: MatchLimits;
}

/** The match as it now stands. With a refusal it is unchanged, or null if there is none. */
export type Changed =
  | { readonly refusal: null; readonly match: Match }
  | { readonly refusal: Refusal; readonly match: Match | null };

/** Decides a change. It runs inside the transaction, and gives back `match` itself to change nothing. */
export type Decision = (
  match: Match,
  context: ChangeContext,
  db: Db,
) => Match | Refusal | Promise<Match | Refusal>;

/** The one way in to stored matches: a click, a computer's move and a timeout are each one transaction here. */
export class Matches {
  readonly #setup: MatchesSetup;
  readonly #shards: Shards;
  readonly #recent = new MatchCache();
  #onDue: (at: number) => void = () => {};

  constructor(setup: MatchesSetup, shards: Shards) {
    this.#setup = setup;
    this.#shards = shards;
  }

  /** Tells the scheduler of each due time as it is stored. */
  watchDueTimes(listener: (at: number) => void): void {
    this.#onDue = listener;
  }

  async find(id: string): Promise<Match | null> {
    return this.#recent.read(await this.#setup.store.read((db) => rows.findMatch(db, id)));
  }

  async openIn(channelId: string): Promise<Match | null> {
    return this.#recent.read(await this.#setup.store.read((db) => rows.findOpenMatch(db, channelId)));
  }

  async lastFinishedIn(channelId: string): Promise<Match | null> {
    return this.#recent.read(await this.#setup.store.read((db) => rows.findLastFinishedMatch(db, channelId)));
  }

  /** Why this person could not open a match anywhere on this server, if so. */
  limitOn(serverId: string, userId: string): Promise<Refusal | null> {
    return this.#setup.store.read((db) => this.#limitOn(db, serverId, userId));
  }

  async open(
    { serverId, channelId }: Place,
    userId: string,
    make: (context: ChangeContext) => Match,
  ): Promise<Changed> {
    const changed = await this.#setup.store.write(async (db): Promise<Changed> => {
      const busy = await rows.findOpenMatch(db, channelId);
      if (busy) return { refusal: 'channel-busy', match: readMatch(busy) };
      const refusal = await this.#limitOn(db, serverId, userId);
      if (refusal) return { refusal, match: null };
      const match = make(this.#context());
      if (await saveNew(db, match)) return { refusal: null, match };
      return { refusal: 'channel-busy', match: this.#recent.read(await rows.findOpenMatch(db, channelId)) };
    });
    return this.#announced(changed);
  }

  /** With a `channelId`, the match must belong to that channel. */
  async change(id: string, channelId: string | null, decide: Decision): Promise<Changed> {
    const changed = await this.#setup.store.write(async (db): Promise<Changed> => {
      const before = this.#recent.read(await rows.lockMatch(db, id));
      if (!before || (channelId !== null && before.channelId !== channelId)) {
        return { refusal: 'unknown-match', match: null };
      }
      const decided = await decide(before, this.#context(), db);
      if (isRefusal(decided)) return { refusal: decided, match: before };
      if (decided === before) return { refusal: null, match: before };

      const newcomer = !before.game && decided.people.find(({ userId }) => !personIn(before, userId));
      if (newcomer && (await this.#hasTooMany(db, newcomer.userId))) {
        return { refusal: 'too-many-matches', match: before };
      }
      const match = { ...decided, revision: before.revision + 1 };
      const columns = stateColumns(match);
      await saveChange(db, before, match, columns);
      this.#recent.remember(match, columns);
      await this.#tellOwner(db, match);
      return { refusal: null, match };
    });
    return this.#announced(changed);
  }

  /** Removes a person's data, and gives back the open matches on this process's servers that they were in. */
  async forget(userId: string): Promise<Match[]> {
    const left = await this.#setup.store.write(async (db) => {
      const everywhere = await forget(db, userId, this.#context());
      for (const match of everywhere) await this.#tellOwner(db, match);
      return everywhere.filter(({ serverId }) => owns(this.#shards, serverId));
    });
    for (const match of left) this.#announced({ refusal: null, match });
    return left;
  }

  /** Not worth a disk sync: a power cut that loses it only has the board shown again. */
  async saveDisplay(id: string, display: Display): Promise<void> {
    await this.#setup.store.write((db) => rows.updateDisplay(db, { id, ...displayColumns(display) }), false);
  }

  /** This process's matches whose channel is behind what is stored. */
  unshownIds(): Promise<string[]> {
    return this.#setup.store.read((db) => unshownMatchIds(db, this.#shards));
  }

  openIdsOn(serverId: string): Promise<string[]> {
    return this.#setup.store.read((db) => rows.openMatchIds(db, serverId));
  }

  async *eachOpen(): AsyncGenerator<Match> {
    for (let after = ''; ; ) {
      const page = await this.#setup.store.read((db) => openMatchesAfter(db, this.#shards, after, 100));
      const last = page.at(-1);
      if (!last) return;
      yield* page.map(readMatch);
      after = last.channel_id;
    }
  }

  #context(): ChangeContext {
    const { clock, random, computerDelayMs } = this.#setup;
    return { now: clock.now(), random, computerDelayMs };
  }

  /** Only a match's owner shows and times it, and an owner hears of no change but its own. */
  async #tellOwner(db: Db, { id, revision, serverId }: Match): Promise<void> {
    if (!owns(this.#shards, serverId))
      await insertHandover(db, { match_id: id, revision, guild_id: serverId });
  }

  #announced(changed: Changed): Changed {
    const at = changed.refusal === null ? dueAt(changed.match) : null;
    if (at !== null) this.#onDue(at);
    return changed;
  }

  async #hasTooMany(db: Db, userId: string): Promise<boolean> {
    return (await rows.countSeats(db, userId)) >= this.#setup.limits.perPerson;
  }

  async #limitOn(db: Db, serverId: string, userId: string): Promise<Refusal | null> {
    if (await this.#hasTooMany(db, userId)) return 'too-many-matches';
    return (await rows.openMatchIds(db, serverId)).length >= this.#setup.limits.perServer
      ? 'server-full'
      : null;
  }
}
