import type { BulletinRounds } from '../bot/boards/bulletin-rounds.ts';
import type { EventTasks } from '../bot/events/event-tasks.ts';
import { EVERY_PROCESS } from '../platform/store/store.ts';
import type { Services } from './services.ts';

/** Reads the host's bans and bulletin now, and again whenever a command may have changed them. */
export function followHost(
  { store, bans }: Pick<Services, 'store' | 'bans'>,
  rounds: BulletinRounds,
  tasks: EventTasks,
): Promise<void> {
  let last = Promise.resolve();
  // One at a time, so that an older answer cannot replace a newer one.
  function load(): Promise<void> {
    const loaded = last.then(() => bans.load()).then(() => rounds.follow());
    last = loaded.catch(() => {});
    return loaded;
  }
  store.signals.listen((message) => message === EVERY_PROCESS && tasks.runUntilDone(load));
  return load();
}
