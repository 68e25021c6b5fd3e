import type { Random } from '../engine/random.ts';
import type { Matches } from '../matches/matches.ts';
import { newAlias } from '../records/alias.ts';
import { readPings, writePings } from '../store/queries/accounts.ts';
import type { Store } from '../store/store.ts';
import { forget } from './forget.ts';

/** What is stored about each user, across servers. */
export class Accounts {
  constructor(
    private readonly store: Store,
    private readonly matches: Pick<Matches, 'changeIn'>,
    private readonly random: Random,
  ) {}

  wantsPings(userId: string): Promise<boolean> {
    return this.store.read((db) => readPings(db, userId));
  }

  setPings(userId: string, on: boolean): Promise<void> {
    return this.store.write((db) => writePings(db, userId, on));
  }

  /** Removes a user's data from all servers, in one transaction. */
  forget(userId: string): Promise<void> {
    return this.store.write((db) => forget(db, this.matches, userId, newAlias(this.random)));
  }
}
