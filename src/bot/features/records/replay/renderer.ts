import { createHash } from 'node:crypto';
import { MINUTE } from '../../../../platform/clock.ts';
import { type Asker, FairQueue } from '../../../../platform/fair-queue.ts';
import { createPool, type Pool } from '../../../../platform/pool.ts';
import type { RenderedReplay } from './view.ts';
import type { RenderRequest } from './worker.ts';

const CACHE_BYTES = 32 * 1024 * 1024;

/** Renders replays one at a time in a thread of its own, which runs only while there is work. */
export class ReplayRenderer {
  readonly #pool: Pool<RenderRequest, RenderedReplay>;
  readonly #queue = new FairQueue<RenderedReplay>({
    bounds: { person: 2, server: 8, everybody: 32 },
    // All the players of a match tend to ask for the same replay when it ends.
    cache: { maxSize: CACHE_BYTES, sizeCalculation: ({ gif, chart }) => gif.length + chart.length },
  });

  constructor(worker = new URL('./worker.ts', import.meta.url)) {
    this.#pool = createPool(worker, { threads: 1, background: true, timeoutMs: MINUTE });
  }

  /** Throws `Busy`, and fails if the thread dies. */
  render(request: RenderRequest, asker: Asker): Promise<RenderedReplay> {
    // Names are part of the key, so a replay made before somebody was forgotten is not shown again.
    const key = createHash('sha256').update(JSON.stringify(request)).digest('base64');
    return this.#queue.run(key, asker, () => this.#pool.run(request));
  }
}
