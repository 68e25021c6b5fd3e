import type { Random } from '../../engine/random.ts';
import { readTimeZone } from '../../matches/queries/people.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { recordDailyScore } from '../../records/daily-scores.ts';
import {
  type Attempt,
  attemptFrom,
  attemptRow,
  type Change,
  type DailyRefusal,
  type Grade,
  giveUp,
  gradeFor,
  isScoring,
  look,
  newAttempt,
  POINTS,
  practise,
} from './attempt.ts';
import { type Grid, gridOf } from './grid.ts';
import { canPlay } from './playthrough.ts';
import { dayOf, type Puzzle, parseTaps } from './puzzle.ts';
import { PAST_DAYS, PuzzleStore } from './puzzle-store.ts';
import * as rows from './queries.ts';
import { serverAfterReminder } from './reminder.ts';
import { endOfNextDay, readServerStreak, readStreak, readStreaks, type Streak } from './streak.ts';
import { usedFirstTry } from './used-first-try.ts';

/** A player, and the server whose leaderboard gets the score if their first try ends with this request. */
export interface DailyPlayer {
  readonly userId: string;
  readonly name: string;
  /** Null outside a server. The score then counts only for their streak, unless it answers a reminder. */
  readonly serverId: string | null;
}

/** Everything needed to show a person their attempt. */
export interface DailyProgress {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly streak: Streak;
  readonly today: number;
}

/** How somebody stands with the puzzle that `open` would give them. */
export interface DailyStatus {
  readonly state: Grade | 'new' | 'begun' | 'begun-yesterday' | 'forgotten';
  readonly streak: Streak;
  readonly today: number;
}

export interface FirstTry {
  readonly grid: Grid;
  /** From opening the puzzle to the end of the try. Null if that is not known. */
  readonly seconds: number | null;
}

/** For this many extra days, a first try that was opened can still score. */
export const GRACE_DAYS = 1;

