import { el } from '../dom.js';

/** @import { TimeStyle } from '../../web/markdown.ts' */

/** @type {Record<Exclude<TimeStyle, 'R'>, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

/** @type {[unit: Intl.RelativeTimeFormatUnit, seconds: number][]} */
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

/** How far the sandbox's clock is ahead of the browser's. */
let aheadMs = 0;

export const now = () => Date.now() + aheadMs;

/** @param {number} time */
export function setNow(time) {
  aheadMs = time - Date.now();
}

/**
 * @param {number} ms
 * @param {string} locale
 */
function formatRelative(ms, locale) {
  const seconds = Math.round((ms - now()) / 1000);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

/**
 * @param {number} ms
 * @param {TimeStyle} style
 * @param {string} locale
 */
export function timestamp(ms, style, locale) {
  const date = new Date(ms);
  return el(
    'time',
    { datetime: date.toISOString(), lang: locale, 'data-relative': style === 'R' },
    style === 'R' ? formatRelative(ms, locale) : date.toLocaleString(locale, STYLES[style]),
  );
}

export function tickTimestamps() {
  for (const time of document.querySelectorAll('time')) {
    if (!time.hasAttribute('data-relative')) continue;
    const text = formatRelative(Date.parse(time.dateTime), time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}
