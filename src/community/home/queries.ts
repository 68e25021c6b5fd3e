import type { Db } from '../../platform/store/schema.ts';

declare module '../../platform/store/schema.ts' {
  interface Tables {
    /** `state` is JSON. */
    homes: { guild_id: string; state: string };
  }
}

export async function readHome(db: Db, serverId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('homes')
    .select('state')
    .where('guild_id', '=', serverId)
    .executeTakeFirst();
  return row?.state;
}

/** Gives the stored state, and keeps other transactions from changing it until this one ends. */
export async function lockHome(db: Db, serverId: string): Promise<string> {
  const { state } = await db
    .insertInto('homes')
    .values({ guild_id: serverId, state: '{}' })
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ guild_id: serverId }))
    .returning('state')
    .executeTakeFirstOrThrow();
  return state;
}

export async function writeHome(db: Db, serverId: string, state: string): Promise<void> {
  await db.updateTable('homes').set({ state }).where('guild_id', '=', serverId).execute();
}
