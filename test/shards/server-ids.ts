/** The id of a server that is on shard `key % count`, for a `key` below 12 and any count that divides 12. */
export const serverIdOf = (key) => String(((300_000_000_000n + BigInt(key)) << 22n) + 4_000_000n);
