import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../app/user-error.ts';
import { replaceBans } from '../../community/host/banning.ts';
import { allBans, type BanRow } from '../../matches/queries/bans.ts';
import { systemClock } from '../../platform/clock.ts';
import { DatabaseProblem } from '../../platform/store/errors.ts';
import { openStore } from '../../platform/store/open.ts';
import { readWithoutChanging } from '../../platform/store/read-only.ts';
import { StorageUnavailable } from '../../platform/store/store.ts';

const CHECK = 'The bans are those of the backup. Check them with "booty-hunter ban --list".';
const UPGRADED =
  'The backup was upgraded, to take the bans. To go back to an older release, restore it with that release.';

/** Gives a restored database the bans of the one that it replaced, which are null if that could not be read. */
export async function carryOverBans(database: string, bans: readonly BanRow[] | null): Promise<void> {
  if (!bans) return console.log(CHECK);
  // A backup from before there were bans has no table for them.
  const restored = await readWithoutChanging(database, allBans).catch(() => []);
  if (isDeepStrictEqual(restored, bans)) return;
  try {
    const store = await openStore(database, { onUpgraded: () => console.log(UPGRADED) });
    await replaceBans(store, bans, systemClock.now()).finally(store.close);
  } catch (error) {
    if (!(error instanceof DatabaseProblem || error instanceof StorageUnavailable)) throw error;
    throw new UserError(`${CHECK} The later ones could not be carried over. ${error.message}`);
  }
  console.log(`The bans are as they were before the restore (${bans.length}).`);
}
