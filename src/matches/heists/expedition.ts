import { DAY } from '../../platform/clock.ts';
import { WEEK_DAYS } from './week.ts';

/** One for each month, from January. */
export const JOURNEYS = [
  'ice',
  'caves',
  'marsh',
  'clouds',
  'meadow',
  'island',
  'desert',
  'volcano',
  'forest',
  'moor',
  'coast',
  'star',
] as const;
export type Journey = (typeof JOURNEYS)[number];

/** A journey's places, each with its part of the story. */
const STAGES = [1, 2, 3, 4, 5] as const;
export type Stage = (typeof STAGES)[number];

/** So that every story has its beginning and its end, a month of four Mondays leaves out the middle. */
const SHORT_WAY = STAGES.filter((stage) => stage !== 3);

/** One week of an expedition. A week is the UTC day number of its Monday. */
export interface Leg {
  readonly week: number;
  /** From 1. */
  readonly number: number;
  readonly stage: Stage;
}

/** The weekly heists whose Mondays lie in one month. */
export interface Route {
  readonly journey: Journey;
  readonly firstWeek: number;
  readonly lastWeek: number;
  readonly legs: readonly Leg[];
  /** The leg of the week that was asked about. */
  readonly leg: Leg;
}

export function routeOf(week: number): Route {
  const monday = new Date(week * DAY);
  const weeksBefore = Math.floor((monday.getUTCDate() - 1) / WEEK_DAYS);
  const firstWeek = week - weeksBefore * WEEK_DAYS;
  const weekAt = (index: number) => firstWeek + index * WEEK_DAYS;
  const month = monday.getUTCMonth();
  const stages = new Date(weekAt(STAGES.length - 1) * DAY).getUTCMonth() === month ? STAGES : SHORT_WAY;
  const legs = stages.map((stage, index) => ({ week: weekAt(index), number: index + 1, stage }));
  const [journey, leg] = [JOURNEYS[month], legs[weeksBefore]];
  if (!journey || !leg) throw new RangeError(`Day ${week} is in no month`);
  return { journey, firstWeek, lastWeek: weekAt(legs.length - 1), legs, leg };
}
