import type { SetProblem } from '../../engine/sets/problem.ts';
import { BUILT_IN_SET, makeSet } from '../../engine/sets/set.ts';
import type { OwnSet } from '../../matches/own-set.ts';
import { plainText } from './plain-text.ts';
import { clipped } from './view.ts';
import type { Words } from './words.ts';

const MOST_QUOTED = 40;

/** The line and the cause. `asText` keeps the author's own text from acting as markup where it is shown. */
export function setProblemText(words: Words, { code, details }: SetProblem, asText = plainText): string {
  const { line, text = '', character = '', count = 0, limit = 0 } = details;
  const cause = words(`set-problem.${code}`, {
    text: asText(clipped(text, MOST_QUOTED)),
    character: asText(character),
    count,
    limit,
  });
  return line === undefined ? cause : words('set-problem-at', { line, cause });
}

/** The built-in set as a file to start from, with comments that explain the form. */
export const exampleSetText = (words: Words): string =>
  `${words('set-file-notes').replace(/^/gm, '# ')}\n\n${makeSet({ ...BUILT_IN_SET, name: words('set-file-name') })}`;

/** "47 strips · die 0 1 1 1 2 2 · 2 coins win" */
export const setFacts = (words: Words, { strips, die, goal }: OwnSet): string =>
  words('set-facts', { count: strips.length, die: die.join(' '), goal });

/** Which set a match is played with, or null for the built-in ones. */
export const setInPlayText = (words: Words, set: OwnSet | undefined): string | null =>
  set
    ? words('set-in-play', { name: plainText(set.name), count: set.strips.length, die: set.die.join(' ') })
    : null;
