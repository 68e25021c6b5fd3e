import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('memos')
    .addColumn('kind', 'text', (column) => column.primaryKey())
    .addColumn('text', 'text', (column) => column.notNull())
    .addColumn('untold', 'bigint', (column) => column.notNull())
    .addColumn('noted_at', 'bigint', (column) => column.notNull())
    .addColumn('told_at', 'bigint')
    .addColumn('report_id', 'text', (column) => column.references('ranked_reports.id').onDelete('cascade'))
    .execute();
  await schema.createIndex('memos_by_report').on('memos').column('report_id').execute();

  await schema
    .createTable('memo_turn')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('free_at', 'bigint', (column) => column.notNull())
    .execute();
}
