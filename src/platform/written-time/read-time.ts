import { DAY, SECOND } from '../clock.ts';
import { localDay, momentsAt } from '../time-zones.ts';
import { delaysIn } from './delay.ts';
import { type Parts, partsIn } from './phrases.ts';
import { fold, symbolsOf, type TimeWords } from './symbols.ts';
import { daysMeant, timesOfDayMeant } from './wall-times.ts';
import { zonesMeantBy } from './zones.ts';

export const LONGEST_WRITTEN_TIME = 100;

export interface Writer {
  readonly words: TimeWords;
  /** Null if nobody has said where they are. */
  readonly zone: string | null;
  /** In their language, "8:30" may be in the evening. */
  readonly usesAmAndPm: boolean;
}

export interface Reading {
  readonly at: number;
  /** The zone in which the text gives the time of day. Null for a delay or a timestamp, which give none. */
  readonly zone: string | null;
}

/** The most helpful first. `no-zone`: it is a time of day, and nobody has said where. `no-time`: it is only a day. */
const PROBLEMS = ['no-zone', 'past', 'no-such-day', 'no-time', 'unreadable'] as const;
export type TimeProblem = (typeof PROBLEMS)[number];

/** Discord's own, which may come twice as a date and a countdown, or the seconds alone. */
const TIMESTAMP = /^`*(?:<t:(\d{1,12})(?::[a-z])?>(?:[ (,-]*<t:\1(?::[a-z])?>\)?)?|(\d{10}))`*$/;
/** "2h" and "1h30" are delays, but "20h" and "20 óra" may well be the time of day. */
const LATE_HOUR = /^(1[3-9]|2[0-3]) hour-mark /;

function readingsOf(
  parts: Parts,
  { zone: own, usesAmAndPm }: Writer,
  now: number,
): (Reading | TimeProblem)[] {
  const { clock, day } = parts;
  const zones = parts.zone === undefined ? [own] : zonesMeantBy(parts.zone, own, now);
  if (zones.length === 0) return [];
  if (!clock)
    return day !== undefined || parts.weekday !== undefined || parts.week || parts.partOfDay
      ? ['no-time']
      : [];
  // In "18 Jan 2030" the number is the year.
  if (clock.form === 'compact' && typeof day === 'object' && day.year === undefined && clock.hour === 20)
    return [];
  const times = timesOfDayMeant(parts, usesAmAndPm);
  return zones.flatMap((zone) => {
    // It may already be tomorrow in the zone that the text names.
    const todays = [zone ?? 'UTC', ...(own && typeof day === 'number' ? [own] : [])].map((one) =>
      localDay(one, now),
    );
    return todays
      .flatMap((today) => daysMeant(parts, today))
      .flatMap((days) =>
        times.flatMap((time): (Reading | TimeProblem)[] => {
          if (days.length === 0) return ['no-such-day'];
          if (zone === null) return ['no-zone'];
          const moments = days.map((one) => momentsAt(zone, one * DAY + time));
          return moments.find((some) => some.some((at) => at > now))?.map((at) => ({ at, zone })) ?? ['past'];
        }),
      );
  });
}

function readSymbols(symbols: string, writer: Writer, now: number): (Reading | TimeProblem)[] {
  const delays = delaysIn(symbols).map((delay) => ({ at: now + delay, zone: null }));
  const isOnlyDelay =
    symbols.includes('hour-mark') && delaysIn(symbols.replace('hour-mark', 'hours')).length > 0;
  if (isOnlyDelay && !(LATE_HOUR.test(symbols) && writer.zone)) return [];
  return [...delays, ...partsIn(symbols).flatMap((parts) => readingsOf(parts, writer, now))];
}

/**
 * Reads a time that is to come, as people write it: "1h30m", "tomorrow 8pm", "péntek este fél 8", "20:00 UTC".
 * Gives every moment that it may mean, the earliest first, so that the caller can ask. It never picks one.
 */
export function readTime(typed: string, writer: Writer, now: number): Reading[] | TimeProblem {
  if (typed.length > LONGEST_WRITTEN_TIME) return 'unreadable';
  const text = fold(typed);
  const [, inTag, seconds = inTag] = TIMESTAMP.exec(text) ?? [];
  // "8p" is short for 8pm in English, and for eight minutes in Hungarian.
  const spellings = writer.usesAmAndPm
    ? [...new Set([text, text.replace(/(?<=^| )[\d:]+[ap]\b/, '$&m')])]
    : [text];
  const found = seconds
    ? [{ at: Number(seconds) * SECOND, zone: null }]
    : spellings
        .flatMap((one) => symbolsOf(one, writer.words))
        .flatMap((symbols) => readSymbols(symbols, writer, now));
  if (found.includes('no-zone')) return 'no-zone';
  const readings = found.filter((one) => typeof one !== 'string');
  const coming = readings.filter(
    ({ at }, i) => at > now && readings.findIndex((other) => other.at === at) === i,
  );
  if (coming.length > 0) return coming.sort((a, b) => a.at - b.at);
  return readings.length > 0 ? 'past' : (PROBLEMS.find((problem) => found.includes(problem)) ?? 'unreadable');
}
