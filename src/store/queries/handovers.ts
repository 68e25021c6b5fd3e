import type { Db } from '../schema.ts';
import { ownedBy, type Shards } from '../shards.ts';

/** Word to a match's owner that another process has changed it. */
export interface HandoverRow {
  match_id: string;
  revision: number;
  guild_id: string;
}

export async function insertHandover(db: Db, row: HandoverRow): Promise<void> {
  await db.insertInto('handovers').values(row).execute();
}

export const handoversTo = (db: Db, shards: Shards) =>
  db.selectFrom('handovers').selectAll().where(ownedBy(shards, 'guild_id')).execute();

export async function deleteHandover(db: Db, { match_id, revision }: HandoverRow): Promise<void> {
  await db
    .deleteFrom('handovers')
    .where('match_id', '=', match_id)
    .where('revision', '=', revision)
    .execute();
}
