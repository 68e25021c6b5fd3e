import type { MIGRATIONS } from '../../../migrations/all.ts';
import type { Db } from './schema.ts';

export { StorageUnavailable } from './errors.ts';

/** What it takes to remove deleted data from SQLite's files. */
export interface DatabaseFile {
  bytes(): Promise<number>;
  /** Quick. False if another program, such as a backup, is still reading the log. */
  emptyLog(): Promise<boolean>;
  /** Writes the whole file anew, which blocks the process, and then answers as `emptyLog` does. */
  rewrite(): Promise<boolean>;
}

/** The signal for every process to look at what is stored. A process also gets it when it may have missed another. */
export const EVERY_PROCESS = '*';

/** Messages between the processes of one database. SQLite carries no text: any other process's commit is `EVERY_PROCESS`. */
export interface Signals {
  /** It arrives when the transaction `db` commits. */
  send(db: Db, message: string): Promise<void>;
  /** Until the store is closed. */
  listen(listener: (message: string) => void): void;
}

export interface Store {
  readonly signals: Signals;
  /** Only for SQLite. */
  readonly file?: DatabaseFile;
  read<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /**
   * Runs `work` in a transaction. It may run again after a conflict, so it must change nothing but the database:
   * use `afterCommit` for the rest. With `durable` false, a power cut may undo the write, though a crash will not.
   */
  write<T>(work: (db: Db) => Promise<T>, durable?: boolean): Promise<T>;
  /** Called at the first successful write after the connection was lost, when a commit may have gone unnoticed. */
  onReconnect(listener: () => void): void;
  close(): Promise<void>;
}

export interface StoreOptions {
  readonly migrations?: typeof MIGRATIONS;
  /** Called with the path of the backup that was made before an SQLite database was migrated. */
  readonly onUpgraded?: (copy: string) => void;
  /** Turns off PostgreSQL's time limits, for work that no player is waiting for. */
  readonly patient?: boolean;
}
