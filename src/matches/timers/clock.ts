import { MINUTE, SECOND } from '../../platform/clock.ts';
import { type Match, type Person, type Timer, withPerson } from '../match.ts';
import type { MatchOptions } from '../options.ts';

/** When a change is made. */
export interface Moment {
  readonly now: number;
  /** When the tap that asks for it reached the bot. */
  readonly arrivedAt?: number;
  /** How long this process could take no taps, from a time until now. */
  readonly lostSince?: (since: number) => number;
}

interface TimeControl {
  readonly bankMs: number;
  /** Added for each decision, planned or not. */
  readonly incrementMs: number;
  /** How many of a person's decisions earn it, or null for all. */
  readonly increments: number | null;
}

/**
 * Two people who stall make over 300 decisions, so only an increment that stops can keep a duel under 15 minutes. Each
 * has 7 minutes in all, which is 70 decisions of 6 s.
 */
const SPRINT: TimeControl = { bankMs: 2 * MINUTE, incrementMs: 5 * SECOND, increments: 60 };
const CLASSIC: TimeControl = { bankMs: 5 * MINUTE, incrementMs: 5 * SECOND, increments: null };

/** A tap made as time runs out still needs a moment to arrive. With a clock, the next turn pays for what it used. */
export const ARRIVAL_GRACE = 2 * SECOND;

/** If a board takes longer than this to appear, its countdown is put right. */
export const SLOW_BOARD = 5 * SECOND;

export const timeControlOf = ({ format }: MatchOptions): TimeControl =>
  format === 'sprint' ? SPRINT : CLASSIC;

const UNUSED = { spentMs: 0, moves: 0 };

/** What a person had left when their clock last stopped. */
export function bankOf({ options }: Match, { clock = UNUSED }: Person): number {
  const { bankMs, incrementMs, increments } = timeControlOf(options);
  return bankMs + Math.min(clock.moves, increments ?? clock.moves) * incrementMs - clock.spentMs;
}

export const earnsIncrement = ({ options }: Match, { clock = UNUSED }: Person): boolean =>
  clock.moves < (timeControlOf(options).increments ?? Number.POSITIVE_INFINITY);

/** Adds to the time that a person has used, or to their decisions. */
export function withClockUse<M extends Match>(
  match: M,
  { userId, clock = UNUSED }: Person,
  { spentMs = 0, moves = 0 },
): M {
  if (!match.options.clock) return match;
  return withPerson(match, userId, {
    clock: { spentMs: clock.spentMs + spentMs, moves: clock.moves + moves },
  });
}

/** How long the clock has run in this turn, outages apart. */
export function runningTime({ timer }: Match, { now, arrivedAt = now, lostSince }: Moment): number {
  const startedAt = timer?.clock?.startedAt ?? null;
  if (!timer || startedAt === null) return 0;
  return Math.max(0, arrivedAt - startedAt - (lostSince?.(timer.since) ?? 0));
}

export const isOutOfTime = (match: Match, moment: Moment): boolean =>
  match.timer?.clock !== undefined && runningTime(match, moment) > match.timer.clock.ms + ARRIVAL_GRACE;

/** Takes the time of this turn from the bank of the person whose clock ran. */
export function stopClock<M extends Match>(match: M, moment: Moment): M {
  const owner = match.people.find(({ colour }) => colour === match.timer?.clock?.colour);
  if (!owner) return match;
  return { ...withClockUse(match, owner, { spentMs: runningTime(match, moment) }), timer: null };
}

export const awaitsBoard = ({ timer }: Match): boolean => timer?.clock?.startedAt === null;

/** Starts the clock, now that its owner's board shows `shown`, unless the match has moved on. */
export function startClock(match: Match, shown: Match, { now }: Moment): Match {
  const { timer, version } = match;
  if (!timer?.clock || !awaitsBoard(match) || version !== shown.version) return match;
  const at = now + timer.clock.ms;
  // Another `at` costs every board an edit. One that is a little early misleads nobody into being late.
  const isMisleading = at - timer.at > SLOW_BOARD;
  const started: Timer = { ...timer, since: now, clock: { ...timer.clock, startedAt: now } };
  return { ...match, timer: isMisleading ? { ...started, at } : started };
}
