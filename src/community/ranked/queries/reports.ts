import type { Db } from '../../../platform/store/schema.ts';

export interface ReportRow {
  id: string;
  match_id: string;
  /** Who made it. Null once they are forgotten. */
  user_id: string | null;
  opponent_id: string;
  reason: string;
  reported_at: number;
}

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    ranked_reports: ReportRow;
  }
}

export const findReport = (db: Db, id: string) =>
  db.selectFrom('ranked_reports').selectAll().where('id', '=', id).executeTakeFirst();

export const reportsBy = (db: Db, userId: string) =>
  db.selectFrom('ranked_reports').select(['match_id', 'reported_at']).where('user_id', '=', userId).execute();

export async function countReporters(db: Db, opponentId: string): Promise<number> {
  const { count } = await db
    .selectFrom('ranked_reports')
    .select(db.fn.count<number>('user_id').distinct().as('count'))
    .where('opponent_id', '=', opponentId)
    .executeTakeFirstOrThrow();
  return count;
}

export async function insertReport(db: Db, row: ReportRow): Promise<void> {
  await db.insertInto('ranked_reports').values(row).execute();
}

export async function deleteReport(db: Db, id: string): Promise<void> {
  await db.deleteFrom('ranked_reports').where('id', '=', id).execute();
}

export async function forgetInReports(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('ranked_reports').where('opponent_id', '=', userId).execute();
  await db.updateTable('ranked_reports').set({ user_id: null }).where('user_id', '=', userId).execute();
}
