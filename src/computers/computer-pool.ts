import type { Logger } from 'pino';
import type { Action } from '../engine/action.ts';
import { type Clock, SECOND, systemClock } from '../platform/clock.ts';
import { createPool, type Pool } from '../platform/pool.ts';
import { type ChoiceTask, work } from './computer-worker.ts';
import { type Level, searches } from './levels.ts';
import type { PlayerView } from './view.ts';

export interface ComputerPoolOptions {
  readonly log: Pick<Logger, 'warn' | 'debug'>;
  readonly clock?: Clock;
  readonly threads?: number;
  /** For tests, which need a worker that dies. */
  readonly workerModule?: URL;
}

/** Above this many tasks for each thread, searches get less effort. */
const FULL_EFFORT_TASKS_PER_THREAD = 2;
/** Above this many tasks for each thread, the normal level chooses instead. */
export const MAX_TASKS_PER_THREAD = 32;
/** The longest that a match waits for an answer. */
export const MAX_WAIT_MS = 3 * SECOND;
/**
 * Much longer than `MAX_WAIT_MS`, since restarting a thread that is only short of CPU would add to the load.
 */
export const THREAD_TIMEOUT_MS = 20 * SECOND;

export interface Choice {
  readonly action: Action;
  /** It is not what the level plays at full strength. */
  readonly isWeakened: boolean;
}

const needsSearch = (level: Level, { toMove, drawn }: PlayerView): boolean =>
  searches(level) && (toMove.length > 0 || Boolean(drawn));

/** The bot's computer players. Hard and master search in worker threads. */
export class ComputerPool {
  readonly #pool: Pool;
  readonly #think: (task: ChoiceTask) => Promise<Action>;
  readonly #log: ComputerPoolOptions['log'];
  readonly #clock: Clock;
  #closed = false;

  constructor({ log, clock = systemClock, threads, workerModule }: ComputerPoolOptions) {
    this.#log = log;
    this.#clock = clock;
    this.#pool = createPool({ threads, clock, background: true });
    this.#think = this.#pool.worker(
      workerModule ?? new URL('./computer-worker.ts', import.meta.url),
      THREAD_TIMEOUT_MS,
    );
  }

  /** The level's own choice, at full strength, however long the wait. It fails if the search does. The game must not be over. */
  async choose(level: Level, view: PlayerView, seed: number): Promise<Action> {
    const task = { level, view, seed };
    return needsSearch(level, view) ? this.#think({ ...task, effort: 1 }) : work(task);
  }

  /** For a match that must keep moving: on a busy bot it searches less, and when that cannot answer in time, normal does. */
  async chooseInTime(level: Level, view: PlayerView, seed: number): Promise<Choice> {
    if (!needsSearch(level, view)) return { action: work({ level, view, seed }), isWeakened: false };
    const load = (this.#pool.pending + 1) / this.#pool.threads;
    const effort = load > MAX_TASKS_PER_THREAD ? 0 : Math.min(1, FULL_EFFORT_TASKS_PER_THREAD / load);
    const action = await this.#search({ level, view, seed }, effort);
    return { action: action ?? work({ level: 'normal', view, seed }), isWeakened: !action || effort < 1 };
  }

  /** Ends the threads. From then on, no search answers. */
  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.close();
  }

  async #search(task: ChoiceTask, effort: number): Promise<Action | null> {
    if (effort < 1)
      this.#log.debug({ effort }, 'Many computer players are thinking, so this one thinks less');
    if (effort === 0) return null;

    return new Promise((resolve) => {
      const cancelTimer = this.#clock.after(MAX_WAIT_MS, () => {
        this.#log.debug('A computer player took too long, so it moves without searching');
        resolve(null);
      });
      this.#think({ ...task, effort })
        .then(resolve, (error) => {
          if (!this.#closed) this.#log.warn({ err: error }, 'A computer player failed to think');
          resolve(null);
        })
        .finally(cancelTimer);
    });
  }
}
