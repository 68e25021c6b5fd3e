import type { Background } from '../../platform/background.ts';
import { MINUTE } from '../../platform/clock.ts';
import { type Asker, FairQueue } from '../../platform/fair-queue.ts';
import { type Review, type ReviewRequest, reviewOf } from './review.ts';
import type { ReviewTask, TaskResult } from './worker.ts';

/** Makes reviews one at a time, in the background. */
export class Reviewer {
  readonly #weigh: (task: ReviewTask) => Promise<TaskResult>;
  /** A review holds no names, and the same request always gives the same one. */
  readonly #queue = new FairQueue<Review>({
    bounds: { person: 2, server: 8, everybody: 32 },
    cache: { max: 2000 },
  });

  constructor(background: Background) {
    this.#weigh = background.worker(new URL('./worker.ts', import.meta.url), MINUTE);
  }

  known(key: string): Review | undefined {
    return this.#queue.known(key);
  }

  /** `key` stands for the request. `onStep` is told how many steps are done. Throws `Busy`. */
  async review(
    key: string,
    request: ReviewRequest,
    onStep: (done: number) => Promise<unknown>,
    asker: Asker,
  ): Promise<Review> {
    let steps = 0;
    let told: Promise<unknown> = Promise.resolve();
    const review = await this.#queue.run(key, asker, () =>
      reviewOf(request, (task) => {
        const done = steps++;
        // Progress that cannot be shown holds up neither this review nor the next.
        if (done > 0) told = told.then(() => onStep(done)).catch(() => {});
        return this.#weigh(task);
      }),
    );
    await told;
    return review;
  }
}
