import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { type Cup, type CurrentTable, finalOf } from './cup.ts';

export interface CupThreadRow {
  cup_id: string;
  /** Which table it is for, in every round. */
  table_key: string;
  name: string;
  asked_at: number;
  /** Null until Discord's answer is stored. */
  thread_id: string | null;
  archived: number;
  /** The system line with which Discord told the cup's channel of the thread, until that is deleted. */
  line_id: string | null;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    cup_threads: CupThreadRow;
  }
}

const readCupThreads = (db: Db, cupId: string) =>
  db
    .selectFrom('cup_threads')
    .selectAll()
    .where('cup_id', '=', cupId)
    .orderBy('asked_at')
    .orderBy('table_key')
    .execute();

async function insertCupThread(db: Db, row: CupThreadRow): Promise<void> {
  await db.insertInto('cup_threads').values(row).execute();
}

async function updateCupThread(
  db: Db,
  { cup_id, table_key }: CupThreadRow,
  changes: Partial<CupThreadRow>,
): Promise<void> {
  await db
    .updateTable('cup_threads')
    .set(changes)
    .where('cup_id', '=', cup_id)
    .where('table_key', '=', table_key)
    .execute();
}

async function deleteCupThread(db: Db, cupId: string, key: string): Promise<void> {
  await db.deleteFrom('cup_threads').where('cup_id', '=', cupId).where('table_key', '=', key).execute();
}

async function isCupThread(db: Db, threadId: string): Promise<boolean> {
  const row = await db
    .selectFrom('cup_threads')
    .select('cup_id')
    .where('thread_id', '=', threadId)
    .executeTakeFirst();
  return row !== undefined;
}

export type CupThread = CupThreadRow;

const keyOf = (cup: Cup, { ref }: CurrentTable) => (finalOf(cup) ? 'final' : `table ${ref.table}`);

/** The thread in which a table plays, or will play once it opens. */
export const threadOf = (
  threads: readonly CupThread[],
  cup: Cup,
  table: CurrentTable,
): CupThread | undefined =>
  threads.find(({ thread_id, table_key }) =>
    table.channelId ? thread_id === table.channelId : table_key === keyOf(cup, table),
  );

/** A cup's threads, each from before it is asked for. A table keeps its thread from round to round. */
export class CupThreads {
  constructor(private readonly store: Store) {}

  /** The oldest first. */
  of({ id }: Cup): Promise<CupThread[]> {
    return this.store.read((db) => readCupThreads(db, id));
  }

  async noteAsked(cup: Cup, table: CurrentTable, name: string, now: number): Promise<CupThread> {
    const thread = {
      cup_id: cup.id,
      table_key: keyOf(cup, table),
      name,
      asked_at: now,
      thread_id: null,
      archived: 0,
      line_id: null,
    };
    await this.store.write((db) => insertCupThread(db, thread));
    return thread;
  }

  update(thread: CupThread, changes: Partial<CupThread>): Promise<void> {
    return this.store.write((db) => updateCupThread(db, thread, changes));
  }

  /** The table then gets another. */
  abandon(cup: Cup, table: CurrentTable): Promise<void> {
    return this.store.write((db) => deleteCupThread(db, cup.id, keyOf(cup, table)));
  }

  isTaken(threadId: string): Promise<boolean> {
    return this.store.read((db) => isCupThread(db, threadId));
  }
}
