import { goalOf, type MatchOptions } from '../../matches/options.ts';
import { plainText } from './plain-text.ts';
import type { Words } from './words.ts';

/** What a match is called, and which aim it states. */
export const gameKindOf = ({ format, mode }: MatchOptions) => (format === 'sprint' ? format : mode);

export const aimLine = (words: Words, options: MatchOptions): string =>
  words(`lobby-goal.${gameKindOf(options)}`, { goal: goalOf(options) });

export function houseRulesLine(
  words: Words,
  { mode, length, die, strips, recycle, pace, set }: MatchOptions,
  isUntimed = false,
): string {
  return [
    words(`house-length.${length}`),
    ...(set
      ? [words('house-set', { name: plainText(set.name) })]
      : [words(`house-die.${die}`), words(`house-strips.${strips}`)]),
    ...(recycle && mode === 'ffa' ? [words('house-recycle')] : []),
    ...(isUntimed ? [] : [words(`house-pace.${pace}`)]),
  ].join(' · ');
}
