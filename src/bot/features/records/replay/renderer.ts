import { createHash } from 'node:crypto';
import type { Background } from '../../../../platform/background.ts';
import { MINUTE } from '../../../../platform/clock.ts';
import { type Asker, FairQueue } from '../../../../platform/fair-queue.ts';
import type { RenderedReplay } from './view.ts';
import type { RenderRequest } from './worker.ts';

const CACHE_BYTES = 32 * 1024 * 1024;

/** Renders replays one at a time, in the background. */
export class ReplayRenderer {
  readonly #render: (request: RenderRequest) => Promise<RenderedReplay>;
  readonly #queue = new FairQueue<RenderedReplay>({
    bounds: { person: 2, server: 8, everybody: 32 },
    // All the players of a match tend to ask for the same replay when it ends.
    cache: { maxSize: CACHE_BYTES, sizeCalculation: ({ gif, chart }) => gif.length + chart.length },
  });

  constructor(background: Background, worker = new URL('./worker.ts', import.meta.url)) {
    this.#render = background.worker(worker, MINUTE);
  }

  /** Throws `Busy`, and fails if the thread dies. */
  render(request: RenderRequest, asker: Asker): Promise<RenderedReplay> {
    // Names are part of the key, so a replay made before somebody was forgotten is not shown again.
    const key = createHash('sha256').update(JSON.stringify(request)).digest('base64');
    return this.#queue.run(key, asker, () => this.#render(request));
  }
}
