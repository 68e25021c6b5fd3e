import type { Logger } from 'pino';
import { type Clock, SECOND } from '../../clock.ts';
import { runsAll, type Shards } from '../../cluster/shards.ts';
import type { Uptime } from '../../cluster/uptime.ts';
import { deleteHandover, handoversTo } from '../../store/queries/handovers.ts';
import { StorageUnavailable, type Store } from '../../store/store.ts';

const LOOK_EVERY = 2 * SECOND;

export interface HandoverSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
  readonly shards: Shards;
  readonly uptime: Uptime;
}

/** Tells of each of this process's matches that another has changed. The function that it gives back stops it. */
export function followHandovers(
  { store, clock, log, shards, uptime }: HandoverSetup,
  onChanged: (matchId: string) => void,
): () => Promise<unknown> {
  let looking: Promise<unknown> | null = null;
  let cancel = () => {};

  async function look() {
    if (!uptime.online) return;
    for (const row of await store.read((db) => handoversTo(db, shards))) {
      onChanged(row.match_id);
      await store.write((db) => deleteHandover(db, row));
    }
  }
  function keepLooking() {
    cancel = clock.after(LOOK_EVERY, keepLooking);
    looking ??= look()
      .catch((error) => {
        // The heartbeat tells of a database that is away.
        const level = error instanceof StorageUnavailable ? 'debug' : 'warn';
        log[level]({ err: error }, "Other processes' changes could not be read");
      })
      .finally(() => {
        looking = null;
      });
  }

  if (!runsAll(shards)) keepLooking();
  return async () => {
    cancel();
    await looking;
  };
}
