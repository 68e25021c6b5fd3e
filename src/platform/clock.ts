/** Time is passed in everywhere, so that tests can move it. */
export interface Clock {
  /** Milliseconds since the Unix epoch. */
  now(): number;
  /** Runs `task` once after `ms`, unless the returned function is called first. */
  after(ms: number, task: () => void): () => void;
  /** Set on the sandbox's clock, which can skip ahead of this one. */
  readonly real?: Clock;
}

/** For upkeep such as heartbeats, which need not run thousands of times when the sandbox skips a day. */
export const realTime = (clock: Clock): Clock => clock.real ?? clock;

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(task, Math.min(ms, LONGEST_TIMEOUT_MS));
    return () => clearTimeout(timer);
  },
};

/** Whether `time` is less than `ms` ago. A time in the future is not: the clock has been set back since. */
export function isRecent(clock: Clock, time: number | undefined, ms: number): boolean {
  const age = clock.now() - (time ?? Number.NEGATIVE_INFINITY);
  return age >= 0 && age < ms;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
