import type { PublicAlias } from '../../../matches/public-alias.ts';
import type { Db } from '../../../platform/store/schema.ts';

interface BlockRow {
  user_id: string;
  /** A hash of the blocked person's id, so that the block can outlast their being forgotten. */
  digest: string;
  id: string;
  /** What the blocker knew them by. */
  name: string;
  alias_animal: PublicAlias['animal'] | null;
  alias_number: number | null;
  blocked_at: number;
}

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    ranked_blocks: BlockRow;
  }
}

export const blocksOf = (db: Db, userId: string) =>
  db
    .selectFrom('ranked_blocks')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('blocked_at', 'desc')
    .orderBy('id')
    .execute();

/** Filtered by both sides, since each of these people may have a hundred blocks of others. */
export const blocksAmong = (db: Db, userIds: readonly string[], digests: readonly string[]) =>
  db
    .selectFrom('ranked_blocks')
    .select(['user_id', 'digest'])
    .where('user_id', 'in', userIds)
    // The empty suffix keeps the database from looking up every combination of the two lists.
    .where((eb) => eb(eb('digest', '||', ''), 'in', digests))
    .execute();

export async function insertBlock(db: Db, row: BlockRow): Promise<void> {
  await db.insertInto('ranked_blocks').values(row).execute();
}

export async function deleteBlock(db: Db, user_id: string, id: string): Promise<void> {
  await db
    .deleteFrom('ranked_blocks')
    .where((row) => row.and({ user_id, id }))
    .execute();
}

/** Their own blocks go. Those that others hold stay, without the name. */
export async function forgetInBlocks(db: Db, userId: string, digest: string): Promise<void> {
  await db.deleteFrom('ranked_blocks').where('user_id', '=', userId).execute();
  await db
    .updateTable('ranked_blocks')
    .set({ name: '', alias_animal: null, alias_number: null })
    .where('digest', '=', digest)
    .execute();
}
