import { createCipheriv, createHmac } from 'node:crypto';
import type { Random } from '../../engine/random.ts';
import type { Store } from '../../platform/store/store.ts';
import { keepSecret } from '../queries/heists.ts';

const SEED_BYTES = 32;

export const drawSeed = (random: Random): Uint8Array =>
  Uint8Array.from({ length: SEED_BYTES }, () => random(256));

/** One day's or week's seed tells nothing of another's, or of the secret. */
export const seedOfPeriod = (secret: string, period: number): Uint8Array =>
  Uint8Array.from(createHmac('sha256', secret).update(String(period)).digest());

/**
 * The seed of a week's heist or a day's puzzle. Its secret is drawn once and stored, so every process on the database
 * gets the same seed, and nobody without the database can.
 */
export async function secretSeed(
  { store, random }: { readonly store: Store; readonly random: Random },
  name: 'heists' | 'puzzles',
  period: number,
): Promise<Uint8Array> {
  const drawn = Buffer.from(drawSeed(random)).toString('hex');
  return seedOfPeriod(await store.write((db) => keepSecret(db, name, drawn)), period);
}

/**
 * A repeatable source whose seed cannot be worked out from what it gave. `seededRandom` has only 2^32 states, so
 * trying them all against the visible floor would give away the pile.
 */
export function secretRandom(seed: Uint8Array): Random {
  const keystream = createCipheriv('aes-256-ctr', seed, Buffer.alloc(16));
  const zeros = Buffer.alloc(4096);
  let bytes = Buffer.alloc(0);
  return (bound) => {
    if (bytes.length === 0) bytes = keystream.update(zeros);
    const value = bytes.readUInt32LE();
    bytes = bytes.subarray(4);
    return Math.floor((value / 2 ** 32) * bound);
  };
}
