import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const needed = (column: ColumnDefinitionBuilder) => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createIndex('ranked_results_by_time')
    .on('ranked_results')
    .columns(['user_id', 'ended_at'])
    .execute();
  await schema
    .createTable('season_players')
    .addColumn('user_id', 'text', needed)
    .addColumn('season', 'integer', needed)
    .addColumn('games', 'integer', needed)
    .addColumn('wins', 'integer', needed)
    .addColumn('best', 'integer')
    .addColumn('best_at', 'bigint', needed)
    .addColumn('is_seen', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('shared_at', 'bigint', (column) => column.notNull().defaultTo(0))
    .addPrimaryKeyConstraint('season_players_key', ['user_id', 'season'])
    .execute();
  await schema
    .createIndex('season_players_in_order')
    .on('season_players')
    .columns(['season', 'best desc', 'best_at', 'user_id'])
    .execute();
  await schema
    .createTable('season_counts')
    .addColumn('season', 'integer', needed)
    .addColumn('best', 'integer', needed)
    .addColumn('players', 'integer', needed)
    .addPrimaryKeyConstraint('season_counts_key', ['season', 'best'])
    .execute();
}
