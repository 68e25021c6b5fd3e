import { matchesAfterId } from '../../store/queries/matches.ts';
import type { Db } from '../../store/schema.ts';
import { tryReadMatch, UnreadableMatch } from './columns.ts';

const ROWS_A_READ = 500;

/** Reads every stored match, and returns the errors of those that are damaged. */
export async function findDamagedMatches(db: Db): Promise<UnreadableMatch[]> {
  const damaged: UnreadableMatch[] = [];
  for (let lastId = ''; ; ) {
    const page = await matchesAfterId(db, lastId, ROWS_A_READ);
    if (page.length === 0) return damaged;
    for (const row of page) {
      lastId = row.id;
      const match = tryReadMatch(row);
      if (match instanceof UnreadableMatch) damaged.push(match);
    }
  }
}
