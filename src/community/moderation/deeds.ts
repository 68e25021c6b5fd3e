import { randomUUID } from 'node:crypto';
import type { User } from '../../matches/match.ts';
import { DAY, HOUR } from '../../platform/clock.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Deed } from './deed.ts';

export interface DeedRow {
  guild_id: string;
  id: string;
  /** Their order, whatever the clock does. Two that are done at the same moment may share one. */
  serial: number;
  done_at: number;
  times: number;
  kind: string;
  /** Null, with no name, once they are forgotten. */
  user_id: string | null;
  name: string;
  target_id: string | null;
  target_name: string;
  channel_id: string | null;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    deeds: DeedRow;
  }
}

export const DEEDS_KEPT = { days: 90, most: 1000 } as const;
/** A repeat within this time adds to a count, so that tapping one switch cannot push the rest out of the record. */
const REPEAT_WITHIN = HOUR;

const deedsOf = (db: Db, serverId: string) => db.selectFrom('deeds').where('guild_id', '=', serverId);
const latestFirst = (db: Db, serverId: string) =>
  deedsOf(db, serverId).orderBy('serial', 'desc').orderBy('id');
const keptSince = (now: number) => now - DEEDS_KEPT.days * DAY;

export async function noteDeed(db: Db, serverId: string, by: User, now: number, deed: Deed): Promise<void> {
  await ensureServer(db, serverId);
  const latest = await latestFirst(db, serverId).select('serial').limit(1).executeTakeFirst();
  const what = {
    guild_id: serverId,
    kind: deed.kind,
    user_id: by.userId,
    target_id: deed.target?.userId ?? null,
    target_name: deed.target?.name ?? '',
    channel_id: deed.channelId ?? null,
  };
  const repeated = await db
    .deleteFrom('deeds')
    .where((row) => row.and(what))
    .where('done_at', '>', now - REPEAT_WITHIN)
    .returning('times')
    .execute();
  await db
    .insertInto('deeds')
    .values({
      ...what,
      id: randomUUID(),
      serial: (latest?.serial ?? 0) + 1,
      done_at: now,
      times: repeated.reduce((sum, { times }) => sum + times, 1),
      name: by.name,
    })
    .execute();
  await db
    .deleteFrom('deeds')
    .where('guild_id', '=', serverId)
    .where('serial', '<=', latestFirst(db, serverId).select('serial').limit(1).offset(DEEDS_KEPT.most))
    .execute();
}

/** The latest first. */
export const deedsOn = (db: Db, serverId: string, now: number): Promise<DeedRow[]> =>
  latestFirst(db, serverId).selectAll().where('done_at', '>', keptSince(now)).execute();

export async function deleteOldDeeds(db: Db, now: number): Promise<void> {
  await db.deleteFrom('deeds').where('done_at', '<=', keptSince(now)).execute();
}

export async function forgetInDeeds(db: Db, userId: string): Promise<void> {
  await db.updateTable('deeds').set({ user_id: null, name: '' }).where('user_id', '=', userId).execute();
  await db
    .updateTable('deeds')
    .set({ target_id: null, target_name: '' })
    .where('target_id', '=', userId)
    .execute();
}
