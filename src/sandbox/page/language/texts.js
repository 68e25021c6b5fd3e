import { en } from './en.js';
import { hu } from './hu.js';

/** @typedef {keyof typeof en} TextId */

let texts = en;

/**
 * The texts are part of the page, since it needs them when the server is down.
 * @param {string} locale
 */
export function setLocale(locale) {
  texts = locale === 'hu' ? hu : en;
}

/**
 * @param {TextId} id
 * @param {Record<string, string | number | undefined>} values
 */
export const say = (id, values = {}) =>
  texts[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ''));
