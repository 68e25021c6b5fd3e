import type { Words } from './words.ts';

export const signed = (gain: number): string => `${gain > 0 ? '+' : gain < 0 ? '-' : '±'}${Math.abs(gain)}`;

/** Kept, because making a format costs far more than using it. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

function dateFormat({ formats }: Words): Intl.DateTimeFormat {
  const format =
    dateFormats.get(formats) ?? new Intl.DateTimeFormat(formats, { dateStyle: 'medium', timeZone: 'UTC' });
  dateFormats.set(formats, format);
  return format;
}

/** "5 Mar 2030", in UTC like the periods. For pictures, where Discord cannot put in the reader's own date. */
export const dateText = (words: Words, at: number): string => dateFormat(words).format(at);

/** "4 – 10 Mar 2030", with plain spaces for the thin ones that `Intl` puts around the dash. */
export const dateRangeText = (words: Words, from: number, to: number): string =>
  dateFormat(words).formatRange(from, to).replace(/\s/g, ' ');

/** "March 2030". */
export const monthText = ({ formats }: Words, at: number): string =>
  new Intl.DateTimeFormat(formats, { year: 'numeric', month: 'long', timeZone: 'UTC' }).format(at);
