import { LRUCache } from 'lru-cache';
import type { Random } from '../../engine/random.ts';
import { secretRandom, secretSeed } from '../../matches/heists/seed.ts';
import type { Clock } from '../../platform/clock.ts';
import { type Asker, FairQueue } from '../../platform/fair-queue.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { generatePuzzle } from './generator/generate.ts';
import { canPlay } from './playthrough.ts';
import { dayOf, makePuzzle, PUZZLE, type Puzzle, parsePuzzle } from './puzzle.ts';
import { clearTaps, keepPuzzle, readPuzzle, replacePuzzle, tapsOnDay } from './queries.ts';

/** How many days back a puzzle can be played for no points. It also bounds how many anybody can have generated. */
export const PAST_DAYS = 100;

/** Each day's puzzle. The first one stored is kept, whichever process or release generated it. */
export class PuzzleStore {
  readonly #known = new LRUCache<number, Puzzle>({ max: 2 * PAST_DAYS });
  /** Generating takes the main thread in slices, so past puzzles wait for each other. Today's waits for none. */
  readonly #generating = new FairQueue<Puzzle>({ bounds: { person: 1, server: 4, everybody: 16 } });

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly random: Random,
    private readonly setAside: Pick<SetAside, 'read'>,
  ) {}

  /** With an `asker`, it throws `Busy` if a past puzzle has to be generated and too many are. */
  async of(day: number, asker: Asker | null = null): Promise<Puzzle> {
    const puzzle = this.#known.get(day) ?? (await this.#load(day, asker));
    this.#known.set(day, puzzle);
    return puzzle;
  }

  async #load(day: number, asker: Asker | null): Promise<Puzzle> {
    const text = await this.store.read((db) => readPuzzle(db, day));
    const stored =
      text !== undefined &&
      (await this.setAside.read(PUZZLE, String(day), text, { serverId: null, copy: text }));
    if (stored) return stored;
    const isPast = day < dayOf(this.clock.now());
    return this.#generating.run(String(day), isPast ? asker : null, () => this.#generate(day, text));
  }

  async #generate(day: number, damaged: string | undefined): Promise<Puzzle> {
    const seed = await secretSeed({ store: this.store, random: this.random }, 'puzzles', day);
    const puzzle = await generatePuzzle(secretRandom(seed));
    const made = makePuzzle(puzzle);
    const kept = await this.store.write(async (db) => {
      // Another release may have made another puzzle for that day, which is the one that these taps were for.
      if (damaged !== undefined && (await replacePuzzle(db, day, damaged, made)))
        for (const { taps } of await tapsOnDay(db, day))
          if (!canPlay(puzzle, taps)) await clearTaps(db, day, taps);
      return keepPuzzle(db, day, made);
    });
    return parsePuzzle(kept);
  }
}
