import { LRUCache } from 'lru-cache';
import type { CurrentRow } from '../../store/queries/matches.ts';
import type { Match } from '../match.ts';
import { matchOf, readMatch } from './columns.ts';

type Texts = Pick<CurrentRow, 'state' | 'position'>;

/**
 * Spares parsing a match that was just stored: it is read back to be shown, and again to be played on.
 * The row is always read and compared, so a rollback or another process's change cannot be missed.
 */
export class MatchCache {
  readonly #byId = new LRUCache<string, Texts & { match: Match }>({ max: 1500 });

  remember(match: Match, { state, position }: Texts): void {
    this.#byId.set(match.id, { state, position, match });
  }

  read(row: CurrentRow | undefined): Match | null {
    if (!row) return null;
    const known = this.#byId.peek(row.id);
    return known?.state === row.state && known.position === row.position
      ? matchOf(row, known.match)
      : readMatch(row);
  }
}
