import { createHmac, randomBytes } from 'node:crypto';
import { ALIAS_ANIMALS, type PublicAlias } from '../matches/public-alias.ts';
import { keepSecret } from '../matches/queries/heists.ts';
import { readSharesName, writeSharesName } from '../matches/queries/people.ts';
import type { Store } from '../platform/store/store.ts';

export type AliasOf = (serverId: string, userId: string) => PublicAlias;

/** Who has agreed to be named to strangers, on leaderboards and in ranked games, and the aliases of everybody else. */
export class SharedNames {
  #secret: string | undefined;

  constructor(private readonly store: Store) {}

  isShared(userId: string): Promise<boolean> {
    return this.store.read((db) => readSharesName(db, userId));
  }

  setShared(userId: string, on: boolean): Promise<void> {
    return this.store.write((db) => writeSharesName(db, userId, on));
  }

  /** A person keeps one alias on each server. Without the bot's secret, nobody can tell it from their id. */
  async aliases(): Promise<AliasOf> {
    this.#secret ??= await this.store.write((db) =>
      keepSecret(db, 'aliases', randomBytes(32).toString('hex')),
    );
    const secret = this.#secret;
    return (serverId, userId) => {
      const digest = createHmac('sha256', secret).update(`${serverId} ${userId}`).digest();
      return {
        animal: ALIAS_ANIMALS[digest.readUInt8(0) % ALIAS_ANIMALS.length] ?? ALIAS_ANIMALS[0],
        number: 100 + (digest.readUInt32BE(1) % 900),
      };
    };
  }
}
