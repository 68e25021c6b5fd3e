import { DAY } from '../../platform/clock.ts';
import type { Match } from '../match.ts';

export const WEEK_DAYS = 7;
/** Day 0 was a Thursday. */
const A_MONDAY = 4;

/** The UTC day number of the Monday on which the week around `at` began. */
export const weekOf = (at: number): number =>
  Math.floor((at / DAY - A_MONDAY) / WEEK_DAYS) * WEEK_DAYS + A_MONDAY;

/** Null unless the match is a try at the heist of a week. */
export const heistWeekOf = (match: Match): number | null =>
  match.kind === 'run' ? (match.run.heist?.week ?? null) : null;

export const endOfWeek = (week: number): number => (week + WEEK_DAYS) * DAY;

/** A slow try may outlast its week by another. Then the heist's secrets are out, and a later finish is not ranked. */
export const endOfLateTries = (week: number): number => endOfWeek(week + WEEK_DAYS);
