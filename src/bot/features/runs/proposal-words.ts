import type { Proposal } from '../../../matches/match.ts';
import { withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import type { Words } from '../../messages/words.ts';

export const proposalName = (words: Words, { number }: Proposal): string => words('run-plan', { number });

/** "**Plan 2 · Fox**". `shorten` cuts the author's name. */
export function proposalTitle(words: Words, proposal: Proposal, shorten: (name: string) => string): string {
  const author = plainText(shorten(proposal.author?.name ?? ''));
  return `**${proposalName(words, proposal)}${author && ` · ${author}`}**`;
}

/** Whose plan is being played, or just was, in one line of a phone once `format` has marked it up. */
export const proposalNews = (
  words: Words,
  { number, author }: Proposal,
  state: 'playing' | 'played',
  format: (text: string) => string = (text) => text,
): string =>
  withNamesInLine(
    (shorten) => {
      const name = plainText(shorten(author?.name ?? ''));
      return format(
        words(name ? `run-plan-news.${state}` : `run-plan-news.${state}-unnamed`, { name, number }),
      );
    },
    { words },
  );
