import { LRUCache } from 'lru-cache';
import { keepPuzzle, readPuzzle } from '../store/queries/daily.ts';
import type { Store } from '../store/store.ts';
import { generatePuzzle } from './generator/generate.ts';
import { makePuzzle, type Puzzle, parsePuzzle } from './puzzle.ts';

/** Each day's puzzle. The first one stored is kept, whichever process or release generated it. */
export class PuzzleStore {
  /** Holds promises, so that simultaneous requests for a new day share one generation. */
  readonly #known = new LRUCache<number, Promise<Puzzle>>({ max: 4 });

  constructor(private readonly store: Store) {}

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
    const made = makePuzzle(await generatePuzzle(day));
    return parsePuzzle(await this.store.write((db) => keepPuzzle(db, day, made)));
  }
}
