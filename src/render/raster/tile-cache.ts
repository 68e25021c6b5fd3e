import { LRUCache } from 'lru-cache';
import type { DeflatedTile } from './deflate.ts';

const CACHE_BYTES = 16 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 500;
const SLOT_BITS = 15;

const tiles = new LRUCache<string, DeflatedTile>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ words }, key) => words.byteLength + 2 * key.length + ENTRY_OVERHEAD_BYTES,
});

/** Hashes of the keys last offered. They decide only what is kept, so a collision never changes a picture. */
const offered = new Int32Array(1 << SLOT_BITS);

function hashOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++)
    hash = Math.imul((hash ^ (hash >>> 15)) + key.charCodeAt(at), 0x9e3779b1);
  return hash;
}

export const cachedTile = (key: string): DeflatedTile | undefined => tiles.get(key);

/** Keeps a tile when it comes for the second time. Most new ones never do, and would push out those that recur. */
export function offerTile(key: string, tile: DeflatedTile): void {
  const hash = hashOf(key);
  const slot = hash >>> (32 - SLOT_BITS);
  if (offered[slot] === hash) tiles.set(key, tile);
  else offered[slot] = hash;
}
