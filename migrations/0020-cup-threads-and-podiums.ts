import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('cup_threads').addColumn('line_id', 'text').execute();
}
