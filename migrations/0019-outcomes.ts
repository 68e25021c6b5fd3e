import { type Kysely, sql } from 'kysely';

/** Moves the facts on which a match's outcome rests from the records to the match. The first rules had none. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('matches').addColumn('basis', 'text').execute();
  await sql`
    update matches set basis = match_order.rating_basis from match_order
    where match_order.match_id = matches.id and match_order.rating_basis <> '{"rules":1}'
  `.execute(db);
  await db.schema.alterTable('match_order').dropColumn('rating_basis').execute();
}
