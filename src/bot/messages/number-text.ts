import type { Words } from './words.ts';

export const signed = (gain: number): string => `${gain > 0 ? '+' : gain < 0 ? '-' : '±'}${Math.abs(gain)}`;

export const ratingText = (rating: number | string, provisional: boolean): string =>
  `${rating}${provisional ? '?' : ''}`;

/** "5 Mar 2030", in UTC like the periods. For pictures, where Discord cannot put in the reader's own date. */
export const dateText = ({ formats }: Words, at: number): string =>
  new Date(at).toLocaleDateString(formats, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
