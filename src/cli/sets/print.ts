import { UserError } from '../../app/user-error.ts';
import { allWords, type Words, wordsNamed } from '../../bot/messages/words.ts';
import type { Look } from '../../engine/looks.ts';
import { quote } from '../../engine/position-text.ts';
import type { GameSet } from '../../engine/sets/set.ts';
import type { Paper } from '../../render/print/page.ts';
import { type PrintWords, renderPrint } from '../../render/print/print.ts';
import { readSet, readSetBytes, STANDARD_INPUT, setOfBytes } from './read-set.ts';

export interface PrintOptions {
  readonly look: Look;
  readonly paper: Paper;
  /** In millimetres. */
  readonly cell: number;
  readonly language: string;
}

function printWords(words: Words, { strips, die, goal }: GameSet): PrintWords {
  return {
    title: words('game-title'),
    sections: [
      {
        title: words('print.printing-title'),
        paragraphs: [words('print.printing'), words('print.checking')],
      },
      {
        title: words('print.making-title'),
        paragraphs: [
          words('print.strips', { count: strips.length }),
          words('print.grid'),
          words('print.pieces'),
        ],
      },
      {
        title: words('print.setup-title'),
        paragraphs: [words('print.setup'), words('print.goal', { die: die.join(', '), goal })],
      },
    ],
    startLabel: words('print.start-label'),
    footer: (page, first = 0, last = 0) => words(`print.${page}`, { first, last }),
  };
}

/** With no file named and nothing piped in, it is the built-in set. */
async function setToPrint(source: string | undefined): Promise<GameSet> {
  if (source !== undefined || process.stdin.isTTY) return readSet(source ?? 'all', 'short');
  const piped = await readSetBytes(STANDARD_INPUT);
  return piped.length > 0 ? setOfBytes(piped, STANDARD_INPUT, 'short') : readSet('all', 'short');
}

/** Returns a function that makes the PDF. */
export async function preparePrint(source: string | undefined, options: PrintOptions): Promise<() => Buffer> {
  const words = wordsNamed(options.language, options.look);
  if (!words) {
    const known = allWords().map(({ language }) => language);
    throw new UserError(`--language is one of ${known.join(', ')}, not ${quote(options.language)}.`);
  }
  const set = await setToPrint(source);
  return () => renderPrint({ ...options, set, words: printWords(words, set) });
}
