/** Where the bot reports how it is doing. Times are in milliseconds. */
export interface Metrics {
  /** From an interaction's arrival until Discord has its first answer. */
  acknowledged(ms: number): void;
  /** From a click's arrival until Discord has the new board. */
  pictured(ms: number): void;
  rendered(ms: number): void;
  thought(ms: number, level: string): void;
  /** `code` is Discord's error code, else the HTTP status, else `network`. */
  discordError(code: string): void;
}

const ignore = () => {};

export const NO_METRICS: Metrics = {
  acknowledged: ignore,
  pictured: ignore,
  rendered: ignore,
  thought: ignore,
  discordError: ignore,
};
