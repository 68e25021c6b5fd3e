import { type RatedComputer, ratedComputerFor } from '../../computers/rated.ts';
import type { EditToken } from '../../matches/board-tokens.ts';
import { isStarted, type Match } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import { outcomeOf } from '../../matches/outcome.ts';
import { resign } from '../../matches/play/resign.ts';
import { readChoseName } from '../../matches/queries/people.ts';
import { MINUTE } from '../../platform/clock.ts';
import { digestOf } from '../../platform/digest.ts';
import type { Db } from '../../platform/store/schema.ts';
import { Blocks, blocksAmong } from './blocks.ts';
import { barredUntil } from './no-shows.ts';
import { opponentIn } from './opponent.ts';
import {
  type PlaceListener,
  Places,
  type PlacesSetup,
  type Seeker,
  type Waiter,
  waiterOf,
} from './places.ts';
import { forgetInBlocks } from './queries/blocks.ts';
import {
  deleteEntrant,
  type EntrantRow,
  enter,
  findEntrant,
  lockEntrants,
  openGameOf,
} from './queries/entrants.ts';
import { countQueued, findPlace, type PlaceRow, placesOwnedBy } from './queries/places.ts';
import { forgetInReports } from './queries/reports.ts';
import { Reports, type ReportsSetup } from './reports.ts';
import { Rounds, type RoundsSetup } from './rounds.ts';
import { computerIn, Seating } from './seating.ts';
import type { WaitEnd } from './waits.ts';

/**
 * Where a person stands. `unnamed`: they have yet to choose between their name and an alias. `offering`: a rematch.
 * `barred`: for making no first move.
 */
export type Status =
  | { readonly type: 'free' }
  | { readonly type: 'unnamed' }
  | { readonly type: 'waiting'; readonly since: number; readonly lapsesAt: number }
  | { readonly type: 'offering'; readonly matchId: string; readonly lapsesAt: number }
  | { readonly type: 'playing'; readonly matchId: string }
  | { readonly type: 'barred'; readonly until: number };

/** `asked`: the opponent offers it. */
export type RematchState = 'possible' | 'offered' | 'asked' | 'impossible';

const REMATCH_WITHIN = 10 * MINUTE;

type RankedSetup = PlacesSetup & RoundsSetup & ReportsSetup & { readonly matches: Matches };

const statusOfPlace = ({ rematch_of: matchId, since, lapses_at: lapsesAt }: PlaceRow): Status =>
  matchId === null ? { type: 'waiting', since, lapsesAt } : { type: 'offering', matchId, lapsesAt };

const mayStart = ({ type }: Status) => type === 'free' || type === 'waiting' || type === 'offering';

/** The one queue of all servers, and the other ways into a ranked game. A person has one place or one game at most. */
export class Ranked {
  readonly blocks: Blocks;
  readonly reports: Reports;
  readonly rounds: Rounds;
  readonly #places: Places;

