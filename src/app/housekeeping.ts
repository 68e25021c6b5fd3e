import type { Logger } from 'pino';
import { type Clock, HOUR } from '../clock.ts';

/** Runs a chore every hour. The function that it gives back stops it, and waits for a chore under way. */
export function hourly(clock: Clock, log: Logger, chore: () => Promise<unknown>): () => Promise<unknown> {
  let running: Promise<unknown> = Promise.resolve();
  const run = () => {
    running = running.then(chore).catch((error) => log.warn({ err: error }, 'Housekeeping failed'));
    cancel = clock.after(HOUR, run);
  };
  let cancel = clock.after(HOUR, run);
  return () => {
    cancel();
    return running;
  };
}
