import { sql } from 'kysely';
import type { Db } from '../schema.ts';

/** Something for the host's channel. */
export interface Memo {
  /** Memos of one kind share a row, which has the text of the latest. */
  kind: string;
  text: string;
  /** How often it has happened since the host was last told. */
  untold: number;
}

export interface MemoRow extends Memo {
  noted_at: number;
  told_at: number | null;
  /** A memo of a player's report is deleted with the report, as when the reported person is forgotten. */
  report_id: string | null;
}

declare module '../schema.ts' {
  interface Tables {
    memos: MemoRow;
    /** One row: when any process may next write to the host's channel. */
    memo_turn: { id: number; free_at: number };
  }
}

export async function addMemo(db: Db, row: Omit<MemoRow, 'told_at'>): Promise<void> {
  await db
    .insertInto('memos')
    .values(row)
    .onConflict((conflict) =>
      conflict.column('kind').doUpdateSet({ ...row, untold: sql`memos.untold + ${row.untold}` }),
    )
    .execute();
}

export async function kindsOfErrors(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('memos').select('kind').where('report_id', 'is', null).execute();
  return rows.map(({ kind }) => kind);
}

export async function deleteErrorsBefore(db: Db, time: number): Promise<void> {
  await db.deleteFrom('memos').where('report_id', 'is', null).where('noted_at', '<', time).execute();
}

/** Untold memos, apart from those last told within `quietMs` of now. Errors come first, then the oldest. */
export const dueMemos = (db: Db, now: number, quietMs: number, limit: number): Promise<MemoRow[]> =>
  db
    .selectFrom('memos')
    .selectAll()
    .where('untold', '>', 0)
    .where((where) =>
      where.or([
        where('told_at', 'is', null),
        where('told_at', '<=', now - quietMs),
        where('told_at', '>', now + quietMs),
      ]),
    )
    .orderBy(sql`report_id is not null`)
    .orderBy('noted_at')
    .orderBy('kind')
    .limit(limit)
    .execute();

/** Whatever was added since the memo was read stays untold. */
export async function markTold(db: Db, { kind, untold, report_id }: MemoRow, now: number): Promise<void> {
  if (report_id) await db.deleteFrom('memos').where('report_id', '=', report_id).execute();
  else
    await db
      .updateTable('memos')
      .set({ untold: sql`case when untold > ${untold} then untold - ${untold} else 0 end`, told_at: now })
      .where('kind', '=', kind)
      .execute();
}

/** Gives when the next turn begins, and keeps other processes waiting until the transaction ends. */
export async function lockTurn(db: Db): Promise<number> {
  const { free_at } = await db
    .insertInto('memo_turn')
    .values({ id: 1, free_at: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: 1 }))
    .returning('free_at')
    .executeTakeFirstOrThrow();
  return free_at;
}

export async function setTurn(db: Db, free_at: number): Promise<void> {
  await db.updateTable('memo_turn').set({ free_at }).execute();
}
