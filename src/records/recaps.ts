import { LRUCache } from 'lru-cache';
import type { User } from '../matches/match.ts';
import { type Clock, MINUTE } from '../platform/clock.ts';
import type { Db } from '../platform/store/schema.ts';
import type { Store } from '../platform/store/store.ts';
import { type CupTitle, readCupTitle, readTitles, type Title } from './champions.ts';
import { type HeistRank, readHeistRank, weeklyHeistRanking } from './heists.ts';
import { solversOfDay } from './queries/recaps.ts';
import { countScores, type ScoreCount } from './queries/standings.ts';

export interface Solver extends User {
  readonly points: number;
  readonly seconds: number | null;
}

export interface Solvers {
  /** The best first. */
  readonly named: readonly Solver[];
  readonly total: number;
}

export interface Champions {
  readonly cup: CupTitle | null;
  readonly titles: readonly Title[];
  readonly heistRank: HeistRank | null;
}

/** What a server's day or week came to. Thousands of servers may ask in the same minute. */
export class Recaps {
  /** Ranking a heist reads the result of every server that shares, so all who ask within a minute use one reading. */
  readonly #heistScores = new LRUCache<string, ScoreCount[]>({ max: 2 });

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** Those whose first try solved the puzzle of a UTC day on this server. */
  async solvers(serverId: string, day: number, mostNamed: number): Promise<Solvers> {
    const rows = await this.store.read((db) => solversOfDay(db, serverId, day, mostNamed));
    return {
      named: rows.map(({ user_id, name, points, seconds }) => ({ userId: user_id, name, points, seconds })),
      total: rows[0]?.total ?? 0,
    };
  }

  /** `week` is the UTC day number of its Monday. */
  champions(serverId: string, week: number): Promise<Champions> {
    return this.store.read(async (db) => {
      const titles = await readTitles(db, serverId, week);
      const heistRank = titles.some(({ isWeeklyHeist }) => isWeeklyHeist)
        ? await readHeistRank(db, serverId, week, () => this.#sharedHeistScores(db, week))
        : null;
      return { cup: await readCupTitle(db, serverId, week), titles, heistRank };
    });
  }

  async #sharedHeistScores(db: Db, week: number): Promise<ScoreCount[]> {
    const key = `${week} ${Math.floor(this.clock.now() / MINUTE)}`;
    const scores = this.#heistScores.get(key) ?? (await countScores(db, weeklyHeistRanking(null, week)));
    this.#heistScores.set(key, scores);
    return scores;
  }
}
