import { DAY, HOUR, MINUTE } from '../clock.ts';
import type { ClockTime, Parts, WrittenDate } from './phrases.ts';

const WEEK_DAYS = 7;
/** In "tonight at 1", an hour up to this one is after midnight. */
const LAST_SMALL_HOUR = 5;

/** From 0 for Monday. 1970 began on a Thursday. */
const weekdayOf = (day: number) => (day + 3) % WEEK_DAYS;
const daysFrom = (first: number, length: number) => Array.from({ length }, (_, i) => first + i);

function hoursMeant({ hour, minute, form }: ClockTime, parts: Parts, usesAmAndPm: boolean): number[] {
  const { partOfDay, day, weekday } = parts;
  const namesDay = day !== undefined || weekday !== undefined;
  // A day's midnight, or its night, may be at its start or at its end.
  const atEitherEnd = (early: number) => (namesDay ? [early, early + 24] : [early]);
  const isNight = partOfDay === 'night' || partOfDay === 'evening';
  if (form === 'midnight') return isNight ? [24] : atEitherEnd(0);
  const isHalfGiven = form === 'am' || form === 'pm';
  if (hour * 60 + minute > (isHalfGiven ? 12 * 60 + 59 : 24 * 60)) return [];
  if (form === 'pm') return partOfDay === 'morning' ? [] : [(hour % 12) + 12];
  if (hour > 12) return partOfDay === 'morning' ? [] : [hour];
  if (isNight && hour === 12) return [24];
  if (isNight && hour <= LAST_SMALL_HOUR && (partOfDay === 'night' || form === 'am' || hour === 0))
    return atEitherEnd(hour);
  if (form === 'am') return partOfDay && partOfDay !== 'morning' ? [] : [hour % 12];
  if (partOfDay) return [partOfDay === 'morning' ? hour : (hour % 12) + 12];
  const isYearFirst = typeof day === 'object' && day.isYearFirst;
  const isOpen = form === 'words' || (form === 'digits' && usesAmAndPm && !isYearFirst);
  return isOpen && hour > 0 && hour < 12 ? [hour, hour + 12] : [hour];
}

/** The times of day that may be meant, in milliseconds from the start of the named day. */
export function timesOfDayMeant(parts: Parts, usesAmAndPm: boolean): number[] {
  const { clock } = parts;
  return clock
    ? hoursMeant(clock, parts, usesAmAndPm).map((hour) => hour * HOUR + clock.minute * MINUTE)
    : [];
}

/** Without a year it is the nearest such date, and without a month any that is to come. */
function daysOfDate({ year, month, day }: WrittenDate, today: number): number[] {
  const fits = (candidate: number) => {
    const date = new Date(candidate * DAY);
    return date.getUTCDate() === day && (month === undefined || date.getUTCMonth() + 1 === month);
  };
  if (month === undefined) return daysFrom(today, 63).filter(fits);
  if (year === undefined)
    return daysFrom(today - 182, 366)
      .filter(fits)
      .slice(-1);
  return [Date.UTC(year, month - 1, day) / DAY].filter(fits);
}

/** The days that may be meant. Each is a list, of which the first whose time has not passed counts. */
export function daysMeant({ day, weekday, week }: Parts, today: number): number[][] {
  const onWeekday = (days: number[]) =>
    days.filter((one) => weekday === undefined || weekdayOf(one) === weekday);
  if (week) {
    if (weekday === undefined || day !== undefined) return [];
    const inNextWeek = onWeekday(daysFrom(today - weekdayOf(today) + WEEK_DAYS, WEEK_DAYS));
    return week === 'next' ? [onWeekday(daysFrom(today + 1, WEEK_DAYS)), inNextWeek] : [inNextWeek];
  }
  if (day === undefined) return [onWeekday(daysFrom(today, WEEK_DAYS + 1))];
  return [onWeekday(typeof day === 'number' ? [today + day] : daysOfDate(day, today))];
}
