/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/**
 * A repeatable source for tests and computer players. It is predictable, so never deal a live match or a puzzle
 * with it.
 */
export function seededRandom(seed: number): Random {
  // A Weyl sequence through an integer hash. Both halves of the seed count.
  let state = mix(seed | 0) ^ mix(Math.floor(seed / 2 ** 32) + 1);
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor(((mix(state) >>> 0) / 2 ** 32) * bound);
  };
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

export function pick<T>(items: readonly T[], random: Random): T {
  if (items.length === 0) throw new Error('Nothing to pick from');
  return items[random(items.length)] as T;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = items.slice();
  for (let i = result.length - 1; i > 0; i--) {
    const j = random(i + 1);
    const moved = result[i] as T;
    result[i] = result[j] as T;
    result[j] = moved;
  }
  return result;
}
