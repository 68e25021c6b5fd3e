import { EventEmitter, once } from 'node:events';

/** Returns the same promise, but its rejection no longer ends the process if nobody awaits it. */
export function allowUnhandledRejection<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

/** Tells listeners that something has changed, and lets callers wait for a condition. */
export class ChangeNotifier<T = void> {
  readonly #events = new EventEmitter().setMaxListeners(0);
  #closed = false;

  subscribe(listener: (value: T) => void): () => void {
    this.#events.on('change', listener);
    return () => void this.#events.off('change', listener);
  }

  /** Listeners run after the current change is complete, so they may safely make another. */
  emit(value: T): void {
    if (this.#events.listenerCount('change') + this.#events.listenerCount('check') === 0) return;
    queueMicrotask(() => {
      this.#events.emit('change', value);
      this.#events.emit('check');
    });
  }

  /** Calls `find` now and after each change until it returns a value. Rejects if it throws, or on `close`. */
  waitFor<Found>(find: () => Found | undefined): Promise<Found> {
    return allowUnhandledRejection(this.#waitFor(find));
  }

  close(): void {
    this.#closed = true;
    this.#events.emit('check');
  }

  async #waitFor<Found>(find: () => Found | undefined): Promise<Found> {
    for (;;) {
      const found = find();
      if (found !== undefined) return found;
      if (this.#closed) throw new Error('The stand-in was closed.');
      await once(this.#events, 'check');
    }
  }
}
