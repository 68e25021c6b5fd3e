import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writerOf } from '../src/bot/messages/time-words.ts';
import { wordsFor } from '../src/bot/messages/words.ts';
import { DAY, MINUTE } from '../src/platform/clock.ts';
import { readTime } from '../src/platform/written-time/read-time.ts';

/** A Tuesday, at 13:00 in Budapest. */
const NOW = Date.UTC(2030, 0, 15, 12);
const SUMMER = Date.UTC(2030, 6, 15, 12);

/** The moments in UTC, or the problem. */
function read(typed, { language = 'en', zone = 'Europe/Budapest', now = NOW } = {}) {
  const found = readTime(typed, writerOf(wordsFor(language), zone), now);
  return typeof found === 'string'
    ? found
    : found.map(({ at }) => new Date(at).toISOString().slice(5, 16)).join(' ');
}

/** Rows of what is read, and the texts that give it. */
const cases = (table) =>
  Object.entries(table).flatMap(([result, texts]) => texts.map((text) => [text, result]));

test.each(
  cases({
    '01-15T12:30': [
      '30m',
      '30 min',
      '+30m',
      'in 30',
      'half an hour',
      '30p',
      '30 perc múlva',
      'fél óra múlva',
    ],
    '01-15T13:00': ['in an hour', 'one hour from now', 'egy óra múlva', '1ó'],
    '01-15T13:30': [
      '1h30m',
      '1h30',
      '1 hour and 30 minutes',
      '1.5h',
      'in 1:30',
      'an hour and a half',
      '90 mins',
      '1,5 óra',
      'másfél óra múlva',
      '1 óra 30 perc',
      '1ó30p',
    ],
    '01-15T14:00': [' In 2 Hours ', '2h', '2 óra', 'két óra múlva'],
    '01-16T08:00': ['20 hours', 'in 20h', '20 óra múlva'],
    '01-17T00:00': ['1d12h', '36h'],
    '01-18T12:00': ['3d', '3 nap múlva'],
    '01-22T12:00': ['1w', 'in a week', 'egy hét múlva'],
    '01-15T20:00': [
      '20:00 UTC',
      '8pm gmt',
      '20:00Z',
      '2030-01-15T20:00:00.000Z',
      '21:00 CET',
      '3pm EST',
      '3 p.m. ET',
      '12pm PST',
      '22:00 UTC+2',
      '15:00 GMT-5',
      '2030-01-15T15:00-05:00',
      '22:00 +02:00',
      '20:00 Europe/London',
      '3pm New York time',
      '20:00 londoni idő szerint',
      '21:00 magyar idő szerint',
      '<t:1894737600>',
      '<t:1894737600:R>',
      '<t:1894737600:F> (<t:1894737600:R>)',
      '1894737600',
    ],
    '01-15T14:30': ['20:00 UTC+5:30', '20:00 Asia/Kolkata', '2 and a half hours', 'két és fél óra múlva'],
  }),
)('%j is %s UTC, and needs no zone', (typed, time) => {
  for (const language of ['en', 'hu']) expect(read(typed, { language, zone: null })).toBe(time);
});

