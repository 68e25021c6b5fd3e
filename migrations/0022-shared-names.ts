import type { Kysely } from 'kysely';

/** Nobody has yet agreed to be named on other servers, so everybody starts with an alias. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('people')
    .addColumn('shares_name', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
