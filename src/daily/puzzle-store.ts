import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Clock } from '../clock.ts';
import type { Random } from '../engine/random.ts';
import { secretRandom, secretSeed } from '../matches/heists/seed.ts';
import { keepPuzzle, readPuzzle } from '../store/queries/daily.ts';
import type { Store } from '../store/store.ts';
import { generatePuzzle } from './generator/generate.ts';
import { dayOf, makePuzzle, type Puzzle, parsePuzzle } from './puzzle.ts';

/** How many days back a puzzle can be played for no points. It also bounds how many anybody can have generated. */
export const PAST_DAYS = 100;

/** Each day's puzzle. The first one stored is kept, whichever process or release generated it. */
export class PuzzleStore {
  /** Holds promises, so that simultaneous requests for a new day share one generation. */
  readonly #known = new LRUCache<number, Promise<Puzzle>>({ max: 2 * PAST_DAYS });
  /** Generating takes the main thread in slices, so past puzzles wait for each other. Today's waits for none. */
  readonly #oneAtATime = pLimit(1);

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {}

  of(day: number): Promise<Puzzle> {
    const known = this.#known.get(day);
    if (known) return known;
    const loading = this.#load(day);
    this.#known.set(day, loading);
    loading.catch(() => this.#known.delete(day));
    return loading;
  }

  async #load(day: number): Promise<Puzzle> {
    const stored = await this.store.read((db) => readPuzzle(db, day));
    if (stored) return parsePuzzle(stored);
    const isPast = day < dayOf(this.clock.now());
    const seed = await secretSeed({ store: this.store, random: this.random }, 'puzzles', day);
    const generate = () => generatePuzzle(secretRandom(seed));
    const made = makePuzzle(await (isPast ? this.#oneAtATime(generate) : generate()));
    return parsePuzzle(await this.store.write((db) => keepPuzzle(db, day, made)));
  }
}
