import { DAY, HOUR, MINUTE, SECOND } from '../clock.ts';

const UNITS: Partial<Record<string, number>> = { weeks: 7 * DAY, days: DAY, hours: HOUR, minutes: MINUTE };
const AMOUNTS = /^(?:\d{1,5}(?:[.,]\d\d?)? (?:weeks|days|hours|minutes) )+$/;
/** A number alone that is no hour of the day. */
const LARGE_NUMBER = /^(?:2[5-9]|[3-9]\d|1\d\d) $/;

/** How far from now these symbols may mean, in milliseconds. */
export function delaysIn(symbols: string): number[] {
  if (/^\d{1,3} $/.test(symbols))
    return (LARGE_NUMBER.test(symbols) ? [MINUTE, HOUR] : [MINUTE]).map((unit) => Number(symbols) * unit);
  const amounts = symbols
    .replace(/^later (\d\d?):([0-5]\d) $/, '$1 hours $2 ')
    .replace(/^later (\d+) $/, '$1 minutes ')
    .replace(/^later |later $/g, '')
    .replace(/\bone /g, '1 ')
    .replace(/(\d) and-a-half /, '$1.5 ')
    .replace(/hours and-a-half /, 'hours 30 ')
    .replace(/hours ([0-5]?\d) $/, 'hours $1 minutes ');
  if (!AMOUNTS.test(amounts)) return [];
  let [delay, lastUnit] = [0, Number.POSITIVE_INFINITY];
  for (const [, amount = '', name = ''] of amounts.matchAll(/(\S+) (\S+) /g)) {
    const unit = UNITS[name] ?? 0;
    // "1h-2h" is not three hours.
    if (unit >= lastUnit) return [];
    delay += Number(amount.replace(',', '.')) * unit;
    lastUnit = unit;
  }
  return [Math.round(delay / SECOND) * SECOND];
}
