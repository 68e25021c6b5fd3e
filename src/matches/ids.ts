import type { Random } from '../engine/random.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789';
const LENGTH = 12;

/** Short enough for a custom id and a nonce, and long enough not to repeat. */
export const randomId = (random: Random): string =>
  Array.from({ length: LENGTH }, () => LETTERS[random(LETTERS.length)]).join('');
