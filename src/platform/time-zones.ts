import momentTimezone from 'moment-timezone';
import { DAY, HOUR, MINUTE } from './clock.ts';

// The rules come from a package, because Node's own are as old as its release.
// A zone is an IANA name, such as `Europe/Budapest`, or a fixed offset, such as `UTC+05:30`.
// A day is a calendar date, as days since 1970-01-01. A wall time is what clocks show, as the moment when UTC's show it.

const { tz } = momentTimezone;
const FIXED_ZONE = /^UTC([+-])(\d\d):(\d\d)$/;

/** The zone that is always this many milliseconds ahead of UTC. */
export const fixedZone = (offset: number): string =>
  offset === 0 ? 'UTC' : `UTC${offset < 0 ? '-' : '+'}${timeOfDayText(Math.abs(offset))}`;

/** "14:05". */
export const timeOfDayText = (wallTime: number): string => new Date(wallTime).toISOString().slice(11, 16);

/** The proper spelling of an IANA name, or undefined if there is no such zone. */
export const zoneNamed = (name: string): string | undefined => tz.zone(name)?.name;

export const isZone = (name: string): boolean => FIXED_ZONE.test(name) || tz.zone(name) !== null;

function rulesOf(zone: string) {
  const rules = tz.zone(zone);
  if (!rules) throw new Error(`Unknown time zone: ${zone}`);
  return rules;
}

/** How far the zone's clocks are ahead of UTC at that moment, in milliseconds. */
export function offsetAt(zone: string, moment: number): number {
  const [, sign, hours, minutes] = FIXED_ZONE.exec(zone) ?? [];
  if (!sign) return 0 - rulesOf(zone).utcOffset(moment) * MINUTE;
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** Such as "CEST". A zone that has none gives its offset, such as "+04". */
export const abbreviationAt = (zone: string, moment: number): string => rulesOf(zone).abbr(moment);

export const wallTimeAt = (zone: string, moment: number): number => moment + offsetAt(zone, moment);

/** The date in the zone at that moment. */
export const localDay = (zone: string, moment: number): number => Math.floor(wallTimeAt(zone, moment) / DAY);

/**
 * The moments that a wall time may mean. There are two if the clocks repeat it or skip it, and then the first is by
 * the offset from before the change.
 */
export function momentsAt(zone: string, wallTime: number): [number, ...number[]] {
  const byOldOffset = wallTime - offsetAt(zone, wallTime - DAY);
  const byNewOffset = wallTime - offsetAt(zone, wallTime + DAY);
  const fitsOld = wallTimeAt(zone, byOldOffset) === wallTime;
  const fitsNew = wallTimeAt(zone, byNewOffset) === wallTime;
  if (byOldOffset !== byNewOffset && fitsOld === fitsNew) return [byOldOffset, byNewOffset];
  return [fitsOld ? byOldOffset : byNewOffset];
}

/**
 * When the zone's clocks show that hour on that date. An hour that daylight time skips gives the moment an hour later,
 * and one that it repeats gives the first of the two.
 */
export const momentAt = (zone: string, day: number, hour: number): number =>
  momentsAt(zone, day * DAY + hour * HOUR)[0];
