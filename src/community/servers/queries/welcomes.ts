import { ensureServer } from '../../../platform/store/queries/servers.ts';
import type { Db } from '../../../platform/store/schema.ts';

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    /** The servers that have had their one chance of a welcome. */
    welcomes: { guild_id: string };
  }
}

/** Uses up a server's one chance of a welcome. False if it was used before. */
export async function claimWelcome(db: Db, serverId: string): Promise<boolean> {
  await ensureServer(db, serverId);
  const claimed = await db
    .insertInto('welcomes')
    .values({ guild_id: serverId })
    .onConflict((conflict) => conflict.doNothing())
    .returning('guild_id')
    .executeTakeFirst();
  return claimed !== undefined;
}
