import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const needed = (column: ColumnDefinitionBuilder) => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('ranked_results')
    .addColumn('user_id', 'text', needed)
    .addColumn('number', 'integer', needed)
    .addColumn('match_id', 'text', needed)
    .addColumn('seat', 'integer', needed)
    .addColumn('ended_at', 'bigint', needed)
    .addColumn('result', 'text', needed)
    .addColumn('opponent_key', 'text')
    .addColumn('opponent_mu', 'double precision', needed)
    .addColumn('opponent_sigma', 'double precision', needed)
    .addColumn('guard', 'text')
    .addColumn('rating', 'integer', needed)
    .addColumn('gain', 'integer', needed)
    .addColumn('rated', 'integer', needed)
    .addCheckConstraint(
      'ranked_results_sound',
      sql`result in ('won', 'drew', 'lost') and guard in ('far-apart', 'same-opponent', 'weakened')
        and opponent_mu between -1000 and 1000 and opponent_sigma between 0 and 100`,
    )
    .addPrimaryKeyConstraint('ranked_results_key', ['user_id', 'number'])
    .addUniqueConstraint('ranked_results_once', ['match_id', 'seat'])
    .execute();
  await schema
    .createIndex('ranked_results_by_opponent')
    .on('ranked_results')
    .columns(['user_id', 'opponent_key', 'rating', 'gain'])
    .execute();

  await schema
    .createTable('ranked_ratings')
    .addColumn('user_id', 'text', (column) => column.primaryKey())
    .addColumn('key', 'text', needed)
    .addColumn('name', 'text', needed)
    .addColumn('mu', 'double precision', needed)
    .addColumn('sigma', 'double precision', needed)
    .addColumn('rating', 'integer', needed)
    .addColumn('games', 'integer', needed)
    .addColumn('wins', 'integer', needed)
    .addColumn('rated', 'integer', needed)
    .addColumn('rated_at', 'bigint', needed)
    .addColumn('listed_month', 'integer')
    // A figure that is no number would spread to every opponent.
    .addCheckConstraint('ranked_ratings_sound', sql`mu between -1000 and 1000 and sigma between 0 and 100`)
    .execute();
  await schema
    .createIndex('ranked_ratings_in_order')
    .on('ranked_ratings')
    .columns(['rating', 'listed_month', 'rated_at', 'user_id'])
    .execute();

  await schema
    .createTable('ranked_counts')
    .addColumn('listed_month', 'integer', needed)
    .addColumn('rating', 'integer', needed)
    .addColumn('players', 'integer', needed)
    .addPrimaryKeyConstraint('ranked_counts_key', ['listed_month', 'rating'])
    .execute();

  await schema
    .createTable('ranked_members')
    .addColumn('guild_id', 'text', (column) => column.notNull().references('guilds.id').onDelete('cascade'))
    .addColumn('user_id', 'text', needed)
    .addColumn('rating', 'integer')
    .addColumn('listed_month', 'integer')
    .addPrimaryKeyConstraint('ranked_members_key', ['guild_id', 'user_id'])
    .execute();
  await schema
    .createIndex('ranked_members_in_order')
    .on('ranked_members')
    .columns(['guild_id', 'rating', 'listed_month', 'user_id'])
    .execute();
  await schema.createIndex('ranked_members_by_user').on('ranked_members').column('user_id').execute();

  await schema
    .createTable('ranked_lock')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .execute();
}
