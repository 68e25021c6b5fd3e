import { DAY } from '../platform/clock.ts';

export const PERIODS = ['week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The UTC day, counted from the epoch, on which the period around `at` began. Weeks begin on Monday. */
export function firstDayOf(period: Period, at: number): number {
  if (period === 'all') return 0;
  const date = new Date(at);
  const daysIn = period === 'week' ? (date.getUTCDay() + 6) % 7 : date.getUTCDate() - 1;
  return Math.floor(at / DAY) - daysIn;
}
