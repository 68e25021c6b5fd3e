import { DAY } from '../clock.ts';
import { abbreviationAt, fixedZone, offsetAt, zoneNamed } from '../time-zones.ts';

/** For each abbreviation in the zones' rules, a large place that uses it. CST and IST have several. */
const PRINCIPAL_ZONES = [
  ...['New_York', 'Chicago', 'Denver', 'Los_Angeles', 'Anchorage', 'Halifax', 'St_Johns'].map(
    (city) => `America/${city}`,
  ),
  ...['London', 'Dublin', 'Lisbon', 'Budapest', 'Athens', 'Moscow'].map((city) => `Europe/${city}`),
  ...['Lagos', 'Maputo', 'Nairobi', 'Johannesburg'].map((city) => `Africa/${city}`),
  ...[
    'Jerusalem',
    'Karachi',
    'Kolkata',
    'Jakarta',
    'Makassar',
    'Shanghai',
    'Hong_Kong',
    'Seoul',
    'Tokyo',
  ].map((city) => `Asia/${city}`),
  ...['Perth', 'Adelaide', 'Sydney'].map((city) => `Australia/${city}`),
  ...['Auckland', 'Honolulu'].map((city) => `Pacific/${city}`),
];

/** Names in common use that the rules lack. */
const OTHER_NAMES = new Map(
  Object.entries({
    'America/New_York': ['et', 'eastern'],
    'America/Chicago': ['ct', 'central'],
    'America/Denver': ['mt', 'mountain'],
    'America/Los_Angeles': ['pt', 'pacific'],
    'America/Sao_Paulo': ['brt'],
    'Europe/London': ['uk'],
    'Europe/Budapest': ['magyar', 'hungarian'],
    'Asia/Singapore': ['sgt'],
    'Asia/Manila': ['pht'],
    'Australia/Sydney': ['aet'],
    UTC: ['utc', 'z', 'zulu'],
  }).flatMap(([zone, names]) => names.map((name) => [name, zone])),
);

/** Both seasons, and far enough back for a place that has just changed its rules. */
const SAMPLE_DAYS = [0, 90, 180, -90, -180, -270, -360, -450];

/** People write "CET" in summer too, so it may mean the place's clocks or the offset that it strictly stands for. */
function meaningsIn(zone: string, abbreviation: string, now: number): string[] {
  const inUse = SAMPLE_DAYS.map((days) => now + days * DAY).find(
    (moment) => abbreviationAt(zone, moment).toLowerCase() === abbreviation,
  );
  return inUse === undefined ? [] : [zone, fixedZone(offsetAt(zone, inUse))];
}

/** The zones that a name or a lower-case abbreviation may mean to somebody who lives in `own`. */
export function zonesMeantBy(name: string, own: string | null, now: number): string[] {
  if (name.startsWith('UTC')) return [name];
  const named = name.includes('/') ? zoneNamed(name) : OTHER_NAMES.get(name);
  if (named) return [named];
  const atHome = own ? meaningsIn(own, name, now) : [];
  if (atHome.length > 0) return atHome;
  return name === 'gmt' ? ['UTC'] : PRINCIPAL_ZONES.flatMap((zone) => meaningsIn(zone, name, now));
}
