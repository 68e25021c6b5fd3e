import { openClub as openClubOn } from '../records/club.ts';
import { freshPostgres } from '../support/database.ts';

export * from '../records/club.ts';

/** vitest.config.ts gives this to the records' tests when it runs them on PostgreSQL. */
export const openClub = async (database = undefined) => openClubOn(database ?? (await freshPostgres()));
