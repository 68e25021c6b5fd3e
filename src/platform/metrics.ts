/** Where the bot reports its timings and errors. Times are in milliseconds. */
export interface Metrics {
  /** From an interaction's arrival until Discord has its first answer. */
  acknowledged(ms: number): void;
  /** From a click's arrival until Discord has the new picture. */
  pictureSent(ms: number): void;
  pictureRendered(ms: number): void;
  pictureSkipped(): void;
  computerDecided(ms: number, level: string): void;
  matchChanged(kind: string): void;
  /** `code` is Discord's error code, else the HTTP status, else `network`. */
  discordError(code: string): void;
}

const ignore = () => {};

export const NO_METRICS: Metrics = {
  acknowledged: ignore,
  pictureSent: ignore,
  pictureRendered: ignore,
  pictureSkipped: ignore,
  computerDecided: ignore,
  matchChanged: ignore,
  discordError: ignore,
};
