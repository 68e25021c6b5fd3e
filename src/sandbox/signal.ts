/** Tells listeners that something has changed, and lets callers wait for a condition. */
export class Signal<T = void> {
  readonly #listeners = new Set<(value: T) => void>();
  readonly #abandons = new Set<() => void>();
  #closed = false;

  subscribe(listener: (value: T) => void): () => void {
    const entry = (value: T) => listener(value);
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  /** Listeners run once the change in progress is whole, so they may safely make the next one. */
  emit(value: T): void {
    if (this.#listeners.size === 0) return;
    queueMicrotask(() => {
      for (const listener of [...this.#listeners]) listener(value);
    });
  }

  /** Resolves with the first thing that `find` returns, and rejects if it throws. */
  until<Found>(find: () => Found | undefined): Promise<Found> {
    const promise = new Promise<Found>((resolve, reject) => {
      const finish = (settle: () => void) => {
        unsubscribe();
        this.#abandons.delete(abandon);
        settle();
      };
      const abandon = () => finish(() => reject(new Error('The stand-in was closed.')));
      const check = () => {
        try {
          const found = find();
          if (found !== undefined) finish(() => resolve(found));
          else if (this.#closed) abandon();
        } catch (error) {
          finish(() => reject(error));
        }
      };
      const unsubscribe = this.subscribe(check);
      this.#abandons.add(abandon);
      check();
    });
    return mayGoUnheard(promise);
  }

  close(): void {
    this.#closed = true;
    for (const abandon of [...this.#abandons]) abandon();
  }
}

/** A caller that has lost interest in a promise should not be brought down by its rejection. */
export function mayGoUnheard<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
