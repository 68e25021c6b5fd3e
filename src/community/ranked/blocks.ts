import type { Random } from '../../engine/random.ts';
import { randomId } from '../../matches/ids.ts';
import type { Matches } from '../../matches/matches.ts';
import type { PublicAlias } from '../../matches/public-alias.ts';
import type { Clock } from '../../platform/clock.ts';
import { digestOf } from '../../platform/digest.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { opponentIn } from './opponent.ts';
import * as rows from './queries/blocks.ts';
import { lockEntrants } from './queries/entrants.ts';

export const MOST_BLOCKS = 100;

/** Somebody whom a person has blocked, as that person knew them. Once they are forgotten, there is no name or alias. */
export interface Block {
  readonly id: string;
  readonly name: string;
  readonly alias: PublicAlias | undefined;
  readonly blockedAt: number;
}

interface BlocksSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly random: Random;
  readonly matches: Pick<Matches, 'find'>;
}

/** For each of these people, those of them whom they have blocked. */
export async function blocksAmong(db: Db, userIds: readonly string[]): Promise<Map<string, Set<string>>> {
  const byDigest = new Map(userIds.map((id) => [digestOf(id), id]));
  const blocked = new Map<string, Set<string>>();
  for (const { user_id, digest } of await rows.blocksAmong(db, userIds, [...byDigest.keys()]))
    blocked.set(user_id, (blocked.get(user_id) ?? new Set<string>()).add(byDigest.get(digest) ?? ''));
  return blocked;
}

/** Whom each person never wants to meet again. A block holds both ways, and the blocked person is not told. */
export class Blocks {
  constructor(private readonly setup: BlocksSetup) {}

  /** Blocks the user's opponent of this match. */
  async add(userId: string, matchId: string): Promise<'blocked' | 'too-many' | 'no-opponent'> {
    const { store, matches, random, clock } = this.setup;
    const opponent = opponentIn(await matches.find(matchId), userId);
    return store.write(async (db) => {
      if (!opponent || (await lockEntrants(db, [userId, opponent.userId])).size < 2) return 'no-opponent';
      const digest = digestOf(opponent.userId);
      const held = await rows.blocksOf(db, userId);
      if (held.some((block) => block.digest === digest)) return 'blocked';
      if (held.length >= MOST_BLOCKS) return 'too-many';
      await rows.insertBlock(db, {
        user_id: userId,
        digest,
        id: randomId(random),
        name: opponent.name,
        alias_animal: opponent.alias?.animal ?? null,
        alias_number: opponent.alias?.number ?? null,
        blocked_at: clock.now(),
      });
      return 'blocked';
    });
  }

  /** Whether the user has blocked their opponent of this match. */
  async has(userId: string, matchId: string): Promise<boolean> {
    const { store, matches } = this.setup;
    const opponent = opponentIn(await matches.find(matchId), userId);
    return !!opponent && (await store.read((db) => blocksAmong(db, [userId, opponent.userId]))).has(userId);
  }

  /** The latest first. */
  async list(userId: string): Promise<Block[]> {
    const held = await this.setup.store.read((db) => rows.blocksOf(db, userId));
    return held.map(({ id, name, alias_animal: animal, alias_number: number, blocked_at }) => ({
      id,
      name,
      alias: animal !== null && number !== null ? { animal, number } : undefined,
      blockedAt: blocked_at,
    }));
  }

  lift(userId: string, id: string): Promise<void> {
    return this.setup.store.write((db) => rows.deleteBlock(db, userId, id));
  }
}