test.each(
  cases({
    '01-15T19:00': [
      '20:00',
      '２０：００',
      '8pm',
      '8 PM',
      '2000',
      'at 20',
      'tonight at 8',
      'today 8',
      "8 o'clock in the evening",
      'this evening at eight',
      'tue 20:00',
      'ma 20:00',
      'ma este 8',
      'este nyolckor',
      '20 órakor',
      '20-kor',
      '20:00-kor',
      'ma 20h',
      '20 órától',
    ],
    '01-15T19:30': [
      '20.30',
      '8:30pm',
      '830pm',
      'half past 8 pm',
      'tonight at half 8',
      'este fél 9',
      'este fél kilenckor',
      '20 óra 30-kor',
    ],
    '01-15T18:45': ['quarter to 8 pm', 'este háromnegyed 8'],
    '01-15T18:15': ['quarter past seven tonight', 'este negyed 8-kor'],
    '01-15T18:50': ['ten to 8 pm'],
    '01-15T18:00': ['este hétkor'],
    '01-15T16:00': ['du. 5', 'délután 5 órakor', '5 in the afternoon'],
    '01-15T23:00': ['12am', 'midnight', 'tonight at midnight', '24:00', '0:00', 'éjfélkor', 'ma éjfél'],
    '01-16T00:00': ['tonight at 1', 'éjjel 1', 'hajnali 1'],
    '01-16T08:00': ['09:00', '9am', 'tomorrow morning at 9', 'holnap reggel 9', 'holnap de. 9'],
    '01-16T10:30': ['holnap délelőtt fél 12'],
    '01-16T11:00': ['noon', '12:00', 'tomorrow at 12pm', 'holnap délben'],
    '01-16T19:00': [
      'tomorrow 20:00',
      'Tomorrow at 8pm!',
      '8pm tmrw',
      'tomorrow night at 8',
      'holnap 20:00',
      'holnap este 8-kor',
      'HOLNAP 20 óra',
      'szerdán 20:00',
      'sze 20:00',
    ],
    '01-17T19:00': ['day after tomorrow 8pm', 'holnapután 20:00', 'csutortok 20:00', 'cs 20:00', 'thurs 8pm'],
    '01-18T19:00': [
      'Fri 20:00',
      'f 20:00',
      'friday at 8pm',
      '8pm on Friday',
      'this friday, 8pm',
      'fridays 8pm',
      'in 3 days at 20:00',
      'the 18th at 8pm',
      '18 Jan 20:00',
      'January 18th, 8pm',
      '8pm 18th of January',
      'Friday, 18 January 2030 20:00',
      'Friday, January 18, 2030 8:00 PM',
      '18/1 20:00',
      '1/18/30 8pm',
      '18.01.2030 20.00',
      'péntek 20:00',
      'p 20:00',
      'pénteken este 8',
      '3 nap múlva 20:00',
      '18-án 20:00',
      'jan. 18. 20:00',
      'január 18-án 20 órakor',
      '2030. január 18., péntek 20:00',
      '01. 18. 20:00',
    ],
    '01-21T19:00': ['next monday 8pm', 'hétfőn 20:00', 'jövő hétfőn 20:00'],
    '01-22T08:00': ['tue 9am', 'kedden reggel 9'],
    '01-25T19:00': ['next week friday 8pm', 'jövő pénteken 20:00', 'jövő hét péntek 20:00'],
    '02-01T19:00': [
      '2030-02-01 20:00',
      '2030-02-01T20:00',
      '2030/2/1 8pm',
      '2030.02.01. 20:00',
      '2030. 02. 01. 20:00',
      'február 1-jén 20:00',
    ],
    '02-01T08:00': ['2030-02-01 9:00'],
  }),
)('%j in Budapest is %s UTC, whatever the language of Discord', (typed, time) => {
  for (const language of ['en', 'hu']) expect(read(typed, { language })).toBe(time);
});

test.each(
  cases({
    '01-16T07:00 01-16T19:00': ['tomorrow 8', 'tomorrow at 8:00', 'holnap 8-kor', 'holnap 8 óra'],
    '01-15T12:08 01-15T19:00 01-16T07:00': ['8'],
    '01-15T12:20 01-15T19:00': ['20'],
    '01-15T12:10 01-15T21:00': ['10p'],
    '01-15T12:45 01-17T09:00': ['45'],
    '01-15T19:00 01-16T08:00': ['20h', '20 óra'],
    '01-15T20:00 01-16T08:00': ['9:00'],
    '02-03T19:00 03-02T19:00': ['02/03 20:00', '3.2.2030 8pm', '02.03. 20:00'],
    '01-18T19:00 01-25T19:00': ['next friday 8pm'],
    '01-15T19:00 01-17T19:00': ['t 20:00'],
    '01-17T23:00 01-18T23:00': ['friday midnight', 'péntek éjjel 0:00'],
    '01-18T12:00 01-19T02:00': ['fri 20:00 CST'],
    '01-15T14:30 01-15T18:00 01-15T19:00 01-15T20:00': ['20:00 IST'],
    '03-31T00:30 03-31T01:30': ['2030-03-31 02:30'],
    '10-27T00:30 10-27T01:30': ['2030-10-27 02:30'],
  }),
)('%j is ambiguous: %s', (typed, times) => expect(read(typed)).toBe(times));

