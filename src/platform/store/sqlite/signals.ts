import { sql } from 'kysely';
import { EVERY_PROCESS, type Signals, type Store } from '../store.ts';

const LOOK_EVERY_MS = 100;

/** SQLite has no notifications, but `data_version` changes whenever another connection has committed. */
export function sqliteSignals(read: Store['read']): Signals & { close(): void } {
  const listeners: ((message: string) => void)[] = [];
  let version: number | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  async function look(): Promise<void> {
    const before = version;
    // While the file cannot be read, whatever else reads it says so, and the change is found afterwards.
    version = await read((db) => sql<{ data_version: number }>`pragma data_version`.execute(db)).then(
      ({ rows }) => rows[0]?.data_version,
      () => before ?? -1,
    );
    if (isClosed) return;
    timer = setTimeout(look, LOOK_EVERY_MS).unref();
    if (before !== undefined && version !== before) for (const listener of listeners) listener(EVERY_PROCESS);
  }

  return {
    send: async () => {},
    listen(listener) {
      if (listeners.push(listener) === 1) void look();
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}
