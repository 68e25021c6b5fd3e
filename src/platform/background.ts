import pLimit from 'p-limit';
import { createPool } from './pool.ts';

/** With two, one long task such as a backup holds up no other kind of work. */
const THREADS = 2;

/** The threads of low priority that all slow work shares, apart from the computers' searches. */
export class Background {
  readonly #pool = createPool({ threads: THREADS, background: true });

  /**
   * One kind of work, as in `Pool.worker`. A kind has one task in the pool at a time, so kinds take turns however
   * many tasks one of them has.
   */
  worker<Task, Result>(module: URL, timeoutMs?: number): (task: Task) => Promise<Result> {
    const run = this.#pool.worker<Task, Result>(module, timeoutMs);
    const oneAtATime = pLimit(1);
    return (task) => oneAtATime(run, task);
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
