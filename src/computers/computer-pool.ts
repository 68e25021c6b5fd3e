import type { Logger } from 'pino';
import { type Clock, SECOND, systemClock } from '../clock.ts';
import type { Action } from '../engine/action.ts';
import { createPool, type Pool } from '../pool.ts';
import { type Question, work } from './computer-worker.ts';
import type { Level } from './levels.ts';
import type { PlayerView } from './view.ts';

export interface ComputerPoolSetup {
  readonly log: Pick<Logger, 'warn' | 'debug'>;
  readonly clock?: Clock;
  readonly threads?: number;
  /** For tests, which need a worker that dies. */
  readonly workerModule?: URL;
}

/** Questions for each thread that get full effort, and that are taken at all. */
const AT_EASE = 2;
export const QUEUE_PER_THREAD = 32;
/** The longest that a match waits for an answer. */
export const PATIENCE_MS = 3 * SECOND;
/** Far longer, since ending a thread that is merely short of CPU would make things worse. */
export const HUNG_MS = 20 * SECOND;

/** Computer players for live matches. Hard thinks off the main thread, and thinks less when many wait. */
export class ComputerPool {
  readonly #pool: Pool<Question, Action>;
  readonly #log: ComputerPoolSetup['log'];
  readonly #clock: Clock;
  #closed = false;

  constructor({ log, clock = systemClock, threads, workerModule }: ComputerPoolSetup) {
    this.#log = log;
    this.#clock = clock;
    this.#pool = createPool(workerModule ?? new URL('./computer-worker.ts', import.meta.url), {
      threads,
      clock,
      background: true,
      timeoutMs: HUNG_MS,
    });
  }

  /** Always a legal action: when hard cannot answer in time, normal does. The game must not be over. */
  async choose(level: Level, view: PlayerView, seed: number): Promise<Action> {
    const onlyRolls = view.toMove.length === 0 && !view.drawn;
    if (level !== 'hard' || onlyRolls) return work({ level, view, seed });
    return (await this.#thinkHard(view, seed)) ?? work({ level: 'normal', view, seed });
  }

  /** Ends the threads. Open and later questions are answered by normal. */
  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.close();
  }

  async #thinkHard(view: PlayerView, seed: number): Promise<Action | null> {
    const load = (this.#pool.pending + 1) / this.#pool.threads;
    const effort = load > QUEUE_PER_THREAD ? 0 : Math.min(1, AT_EASE / load);
    if (effort < 1)
      this.#log.debug({ effort }, 'Many computer players are thinking, so this one thinks less');
    if (effort === 0) return null;

    return new Promise((resolve) => {
      const stopWaiting = this.#clock.after(PATIENCE_MS, () => {
        this.#log.debug('A computer player took too long, so it moves without searching');
        resolve(null);
      });
      this.#pool
        .run({ level: 'hard', view, seed, effort })
        .then(resolve, (error) => {
          if (!this.#closed) this.#log.warn({ err: error }, 'A computer player failed to think');
          resolve(null);
        })
        .finally(stopWaiting);
    });
  }
}
