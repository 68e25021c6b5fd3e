import type { Logger } from 'pino';
import { openStore } from '../platform/store/open.ts';
import type { Store } from '../platform/store/store.ts';
import { hasDuelsToCount } from '../records/queries/lifetime-scores.ts';
import { serversToRebuild } from '../records/queries/records.ts';
import { rebuildRecords } from '../records/rebuild.ts';

async function rebuildMarked(database: string, log: Logger): Promise<void> {
  log.info('Rebuilding records for the upgrade');
  // A large server's transaction takes longer than the bot's own connections allow.
  const store = await openStore(database, { patient: true });
  const { unreadable, ...totals } = await rebuildRecords(store, { onlyMarked: true }).finally(store.close);
  for (const err of unreadable)
    log.warn({ err, matchId: err.matchId }, 'A match that cannot be read was left out of the records');
  log.info(totals, 'Rebuilt the records');
}

/** Opens and migrates the bot's database, and works out any records that a migration has marked. */
export async function openDatabase(database: string, log: Logger): Promise<Store> {
  const store = await openStore(database, {
    onUpgraded: (copy) => log.info({ copy }, 'Upgraded the database'),
  });
  try {
    const isMarked = (await store.read(serversToRebuild)).length > 0 || (await store.read(hasDuelsToCount));
    if (isMarked) await rebuildMarked(database, log);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
