import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('set_drafts').renameTo('drafts').execute();
  await schema
    .alterTable('drafts')
    .addColumn('kind', 'text', (column) => column.notNull().defaultTo('draft of a set'))
    .execute();
}
