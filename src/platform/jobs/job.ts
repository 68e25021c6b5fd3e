import { z } from 'zod';
import type { Db } from '../store/schema.ts';

/** A type of job. Its name and the JSON of its data are stored, so a change of either needs a migration. */
export interface JobType<Data = null> {
  readonly name: string;
  /**
   * For jobs of which thousands fall due together. They have a queue of their own, which holds up no other job and
   * starts them no faster than `Jobs.pace` allows.
   */
  readonly isPaced?: boolean;
  parseData(json: unknown): Data;
  /** If its stored data is damaged, the job starts over with this. Without it, the job is set aside. */
  readonly firstData?: Data;
}

/** A job type that needs nothing beyond its subject. */
export const jobType = (name: string): JobType => ({ name, parseData: () => null, firstData: null });

/** A job type that works through a list. Its data is the key of the last item that it has done. */
export const cursorJobType = (name: string): JobType<string> => ({
  name,
  parseData: (json) => z.string().parse(json),
  firstData: '',
});

export interface Job<Data = null> {
  /** What the job is about, such as a server's id. There is one job at most for each type and subject. */
  readonly subject: string;
  /** The job runs in the process that has this server, or this shard. */
  readonly owner: { readonly serverId: string } | { readonly shard: number };
  readonly dueAt: number;
  readonly data: Data;
}

/** When and with what data the job runs next, or null when it is finished. Long work is done in short steps. */
export type NextStep<Data = null> = Pick<Job<Data>, 'dueAt' | 'data'> | null;

export type JobHandler<Data = null> =
  | {
      /** Runs in the transaction that completes the step, so its writes happen exactly once. */
      inTransaction(db: Db, subject: string, data: Data): Promise<NextStep<Data>>;
    }
  | {
      /** For work such as requests to Discord. It runs again after a crash, so repeating it must be harmless. */
      run(subject: string, data: Data): Promise<NextStep<Data>>;
    };