test('in Hungarian, a time in digits is on the 24-hour clock', () => {
  expect(read('9:00', { language: 'hu' })).toBe('01-16T08:00');
});

test("an abbreviation is that of the writer's own zone if it can be, and out of season it is ambiguous", () => {
  expect(read('20:00 CST', { zone: 'America/Chicago' })).toBe('01-16T02:00');
  expect(read('20:00 PST', { zone: 'Asia/Manila', now: NOW - MINUTE })).toBe('01-15T12:00');
  expect(read('20:00 CEST', { now: SUMMER })).toBe('07-15T18:00');
  expect(read('20:00 CET', { now: SUMMER })).toBe('07-15T18:00 07-15T19:00');
  expect(read('20:00 GMT', { now: SUMMER })).toBe('07-15T20:00');
  expect(read('20:00 GMT', { now: SUMMER, zone: 'Europe/London' })).toBe('07-15T19:00 07-15T20:00');
});

test('"tomorrow" is ambiguous while the named zone has another date than the writer', () => {
  expect(read('tomorrow 20:00 UTC', { now: Date.UTC(2030, 0, 15, 23, 30) })).toBe('01-16T20:00 01-17T20:00');
});

test('20:00 in Vancouver is by the rules of 2026', () => {
  expect(read('20:00', { zone: 'America/Vancouver', now: Date.UTC(2027, 0, 1, 12) })).toBe('01-02T03:00');
});

test('a date without a year may be in the next', () => {
  expect(read('2 jan 20:00', { now: Date.UTC(2030, 11, 30) })).toBe('01-02T19:00');
});

test.each(
  cases({
    unreadable: [
      '',
      'soon',
      '25:00',
      '20:61',
      '13pm',
      '-5m',
      '1h-2h',
      '8:00-10:00',
      '8-9pm',
      '20:00 XYZ',
      '20:00 Mars/Olympus',
      '20:00 UTC+25',
      'not tomorrow 20:00',
      'tomorrow 20:00 or 21:00',
      'reggel 20:00',
      'today tomorrow 8pm',
      '8pm?',
      `8pm${'\u0344'.repeat(3000)}`,
    ],
    past: ['0m', '2030-01-15 12:00', 'today 9am', 'tegnap 20:00', '14 jan 20:00', '<t:1000>'],
    'no-time': ['tomorrow', 'holnap este', 'friday', '2030-02-01', '18 Jan 2030', 'jan 18', 'január 18-án'],
    'no-such-day': ['2030-02-30 20:00', '31/31 20:00', 'monday 18 jan 20:00'],
  }),
)('%j is refused as %s', (typed, problem) => expect(read(typed)).toBe(problem));

test.each(['20:00', 'holnap este 8', '8'])('%j needs a zone', (typed) => {
  expect(read(typed, { zone: null })).toBe('no-zone');
});

test('a moment that is written out in full, as each language does it, is among the readings', () => {
  const zones = fc.constantFrom('Europe/Budapest', 'America/Chicago', 'Asia/Kolkata', 'Australia/Lord_Howe');
  const styles = fc.constantFrom('full', 'long', 'medium', 'short');
  const locales = fc.constantFrom('en-US', 'en-GB', 'hu');
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: (365 * DAY) / MINUTE }),
      zones,
      styles,
      locales,
      (minutes, zone, dateStyle, locale) => {
        const at = NOW + minutes * MINUTE;
        const typed = new Date(at).toLocaleString(locale, { dateStyle, timeStyle: 'short', timeZone: zone });
        expect(readTime(typed, writerOf(wordsFor(locale), zone), NOW), typed).toContainEqual({ at, zone });
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
