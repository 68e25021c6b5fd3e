import { readPings, writePings } from '../store/queries/accounts.ts';
import type { Store } from '../store/store.ts';

/** What is kept for each person, across servers. */
export class Accounts {
  constructor(private readonly store: Store) {}

  wantsPings(userId: string): Promise<boolean> {
    return this.store.read((db) => readPings(db, userId));
  }

  setPings(userId: string, on: boolean): Promise<void> {
    return this.store.write((db) => writePings(db, userId, on));
  }
}
