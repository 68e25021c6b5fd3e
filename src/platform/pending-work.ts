/** Tracks promises that nobody awaits, so that a shutdown can wait for them. */
export class PendingWork {
  readonly #promises = new Set<Promise<unknown>>();

  get isIdle(): boolean {
    return this.#promises.size === 0;
  }

  /** `work` must handle its own errors. */
  add(work: Promise<unknown>): void {
    this.#promises.add(work);
    void work.finally(() => this.#promises.delete(work));
  }

  /** Also waits for work that is added in the meantime. */
  async whenIdle(): Promise<void> {
    while (!this.isIdle) await Promise.allSettled(this.#promises);
  }
}
