import { NO_SERVER } from '../../matches/match.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { jobType, type NextStep } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import type { AliasOf, SharedNames } from '../../records/shared-names.ts';
import { blocksAmong } from './blocks.ts';
import { type Candidate, pairsOf } from './pairing.ts';
import type { Places } from './places.ts';
import { lockEntrants, meetingsOf } from './queries/entrants.ts';
import { findPlace, longestWaiting } from './queries/places.ts';
import { Seating, type SeatingSetup, type Sitter } from './seating.ts';

/** For this long after a game, its players are recent opponents. */
export const RECENT_FOR = 30 * MINUTE;

/** A round looks at this many of those who have waited longest, so that its cost does not grow with the queue. */
const WINDOW = 250;
const PAIRS_A_ROUND = 40;
const ROUND_EVERY = SECOND;

const PAIR = jobType('pair-queue');
const NOBODY: ReadonlySet<string> = new Set();

export interface RoundsSetup extends SeatingSetup {
  readonly store: Store;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule'>;
  readonly sharedNames: Pick<SharedNames, 'aliases'>;
}

async function readCandidates(db: Db, now: number): Promise<Candidate[]> {
  const waiting = await longestWaiting(db, now, WINDOW);
  if (waiting.length < 2) return [];
  const userIds = waiting.map(({ userId }) => userId);
  const blocked = await blocksAmong(db, userIds);
  const recent = new Map<string, Set<string>>();
  for (const { user_id, opponent_id } of await meetingsOf(db, userIds, now - RECENT_FOR))
    recent.set(user_id, (recent.get(user_id) ?? new Set<string>()).add(opponent_id));
  return waiting.map((one) => ({
    ...one,
    blocked: blocked.get(one.userId) ?? NOBODY,
    recent: recent.get(one.userId) ?? NOBODY,
  }));
}

/**
 * Pairs the queue: at each arrival, and every second while two people wait. It is one job, on shard 0. A round that is
 * run twice seats nobody twice, since a pair is seated only by the transaction that takes both its places.
 */
export class Rounds {
  constructor(
    private readonly setup: RoundsSetup,
    private readonly places: Places,
  ) {
    setup.jobs.handle(PAIR, { run: () => this.run() });
  }

  schedule(db: Db): Promise<void> {
    const { jobs, clock } = this.setup;
    return jobs.schedule(db, PAIR, {
      subject: 'all',
      owner: { serverId: NO_SERVER },
      dueAt: clock.now(),
      data: null,
    });
  }

  async run(): Promise<NextStep> {
    const { store, clock, sharedNames } = this.setup;
    const candidates = await store.read((db) => readCandidates(db, clock.now()));
    if (candidates.length === 0) return null;
    const aliasOf = await sharedNames.aliases();
    let pairs = 0;
    // Each pair has a transaction of its own, so that clicks get their turn between two.
    for (const [one, other] of pairsOf(candidates, clock.now())) {
      await store.write((db) => this.#seat(db, [one.userId, other.userId], aliasOf));
      if (++pairs === PAIRS_A_ROUND) break;
    }
    return { dueAt: clock.now() + (pairs > 0 ? 0 : ROUND_EVERY), data: null };
  }

  /** Since the queue was read, either of them may have left it, or blocked the other. */
  async #seat(db: Db, pair: readonly string[], aliasOf: AliasOf): Promise<void> {
    const sitters: Sitter[] = [];
    for (const [userId, entrant] of await lockEntrants(db, pair)) {
      const place = await findPlace(db, userId);
      if (place?.rematch_of === null && place.lapses_at > this.setup.clock.now())
        sitters.push({ entrant, place });
    }
    const [one, other] = sitters;
    if (!one || !other || (await blocksAmong(db, pair)).size > 0) return;
    for (const userId of pair) await this.places.take(db, userId, 'paired');
    await new Seating(this.setup, db, aliasOf).seatPair(one, other);
  }
}
