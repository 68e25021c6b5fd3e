import { DAY } from '../../platform/clock.ts';
import type { Writer } from '../../platform/written-time/read-time.ts';
import { fold, type TimeWords, tokensOf } from '../../platform/written-time/symbols.ts';
import { ZONES } from './time-zone-list.ts';
import { zoneName } from './time-zone-menus.ts';
import { allWords, type Words } from './words.ts';

/** The attributes of `time-word` that are named after their symbols. */
const SYMBOLS = [
  ...([
    'filler',
    'at',
    'later',
    'one',
    'and-a-half',
    'hour-mark',
    'nth',
    'am',
    'pm',
    'noon',
    'midnight',
  ] as const),
  ...(['yesterday', 'today', 'tonight', 'tomorrow', 'day-after-tomorrow', 'next', 'next-week'] as const),
  ...(['morning', 'afternoon', 'evening', 'night'] as const),
  ...(['past', 'to', 'half-past', 'quarter-past', 'quarter-to', 'half-to', 'three-quarters-to'] as const),
];
const UNITS = ['minutes', 'hours', 'days', 'weeks'] as const;
const DELAYS = [15, 30, 45, 90] as const;
const A_MONDAY = Date.UTC(2024, 0, 1);

type Entry = readonly [word: string, symbol: string];

const entries = (list: string, symbol: string): Entry[] =>
  list
    .split(/[,/]/)
    .map((written): Entry => [tokensOf(fold(written)).join(' '), symbol])
    .filter(([word]) => word !== '');

function shortenableIn(words: Words): Entry[] {
  const named = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(words.formats, { ...options, timeZone: 'UTC' });
  const [weekdays, months] = [named({ weekday: 'long' }), named({ month: 'long' })];
  return [
    ...UNITS.map((unit) => entries(words(`time-word.${unit}`), unit)),
    ...Array.from({ length: 7 }, (_, i) => entries(weekdays.format(A_MONDAY + i * DAY), `weekday=${i}`)),
    ...Array.from({ length: 12 }, (_, i) => entries(months.format(Date.UTC(2024, i)), `month=${i + 1}`)),
  ].flat();
}

const wholeWordsIn = (words: Words): Entry[] =>
  [
    ...SYMBOLS.map((symbol) => entries(words(`time-word.${symbol}`), symbol)),
    ...DELAYS.map((minutes) => entries(words(`time-word.minutes-${minutes}`), `${minutes} minutes`)),
    ...words('time-word.numbers')
      .split(',')
      .map((list, i) => entries(list, String(i + 1))),
    ...ZONES.map((zone) => entries(zoneName(words, zone), `zone=${zone}`)),
  ].flat();

/** Those of every language, since many people write in one and have Discord in another. */
function readTimeWords(): TimeWords {
  const shortenable = allWords().flatMap(shortenableIn);
  const meanings = new Map<string, string[]>();
  for (const [word, symbol] of [...shortenable, ...allWords().flatMap(wholeWordsIn)])
    meanings.set(word, [...new Set([...(meanings.get(word) ?? []), symbol])]);
  const endings = allWords().flatMap((words) =>
    entries(words('time-word.endings'), '').map(([ending]) => ending),
  );
  return { meanings, shortenable, endings };
}

let timeWords: TimeWords | undefined;

/** Somebody who writes a time, for `readTime`. */
export function writerOf(words: Words, zone: string | null): Writer {
  timeWords ??= readTimeWords();
  return { words: timeWords, zone, usesAmAndPm: words('time-word.hours-on-a-clock') === '12' };
}
