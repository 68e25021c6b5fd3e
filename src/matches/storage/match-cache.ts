import { LRUCache } from 'lru-cache';
import type { Match } from '../match.ts';
import type { CurrentRow } from '../queries/matches.ts';
import { readMatch, type StateColumns } from './columns.ts';

/** More than are live in a process at its limit: with fewer, matches that take turns would miss every time. */
const MOST_MATCHES = 2500;
const COMPARED = ['revision', 'version', 'status', 'ended_at', 'state', 'position'] as const;

/**
 * Saves parsing a match that was just stored, since it is read back to be shown and again to be played on.
 * The row is still read and compared every time, so a rollback or another process's change is never missed.
 */
export class MatchCache {
  readonly #byId = new LRUCache<string, { match: Match; columns: StateColumns }>({ max: MOST_MATCHES });

  remember(match: Match, columns: StateColumns): void {
    this.#byId.set(match.id, { match, columns });
  }

  read(row: CurrentRow | undefined): Match | null {
    if (!row) return null;
    const cached = this.#byId.peek(row.id);
    return cached && COMPARED.every((name) => cached.columns[name] === row[name])
      ? cached.match
      : readMatch(row);
  }
}
