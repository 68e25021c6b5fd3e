import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import { claimBucket, holdBucket } from '../store/queries/logins.ts';
import type { Store } from '../store/store.ts';

/** Discord's 5 s, and room for one login to travel more slowly than the next. */
const GAP_MS = 5500;
const ASK_EVERY_MS = 500;

/** Makes the processes that share a database take turns at logging in. It uses real time, as Discord's limit does. */
export class LoginQueue {
  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  /** Resolves when the caller may log in, which it must do at once. Only `signal` makes it fail. */
  async waitForTurn(bucket: number, signal: AbortSignal): Promise<void> {
    const { store, log } = this;
    let warned = false;
    const failed = (error: unknown) => {
      if (!warned) log.warn({ err: error, bucket }, 'A turn to log in could not be stored');
      warned = true;
      return false;
    };
    while (!(await store.write((db) => claimBucket(db, bucket, GAP_MS)).catch(failed))) {
      await pause(ASK_EVERY_MS, null, { signal });
    }
    signal.throwIfAborted();
    // The gap must count from the login itself, which may be well after the claim if the database was slow.
    setImmediate(() => store.write((db) => holdBucket(db, bucket, GAP_MS)).catch(failed));
  }
}
