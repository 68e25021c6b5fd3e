import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../../clock.ts';
import { createPool, type Pool } from '../../../pool.ts';
import type { RenderedReplay } from './view.ts';
import type { RenderRequest } from './worker.ts';

const MOST_WAITING = 8;
const CACHE_BYTES = 32 * 1024 * 1024;

/** Renders replays one at a time in a thread of its own, which runs only while there is work. */
export class ReplayRenderer {
  #pool: Pool<RenderRequest, RenderedReplay> | undefined;
  readonly #inProgress = new Map<string, Promise<RenderedReplay>>();
  /** All the players of a match tend to ask for the same replay when it ends. */
  readonly #cache = new LRUCache<string, RenderedReplay>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ gif, chart }) => gif.length + chart.length,
  });

  constructor(
    private readonly worker = new URL('./worker.ts', import.meta.url),
    private readonly mostWaiting = MOST_WAITING,
  ) {}

  /** Null when too many are waiting. Fails if the thread dies. */
  async render(request: RenderRequest): Promise<RenderedReplay | null> {
    // Names are part of the key, so a replay made before somebody was forgotten is not shown again.
    const key = createHash('sha256').update(JSON.stringify(request)).digest('base64');
    const known = this.#cache.get(key) ?? this.#inProgress.get(key);
    if (known) return known;
    if (this.#inProgress.size >= this.mostWaiting) return null;

    this.#pool ??= createPool(this.worker, { threads: 1, background: true, timeoutMs: MINUTE });
    const rendering = this.#pool.run(request);
    this.#inProgress.set(key, rendering);
    try {
      const rendered = await rendering;
      this.#cache.set(key, rendered);
      return rendered;
    } finally {
      this.#inProgress.delete(key);
    }
  }
}
