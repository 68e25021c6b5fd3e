import type { Generated } from 'kysely';
import { ONE_SHARD, ownedBy } from '../../cluster/shards.ts';
import type { Db } from '../schema.ts';

declare module '../schema.ts' {
  interface Tables {
    guilds: {
      id: string;
      settings: string;
      removed_at: number | null;
      last_serial: Generated<number>;
      needs_rebuild: Generated<number>;
    };
  }
}

/** Every server that has data gets a row, so that its removal can be noticed. */
export async function ensureServer(db: Db, id: string): Promise<void> {
  await db
    .insertInto('guilds')
    .values({ id, settings: '{}', removed_at: null })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

export async function readServerSettings(db: Db, id: string): Promise<string | undefined> {
  return (await db.selectFrom('guilds').select('settings').where('id', '=', id).executeTakeFirst())?.settings;
}

export async function writeServerSettings(db: Db, id: string, settings: string): Promise<void> {
  await db.updateTable('guilds').set({ settings }).where('id', '=', id).execute();
}

export const listServers = (db: Db, shards = ONE_SHARD) =>
  db.selectFrom('guilds').select(['id', 'removed_at']).where(ownedBy(shards, 'id')).execute();

/** False if nothing is stored about this server. */
export async function setServerRemoved(db: Db, id: string, removedAt: number | null): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('guilds')
    .set({ removed_at: removedAt })
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function readServerRemoved(db: Db, id: string): Promise<number | null> {
  const row = await db.selectFrom('guilds').select('removed_at').where('id', '=', id).executeTakeFirst();
  return row?.removed_at ?? null;
}

/** Holds up other transactions that lock this server. Call it before reading what you will change, such as records. */
export async function lockServer(db: Db, serverId: string): Promise<void> {
  await db
    .updateTable('guilds')
    .set((row) => ({ last_serial: row.ref('last_serial') }))
    .where('id', '=', serverId)
    .execute();
}
