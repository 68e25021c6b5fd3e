import { NO_SERVER } from '../../matches/match.ts';
import { alertsOf, updateAlert } from '../../matches/queries/alerts.ts';
import { allBans, type BanRow, insertBan, takeBan } from '../../matches/queries/bans.ts';
import { handOver } from '../../platform/jobs/hand-over.ts';
import type { Db } from '../../platform/store/schema.ts';
import { EVERY_PROCESS, type Store } from '../../platform/store/store.ts';
import { hideOrShowEverywhere } from '../../records/hidden.ts';
import { ENFORCE_BAN } from './bans.ts';

// What the host's commands do, from a process of their own. The leaderboards change here, and the bot does the rest.

async function addIn(store: Store, db: Db, ban: BanRow, now: number): Promise<boolean> {
  if (!(await insertBan(db, ban))) return false;
  if (ban.user_id) {
    await hideOrShowEverywhere(db, ban.user_id);
    // Not left to the job, or a bot that was stopped could first send what has fallen due meanwhile.
    for (const alert of await alertsOf(db, ban.user_id)) await updateAlert(db, alert, { state: 'off' });
  }
  const job = { subject: ban.digest, serverId: ban.server_id ?? NO_SERVER, data: false, now };
  await handOver(store, db, ENFORCE_BAN, job);
  return true;
}

async function liftIn({ signals }: Store, db: Db, digest: string): Promise<BanRow | undefined> {
  const ban = await takeBan(db, digest);
  if (ban?.user_id) await hideOrShowEverywhere(db, ban.user_id);
  await signals.send(db, EVERY_PROCESS);
  return ban;
}

/** False if they were banned already. */
export const addBan = (store: Store, ban: BanRow): Promise<boolean> =>
  store.write((db) => addIn(store, db, ban, ban.banned_at));

/** Gives the ban, or undefined if there was none. */
export const liftBan = (store: Store, digest: string): Promise<BanRow | undefined> =>
  store.write((db) => liftIn(store, db, digest));

/** Makes these the only bans, as after a restore. */
export function replaceBans(store: Store, bans: readonly BanRow[], now: number): Promise<void> {
  const kept = new Set(bans.map(({ digest }) => digest));
  return store.write(async (db) => {
    for (const { digest } of await allBans(db)) if (!kept.has(digest)) await liftIn(store, db, digest);
    for (const ban of bans) await addIn(store, db, ban, now);
  });
}
