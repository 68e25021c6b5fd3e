import type { Db } from '../../../platform/store/schema.ts';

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

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    cup_threads: CupThreadRow;
  }
}

export const readCupThreads = (db: Db, cupId: string) =>
  db
    .selectFrom('cup_threads')
    .selectAll()
    .where('cup_id', '=', cupId)
    .orderBy('asked_at')
    .orderBy('table_key')
    .execute();

export async function insertCupThread(db: Db, row: CupThreadRow): Promise<void> {
  await db.insertInto('cup_threads').values(row).execute();
}

export async function updateCupThread(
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

export async function deleteCupThread(db: Db, cupId: string, key: string): Promise<void> {
  await db.deleteFrom('cup_threads').where('cup_id', '=', cupId).where('table_key', '=', key).execute();
}

export async function isCupThread(db: Db, threadId: string): Promise<boolean> {
  const row = await db
    .selectFrom('cup_threads')
    .select('cup_id')
    .where('thread_id', '=', threadId)
    .executeTakeFirst();
  return row !== undefined;
}
