import { expect, test } from 'vitest';
import { ZONES } from '../src/bot/messages/time-zone-list.ts';
import { zoneTime } from '../src/bot/messages/time-zone-menus.ts';
import { postTime } from '../src/community/home/calendar.ts';
import { DAY, HOUR } from '../src/platform/clock.ts';
import { fixedZone, momentsAt, offsetAt, zoneNamed } from '../src/platform/time-zones.ts';
import { endOfNextDay } from '../src/practice/daily/streak.ts';

const WINTER_DAY = Date.UTC(2027, 0, 10);

// These places changed their rules in 2026, which Node 20 does not know.
test.each([
  ['America/Vancouver', -7, '05:00'],
  ['America/Edmonton', -6, '06:00'],
  ['Africa/Casablanca', 0, '12:00'],
])('in January 2027 %s is at %i hours, for menus, homes and streaks', (zone, hours, atNoonUtc) => {
  const noon = WINTER_DAY + 12 * HOUR;
  expect(zoneTime(zone, noon)).toBe(atNoonUtc);
  expect(postTime({ zone, hour: 12 }, WINTER_DAY / DAY)).toBe(noon - hours * HOUR);
  expect(endOfNextDay(zone, noon)).toBe(WINTER_DAY + 2 * DAY - hours * HOUR);
});

test('every zone on offer has rules', () => {
  expect(ZONES.map(zoneNamed)).toEqual(ZONES);
});

test.each([
  ['Europe/Budapest', '2030-03-31T01:59', ['03-31T00:59']],
  ['Europe/Budapest', '2030-03-31T02:30', ['03-31T01:30', '03-31T00:30']],
  ['Europe/Budapest', '2030-03-31T03:00', ['03-31T01:00']],
  ['Europe/Budapest', '2030-10-27T02:30', ['10-27T00:30', '10-27T01:30']],
  ['Europe/Budapest', '2030-10-27T03:00', ['10-27T02:00']],
  ['Australia/Lord_Howe', '2030-04-07T01:45', ['04-06T14:45', '04-06T15:15']],
  ['UTC-03:30', '2030-03-31T02:30', ['03-31T06:00']],
])('in %s, %s is %j UTC', (zone, wallTime, moments) => {
  const found = momentsAt(zone, Date.parse(`${wallTime}Z`));
  expect(found.map((moment) => new Date(moment).toISOString().slice(5, 16))).toEqual(moments);
});

test.each([0, 5.75, -9.5, 14])('a fixed zone keeps its offset of %d hours', (hours) => {
  expect(offsetAt(fixedZone(hours * HOUR), WINTER_DAY)).toBe(hours * HOUR);
});
