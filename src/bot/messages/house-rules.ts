import { DEFAULT_OPTIONS, goalOf, type MatchOptions, withFormat } from '../../matches/options.ts';
import { clockRule } from './game/clock-words.ts';
import { plainText } from './plain-text.ts';
import type { Words } from './words.ts';

/** What a match is called, and which aim it states. */
export const gameKindOf = ({ format, mode }: MatchOptions) => (format === 'sprint' ? format : mode);

export const aimLine = (words: Words, options: MatchOptions): string =>
  words(`lobby-goal.${gameKindOf(options)}`, { goal: goalOf(options) });

/** The rules that differ from the usual ones, each in a few words. */
export function unusualRules(words: Words, options: MatchOptions, isUntimed = false): string[] {
  const { format, mode, length, die, strips, recycle, pace, set } = options;
  const usual = withFormat(DEFAULT_OPTIONS, format);
  return [
    length !== usual.length && words(`house-length.${length}`),
    set && words('house-set', { name: plainText(set.name) }),
    !set && die !== usual.die && words(`house-die.${die}`),
    !set && strips !== usual.strips && words(`house-strips.${strips}`),
    mode === 'ffa' && !recycle && words('lobby-no-recycling'),
    options.clock && clockRule(words, options, 'brief'),
    !isUntimed && pace !== usual.pace && words(`house-pace.${pace}`),
  ].filter((rule) => typeof rule === 'string');
}
