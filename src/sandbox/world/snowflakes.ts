import type { Clock } from '../../platform/clock.ts';

const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
const TIME_SHIFT = 22n;

export const isSnowflake = (text: string): boolean => /^\d{1,20}$/.test(text);

export const shardOf = (guildId: string, shardCount: number): number =>
  Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shardCount));

/** Makes ids that contain the time and always increase, even if the clock stands still. */
export class SnowflakeGenerator {
  readonly #clock: Clock;
  #last = 2n * 10n ** 17n;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  next(): string {
    const now = BigInt(Math.floor(this.#clock.now()) - DISCORD_EPOCH) << TIME_SHIFT;
    this.#last = now > this.#last ? now : this.#last + 1n;
    return String(this.#last);
  }

  /** For guild ids: those made in the same millisecond would all belong to one shard. */
  nextInNewMillisecond(): string {
    this.#last = ((BigInt(this.next()) >> TIME_SHIFT) + 1n) << TIME_SHIFT;
    return String(this.#last);
  }
}
