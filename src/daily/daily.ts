import type { Clock } from '../clock.ts';
import { recordDailyScore } from '../records/daily-scores.ts';
import * as rows from '../store/queries/daily.ts';
import type { Db } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import {
  type Attempt,
  attemptFrom,
  attemptRow,
  type Change,
  type DailyRefusal,
  giveUp,
  newAttempt,
  POINTS,
} from './attempt.ts';
import { dayOf, type Puzzle } from './puzzle.ts';
import { PuzzleStore } from './puzzle-store.ts';
import { type Streak, streakOf } from './streak.ts';

/** Who plays, and the server on whose leaderboard a first try that ends now is scored. */
export interface DailyPlayer {
  readonly userId: string;
  readonly name: string;
  readonly serverId: string;
}

/** All that a person is shown of their attempt. */
export interface DailyProgress {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly streak: Streak;
  readonly today: number;
}

/** A try may go on, and a solution be stepped through, into the day after the one on which it was offered. */
const GRACE_DAYS = 1;

/** The one way in to the daily puzzle: each request is one transaction. */
export class Daily {
  readonly #puzzles: PuzzleStore;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {
    this.#puzzles = new PuzzleStore(store);
  }

  get #today(): number {
    return dayOf(this.clock.now());
  }

  /** Today's attempt as it was left, unless a first try that was begun yesterday is still to be finished. */
  async open(userId: string): Promise<DailyProgress> {
    const today = this.#today;
    const before = await this.store.read((db) => findAttempt(db, userId, today - 1));
    const day = before && !before.first && before.taps.length > 0 ? before.day : today;
    const puzzle = await this.#puzzles.of(day);
    return this.store.write(async (db) => {
      const row = await rows.keepAttempt(db, attemptRow(newAttempt(userId, day)));
      return this.#progress(db, attemptFrom(row), puzzle);
    });
  }

  change(
    player: DailyPlayer,
    day: number,
    version: number,
    change: Change,
  ): Promise<DailyProgress | DailyRefusal> {
    return this.#withAttempt(player.userId, day, (db, attempt, puzzle) =>
      attempt.version === version ? this.#apply(db, player, attempt, puzzle, change) : 'stale',
    );
  }

  /** Takes the one share that a finished first try gives. */
  claimShare(userId: string, day: number): Promise<DailyProgress | DailyRefusal> {
    return this.#withAttempt(userId, day, async (db, attempt, puzzle) => {
      if (!attempt.first) return 'first-try-open';
      if (!(await rows.setShared(db, userId, day, true))) return 'already-shared';
      return this.#progress(db, { ...attempt, shared: true }, puzzle);
    });
  }

  /** Gives back a share that could not be posted. */
  async releaseShare(userId: string, day: number): Promise<void> {
    await this.store.write((db) => rows.setShared(db, userId, day, false));
  }

  /** A past puzzle, to show its solution. A first try at it that is still open is given up. */
  async reveal(player: DailyPlayer, day: number): Promise<Puzzle | DailyRefusal> {
    if (day >= this.#today) return 'not-yet';
    if (day < this.#today - 1 - GRACE_DAYS) return 'expired';
    const puzzle = await this.#puzzles.of(day);
    await this.store.write(async (db) => {
      // On another connection a tap may get in between, and the try must not stay open for that.
      for (let done = false; !done; ) {
        const attempt = await findAttempt(db, player.userId, day);
        done =
          attempt?.first !== null || (await this.#apply(db, player, attempt, puzzle, giveUp)) !== 'stale';
      }
    });
    return puzzle;
  }

  async #withAttempt(
    userId: string,
    day: number,
    work: (db: Db, attempt: Attempt, puzzle: Puzzle) => Promise<DailyProgress | DailyRefusal> | DailyRefusal,
  ): Promise<DailyProgress | DailyRefusal> {
    if (day > this.#today) return 'unknown';
    if (day < this.#today - GRACE_DAYS) return 'expired';
    const puzzle = await this.#puzzles.of(day);
    return this.store.write(async (db) => {
      const attempt = await findAttempt(db, userId, day);
      return attempt ? work(db, attempt, puzzle) : 'unknown';
    });
  }

  async #apply(db: Db, player: DailyPlayer, before: Attempt, puzzle: Puzzle, change: Change) {
    const changed = change(before, puzzle);
    if (typeof changed === 'string') return changed;
    if (changed === before) return this.#progress(db, before, puzzle);
    const after = { ...changed, version: before.version + 1 };
    if (!(await rows.advanceAttempt(db, attemptRow(after)))) return 'stale';
    if (after.first && !before.first) {
      const points = POINTS[after.first];
      await recordDailyScore(db, { ...player, day: after.day, points, at: this.clock.now() });
    }
    return this.#progress(db, after, puzzle);
  }

  async #progress(db: Db, attempt: Attempt, puzzle: Puzzle): Promise<DailyProgress> {
    const today = this.#today;
    return { puzzle, attempt, today, streak: streakOf(await rows.scoredDays(db, attempt.userId), today) };
  }
}

async function findAttempt(db: Db, userId: string, day: number): Promise<Attempt | null> {
  const row = await rows.readAttempt(db, userId, day);
  return row ? attemptFrom(row) : null;
}