/** Reads and changes attempts at the daily puzzle. Each change is one transaction. */
export class Daily {
  readonly #puzzles: PuzzleStore;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    random: Random,
    setAside: Pick<SetAside, 'read'>,
    private readonly afterScore: (db: Db, userId: string) => Promise<void>,
  ) {
    this.#puzzles = new PuzzleStore(store, clock, random, setAside);
  }

  get #today(): number {
    return dayOf(this.clock.now());
  }

  /**
   * Today's attempt, or yesterday's if only its first try is under way. `forgotten` is for somebody who began
   * today's puzzle and then had their data removed.
   */
  async open(userId: string): Promise<DailyProgress | 'forgotten'> {
    const today = this.#today;
    const resumes = await this.store.read((db) => resumesYesterday(db, userId, today));
    return this.#openForPoints(userId, resumes ? today - 1 : today);
  }

  /**
   * The puzzle of this day and no other, today's by default. An earlier day's solution is out, so that one scores
   * only for somebody who opened it on its day.
   */
  async openDay(player: DailyPlayer, day = this.#today): Promise<DailyProgress | DailyRefusal | 'forgotten'> {
    const { userId } = player;
    if (day === this.#today) return this.#openForPoints(userId, day);
    const attempt = await this.store.read((db) => findAttempt(db, userId, day));
    const wasOpenedOnItsDay = attempt !== null && !attempt.practice;
    return wasOpenedOnItsDay && day >= this.#today - GRACE_DAYS
      ? this.#withAttempt(userId, day, (db, stored, puzzle) => this.#progress(db, stored, puzzle))
      : this.openPast(player, day);
  }

  async #openForPoints(userId: string, day: number): Promise<DailyProgress | 'forgotten'> {
    const puzzle = await this.#puzzles.of(day);
    return this.store.write(async (db) => {
      if (await usedFirstTry(db, userId, day)) return 'forgotten';
      const row = await rows.keepAttempt(db, {
        ...attemptRow(newAttempt(userId, day)),
        opened_at: this.clock.now(),
      });
      return this.#progress(db, attemptFrom(row), puzzle);
    });
  }

  /** Unlike `open`, it stores nothing and generates no puzzle. */
  status(userId: string): Promise<DailyStatus> {
    const today = this.#today;
    async function stateIn(db: Db): Promise<DailyStatus['state']> {
      if (await resumesYesterday(db, userId, today)) return 'begun-yesterday';
      if (await usedFirstTry(db, userId, today)) return 'forgotten';
      const attempt = await findAttempt(db, userId, today);
      return attempt?.first ?? (isUnderWay(attempt) ? 'begun' : 'new');
    }
    return this.store.read(async (db) => ({
      today,
      state: await stateIn(db),
      streak: await readStreak(db, userId, this.clock.now()),
    }));
  }

  /** The streak of each of these users. */
  streaks(userIds: readonly string[]): Promise<Map<string, Streak>> {
    return this.store.read((db) => readStreaks(db, userIds, this.clock.now()));
  }

  /** Counts the puzzles in a row that anybody solved on this server, by the rule of a person's streak. */
  serverStreak(serverId: string): Promise<Streak> {
    return this.store.read((db) => readServerStreak(db, serverId, this.clock.now()));
  }

  /** A day's puzzle with its solution. The caller must not spoil it. */
  puzzle(day: number): Promise<Puzzle> {
    return this.#puzzles.of(day);
  }

  /** The days that `openPast` takes, newest first, and how the user's first try went on each. */
  async pastDays(userId: string): Promise<{ day: number; grade: Grade | null }[]> {
    const tries = await this.store.read((db) => rows.scoredTries(db, [userId]));
    const grades = new Map(tries.map(({ day, points }) => [day, gradeFor(points)]));
    const days = Array.from({ length: PAST_DAYS }, (_, i) => this.#today - 1 - i);
    return days.map((day) => ({ day, grade: grades.get(day) ?? null }));
  }

  /** A try at a past puzzle for no points. If the user's first try there can still score, that is returned untouched. */
  async openPast(player: DailyPlayer, day: number): Promise<DailyProgress | DailyRefusal> {
    if (day >= this.#today) return 'unknown';
    if (this.#isTooOld(day)) return 'expired';
    const puzzle = await this.#puzzles.of(day, player);
    return this.store.write(async (db) => {
      const fresh = { ...newAttempt(player.userId, day), practice: true };
      const attempt = attemptFrom(await rows.keepAttempt(db, attemptRow(fresh)));
      return this.#canScore(attempt)
        ? this.#progress(db, attempt, puzzle)
        : this.#apply(db, player, attempt, puzzle, practise);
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

  /** The user's try at this day's puzzle, under way or over. */
  progress({ userId }: DailyPlayer, day: number): Promise<DailyProgress | DailyRefusal> {
    return this.#withAttempt(userId, day, (db, attempt, puzzle) => this.#progress(db, attempt, puzzle));
  }

  /** The user's try at this day's puzzle, if it is under way. */
  currentTry(player: DailyPlayer, day: number): Promise<DailyProgress | DailyRefusal> {
    return this.#withAttempt(player.userId, day, (db, attempt, puzzle) =>
      this.#apply(db, player, attempt, puzzle, look),
    );
  }

  /** Marks the result as shared. A finished first try may be shared once. */
  claimShare(userId: string, day: number): Promise<DailyProgress | DailyRefusal> {
    return this.#withAttempt(userId, day, async (db, attempt, puzzle) => {
      if (day < this.#today - GRACE_DAYS) return 'expired';
      if (!attempt.first) return 'first-try-open';
      if (!(await rows.setShared(db, userId, day, true))) return 'already-shared';
      return this.#progress(db, { ...attempt, shared: true }, puzzle);
    });
  }

  /** How the first try went, once it is over. */
  async firstTry({ attempt: { userId, day }, puzzle }: DailyProgress): Promise<FirstTry> {
    const row = await this.store.read((db) => rows.readAttempt(db, userId, day));
    const taps = row?.first_taps ?? '';
    return {
      grid: canPlay(puzzle, taps) ? await gridOf(puzzle, parseTaps(taps)) : [],
      seconds: secondsBetween(row?.opened_at ?? null, row?.scored_at ?? null),
    };
  }

  /** Undoes `claimShare` when the channel did not get the message. */
  async releaseShare(userId: string, day: number): Promise<void> {
    await this.store.write((db) => rows.setShared(db, userId, day, false));
  }

  /** The attempt at yesterday's puzzle, if its first try can still score. */
  async unfinishedYesterday(userId: string): Promise<Attempt | null> {
    const attempt = await this.store.read((db) => findAttempt(db, userId, this.#today - 1));
    return attempt && isScoring(attempt) ? attempt : null;
  }

  /** A past puzzle, to show its solution. A first try at it that can still score is given up. */
  async reveal(player: DailyPlayer, day: number): Promise<Puzzle | DailyRefusal> {
    if (day >= this.#today) return 'not-yet';
    if (this.#isTooOld(day)) return 'expired';
    const puzzle = await this.#puzzles.of(day, player);
    await this.store.write(async (db) => {
      // Retry if a tap on another connection changed the attempt first: the try must end before the solution
      // is shown.
      for (let done = false; !done; ) {
        const attempt = await findAttempt(db, player.userId, day);
        done =
          !attempt ||
          !this.#canScore(attempt) ||
          (await this.#apply(db, player, attempt, puzzle, giveUp)) !== 'stale';
      }
    });
    return puzzle;
  }

  /** One day more than is listed, so that a list or a try from before midnight still works. */
  #isTooOld(day: number): boolean {
    return day < this.#today - PAST_DAYS - 1;
  }

  #canScore(attempt: Attempt): boolean {
    return isScoring(attempt) && attempt.day >= this.#today - GRACE_DAYS;
  }

  async #withAttempt(
    userId: string,
    day: number,
    work: (db: Db, attempt: Attempt, puzzle: Puzzle) => Promise<DailyProgress | DailyRefusal> | DailyRefusal,
  ): Promise<DailyProgress | DailyRefusal> {
    if (day > this.#today) return 'unknown';
    if (this.#isTooOld(day)) return 'expired';
    const puzzle = await this.#puzzles.of(day, { userId, serverId: null });
    return this.store.write(async (db) => {
      const attempt = await findAttempt(db, userId, day);
      if (day < this.#today - GRACE_DAYS && !attempt?.practice) return 'expired';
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
      const at = this.clock.now();
      const zone = await readTimeZone(db, player.userId);
      const openedAt = await rows.endFirstTry(db, player.userId, after.day, {
        scored_at: at,
        next_day_ends_at: zone === null ? null : endOfNextDay(zone, at),
      });
      await this.afterScore(db, player.userId);
      const serverId = player.serverId ?? (await serverAfterReminder(db, player.userId, at));
      const seconds = secondsBetween(openedAt, at);
      if (serverId !== null)
        await recordDailyScore(db, { ...player, serverId, day: after.day, points, seconds, at });
    }
    return this.#progress(db, after, puzzle);
  }

  async #progress(db: Db, attempt: Attempt, puzzle: Puzzle): Promise<DailyProgress> {
    const streak = await readStreak(db, attempt.userId, this.clock.now());
    return { puzzle, attempt, streak, today: this.#today };
  }
}

const secondsBetween = (from: number | null, until: number | null) =>
  from === null || until === null || until < from ? null : Math.floor((until - from) / SECOND);

const isUnderWay = (attempt: Attempt | null) =>
  attempt !== null && isScoring(attempt) && attempt.taps.length > 0;

const resumesYesterday = async (db: Db, userId: string, today: number) =>
  isUnderWay(await findAttempt(db, userId, today - 1)) && !isUnderWay(await findAttempt(db, userId, today));

async function findAttempt(db: Db, userId: string, day: number): Promise<Attempt | null> {
  const row = await rows.readAttempt(db, userId, day);
  return row ? attemptFrom(row) : null;
}
