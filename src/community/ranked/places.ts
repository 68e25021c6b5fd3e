import type { Logger } from 'pino';
import type { Random } from '../../engine/random.ts';
import { type EditToken, serverOfTap } from '../../matches/board-tokens.ts';
import { randomId } from '../../matches/ids.ts';
import type { Place, User } from '../../matches/match.ts';
import { type Clock, MINUTE } from '../../platform/clock.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import { jobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { lockEntrants } from './queries/entrants.ts';
import {
  deletePlace,
  findPlace,
  holderOfPlace,
  insertPlace,
  markLapsed,
  type PlaceRow,
} from './queries/places.ts';
import { countWait, type WaitEnd } from './waits.ts';

/** Somebody who asks for a game, and the private message in which they do. */
export interface Seeker {
  readonly user: User;
  readonly place: Place;
  readonly language: string;
  readonly token: EditToken;
  readonly messageId: string | null;
}

/** Somebody who has a place. */
export interface Waiter extends Seeker {
  readonly rematchOf: string | null;
  readonly lapsesAt: number;
}

/** Gives a waiting message its last edit. `moved`: its owner went on from another message. */
export type PlaceListener = (place: Waiter, why: 'lapsed' | 'moved') => Promise<unknown>;

/** A place lapses this long before its token, which must still show both first moves, or that there were none. */
const LEFT_FOR_GAME = 2 * MINUTE;
const OFFER_TIME = 2 * MINUTE;

/** Its subject is a place's id. */
const LAPSE_PLACE = jobType('lapse-place');

export interface PlacesSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly random: Random;
  readonly shards: Shards;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule' | 'cancel'>;
  ratingOf(db: Db, userId: string): Promise<number>;
}

export const waiterOf = (row: PlaceRow): Waiter => ({
  user: { userId: row.user_id, name: row.name },
  place: { serverId: row.guild_id, channelId: row.channel_id },
  language: row.language,
  token: { route: row.token, expiresAt: row.token_expires_at },
  messageId: row.message_id,
  rematchOf: row.rematch_of,
  lapsesAt: row.lapses_at,
});

/** Stores places until they are taken or lapse. Whoever changes a person's place must have locked their entrant. */
export class Places {
  #listener: PlaceListener | undefined;

  constructor(private readonly setup: PlacesSetup) {
    setup.jobs.handle(LAPSE_PLACE, {
      run: async (id) => {
        const place = await setup.store.write(async (db) => {
          const userId = await holderOfPlace(db, id);
          if (userId) await lockEntrants(db, [userId]);
          const held = userId && (await findPlace(db, userId));
          if (held && held.id === id) await countWait(db, held, 'lapsed', setup.clock.now());
          return markLapsed(db, id);
        });
        if (place) await this.tellOfEnd(place, 'lapsed');
        // Only now, so that a crash leaves no message that says that they are waiting.
        await setup.store.write((db) => deletePlace(db, 'id', id));
        return null;
      },
    });
  }

  onEnded(listener: PlaceListener): void {
    this.#listener = listener;
  }

  lapseOf(token: EditToken, rematchOf: string | null): number {
    const latest = token.expiresAt - LEFT_FOR_GAME;
    return rematchOf === null ? latest : Math.min(latest, this.setup.clock.now() + OFFER_TIME);
  }

  /** Not yet stored. */
  async make(db: Db, seeker: Seeker, since: number, rematchOf: string | null): Promise<PlaceRow> {
    const { random, shards } = this.setup;
    const { user, place, language, token, messageId } = seeker;
    return {
      user_id: user.userId,
      id: randomId(random),
      rematch_of: rematchOf,
      rating: Math.round(await this.setup.ratingOf(db, user.userId)),
      since,
      lapses_at: this.lapseOf(token, rematchOf),
      name: user.name,
      guild_id: serverOfTap(shards, place),
      channel_id: place.channelId,
      language,
      message_id: messageId,
      token: token.route,
      token_expires_at: token.expiresAt,
    };
  }

  async put(db: Db, place: PlaceRow): Promise<void> {
    await insertPlace(db, place);
    const job = {
      subject: place.id,
      owner: { serverId: place.guild_id },
      dueAt: place.lapses_at,
      data: null,
    };
    await this.setup.jobs.schedule(db, LAPSE_PLACE, job);
  }

  /** `end` is null if the wait goes on in another message, or is not to be counted. */
  async take(db: Db, userId: string, end: WaitEnd | null): Promise<PlaceRow | undefined> {
    const place = await deletePlace(db, 'user_id', userId);
    if (!place) return undefined;
    await this.setup.jobs.cancel(db, LAPSE_PLACE, place.id);
    const now = this.setup.clock.now();
    const counted = end !== 'paired' && place.lapses_at <= now ? 'lapsed' : end;
    if (counted) await countWait(db, place, counted, now);
    return place;
  }

  /** One try is enough: the buttons of a waiting message that stays still lead on. */
  async tellOfEnd(place: PlaceRow, why: 'lapsed' | 'moved'): Promise<void> {
    const { clock, log } = this.setup;
    if (clock.now() >= place.token_expires_at) return;
    await this.#listener?.(waiterOf(place), why).catch((error) =>
      log.debug({ err: error }, 'An outdated waiting message stays'),
    );
  }
}