  constructor(private readonly setup: RankedSetup) {
    this.blocks = new Blocks(setup);
    this.reports = new Reports(setup);
    this.#places = new Places(setup);
    this.rounds = new Rounds(setup, this.#places);
  }

  onPlaceEnded(listener: PlaceListener): void {
    this.#places.onEnded(listener);
  }

  statusOf(userId: string): Promise<Status> {
    return this.setup.store.read((db) => this.#status(db, userId));
  }

  async placeOf(userId: string): Promise<Waiter | undefined> {
    const place = await this.setup.store.read((db) => this.#livePlace(db, userId));
    return place && waiterOf(place);
  }

  /** Those whose waiting messages are this process's. */
  async waiters(): Promise<Waiter[]> {
    const { store, shards } = this.setup;
    return (await store.read((db) => placesOwnedBy(db, shards))).map(waiterOf);
  }

  /** When a place would lapse that is taken now with this token. */
  lapseOf(token: EditToken, rematchOf: string | null): number {
    return this.#places.lapseOf(token, rematchOf);
  }

  async lastGameOf(userId: string): Promise<string | null> {
    return (await this.setup.store.read((db) => findEntrant(db, userId)))?.match_id ?? null;
  }

  countWaiting(exceptUserId?: string): Promise<number> {
    const { store, clock } = this.setup;
    return store.read(async (db) => {
      const count = await countQueued(db, clock.now());
      const own = exceptUserId ? await this.#livePlace(db, exceptUserId) : undefined;
      return Math.max(0, count - Number(own?.rematch_of === null));
    });
  }

  /** The computer that `playComputer` would seat. */
  async computerFor(userId: string): Promise<Pick<RatedComputer, 'rival' | 'rating'>> {
    const { store, matches } = this.setup;
    const owedId = (await store.read((db) => findEntrant(db, userId)))?.owed_match_id;
    const owed = owedId ? computerIn(await matches.find(owedId)) : undefined;
    return owed ?? ratedComputerFor(await store.read((db) => this.setup.ratingOf(db, userId)));
  }

  /** The seeker's message may become a board at any moment, so answer the tap first. Joining again keeps the time waited. */
  join(seeker: Seeker): Promise<Status> {
    const { userId } = seeker.user;
    return this.#moving(seeker, async (db, takePlace) => {
      const entrant = await enter(db, userId);
      const status = await this.#status(db, userId);
      if (!mayStart(status)) return status;
      await takePlace(null);
      const since = status.type === 'waiting' ? status.since : this.#waitingSince(entrant);
      const place = await this.#places.make(db, seeker, since, null);
      await this.#places.put(db, place);
      await this.rounds.schedule(db);
      return statusOfPlace(place);
    });
  }

  /** Gives up a place, or an offer of a rematch. With `messageId`, a place in another message is told so. */
  leave(userId: string, messageId?: string | null): Promise<Status> {
    return this.#moving({ user: { userId }, messageId }, async (db, takePlace) => {
      await lockEntrants(db, [userId]);
      await takePlace('left');
      return this.#status(db, userId);
    });
  }

  /** If a pairing came first, the game is that one. */
  async playComputer(seeker: Seeker): Promise<Status> {
    const { userId } = seeker.user;
    const aliasOf = await this.setup.sharedNames.aliases();
    return this.#moving(seeker, async (db, takePlace) => {
      const entrant = await enter(db, userId);
      const status = await this.#status(db, userId);
      if (!mayStart(status)) return status;
      await takePlace('computer');
      const place = await this.#places.make(db, seeker, this.setup.clock.now(), null);
      const matchId = await new Seating(this.setup, db, aliasOf).seatWithComputer({ entrant, place });
      return { type: 'playing', matchId };
    });
  }

  async rematchOf(matchId: string, userId: string): Promise<RematchState> {
    const match = await this.setup.matches.find(matchId);
    return this.setup.store.read((db) => this.#rematchState(db, match, userId));
  }

  /** Offers a rematch, or starts it if the opponent has offered. Answer the tap first, as for `join`. */
  async rematch(seeker: Seeker, matchId: string): Promise<Status | { readonly type: 'impossible' }> {
    const { userId } = seeker.user;
    const { matches, sharedNames, clock } = this.setup;
    const [match, aliasOf] = [await matches.find(matchId), await sharedNames.aliases()];
    const opponentId = opponentIn(match, userId)?.userId;
    if (!match || !opponentId) return { type: 'impossible' };

    return this.#moving(seeker, async (db, takePlace) => {
      const entrants = await lockEntrants(db, [userId, opponentId]);
      const status = await this.#status(db, userId);
      if (!mayStart(status)) return status;
      const state = await this.#rematchState(db, match, userId);
      const [entrant, theirs] = [entrants.get(userId), entrants.get(opponentId)];
      if (state === 'impossible' || !entrant || !theirs) return { type: 'impossible' } as const;
      await takePlace('left');
      const place = await this.#places.make(db, seeker, clock.now(), matchId);
      const offer = state === 'asked' && (await this.#places.take(db, opponentId, null));
      if (!offer) {
        await this.#places.put(db, place);
        return statusOfPlace(place);
      }
      const seating = new Seating(this.setup, db, aliasOf);
      const id = await seating.seatPair({ entrant, place }, { entrant: theirs, place: offer }, match);
      return { type: 'playing', matchId: id } as const;
    });
  }

  /** The first step of forgetting somebody. Their open game ends as if they had resigned, and no other can start. */
  async withdraw(db: Db, userId: string): Promise<void> {
    const matchId = await openGameOf(db, await enter(db, userId));
    await this.#places.take(db, userId, null);
    if (matchId)
      await this.setup.matches.changeIn(db, matchId, null, (match, context) =>
        resign(match, userId, context),
      );
  }

  /** For somebody who is banned: like `withdraw`, and their waiting message goes. */
  async expel(userId: string): Promise<void> {
    const place = await this.setup.store.write(async (db) => {
      if ((await lockEntrants(db, [userId])).size === 0) return undefined;
      const place = await findPlace(db, userId);
      await this.withdraw(db, userId);
      return place;
    });
    if (place) await this.#places.tellOfEnd(place, 'moved');
  }

  async forget(db: Db, userId: string): Promise<void> {
    await deleteEntrant(db, userId);
    await forgetInBlocks(db, userId, digestOf(userId));
    await forgetInReports(db, userId);
  }

  /** A transaction that may take a person's place. If that was in another message, the message is told afterwards. */
  async #moving<T>(
    { user, messageId }: { user: { userId: string }; messageId: string | null | undefined },
    work: (db: Db, takePlace: (end: WaitEnd | null) => Promise<void>) => Promise<T>,
  ): Promise<T> {
    const { result, taken } = await this.setup.store.write(async (db) => {
      let taken: PlaceRow | undefined;
      const result = await work(db, async (end) => {
        taken = await this.#places.take(db, user.userId, end);
      });
      return { result, taken };
    });
    if (taken?.message_id && messageId && taken.message_id !== messageId)
      await this.#places.tellOfEnd(taken, 'moved');
    return result;
  }

  async #status(db: Db, userId: string): Promise<Status> {
    // The place first: a pairing between the two reads then shows as one or the other, never as neither.
    const place = await this.#livePlace(db, userId);
    const entrant = await findEntrant(db, userId);
    const matchId = entrant && (await openGameOf(db, entrant));
    if (matchId) return { type: 'playing', matchId };
    if (place) return statusOfPlace(place);
    const until = entrant && barredUntil(entrant, this.setup.clock.now());
    if (until) return { type: 'barred', until };
    return { type: (await readChoseName(db, userId)) ? 'free' : 'unnamed' };
  }

  async #livePlace(db: Db, userId: string): Promise<PlaceRow | undefined> {
    const place = await findPlace(db, userId);
    return place && place.lapses_at > this.setup.clock.now() ? place : undefined;
  }

  #waitingSince({ waited, waited_until }: EntrantRow): number {
    const now = this.setup.clock.now();
    return now < waited_until ? now - waited : now;
  }

  /** To somebody who is blocked a rematch seems possible, and their offer lapses, so that they cannot tell. */
  async #rematchState(db: Db, match: Match | null, userId: string): Promise<RematchState> {
    const opponentId = opponentIn(match, userId)?.userId;
    if (!match || !opponentId || !isStarted(match) || match.endedAt === null) return 'impossible';
    if (outcomeOf(match)?.ending === 'void') return 'impossible';
    for (const id of [userId, opponentId])
      if ((await findEntrant(db, id))?.match_id !== match.id) return 'impossible';
    const blocked = await blocksAmong(db, [userId, opponentId]);
    if (blocked.has(userId)) return 'impossible';
    const offers = async (id: string) => (await this.#livePlace(db, id))?.rematch_of === match.id;
    if (blocked.size === 0 && (await offers(opponentId))) return 'asked';
    if (await offers(userId)) return 'offered';
    return this.setup.clock.now() < match.endedAt + REMATCH_WITHIN ? 'possible' : 'impossible';
  }
}
