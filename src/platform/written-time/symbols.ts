import { HOUR, MINUTE } from '../clock.ts';
import { fixedZone, zoneNamed } from '../time-zones.ts';

// A written time is first turned into symbols that belong to no language: "holnap este 8-kor" and "tomorrow evening at 8"
// both become `tomorrow evening … 8`. Numbers stay as they were written.

/** The words in which times are written, in any number of languages. All are folded. */
export interface TimeWords {
  /** The symbols that a word, or a few words in a row, may stand for. */
  readonly meanings: ReadonlyMap<string, readonly string[]>;
  /** Units, weekdays and months, which may be cut short. */
  readonly shortenable: readonly (readonly [word: string, symbol: string])[];
  /** What may be joined to a word without changing its meaning, as in "pénteken". */
  readonly endings: readonly string[];
}

const LONGEST_PHRASE = 5;
/** Bounds the work on a text that is all short words with several meanings. */
const MOST_WAYS = 100;
const SHORTEST_ABBREVIATION = 3;

const ZONE_NAME = /[a-z]+(?:\/[a-z][a-z_-]*)+/g;
/** A minus that touches the time before it is a range, as in "8:00-10:00". */
const OFFSET =
  /(?:(?:utc|gmt) ?(?=[+-])|(?<=[\dm] ?)(?=\+)|(?<=:\d\d )(?=-\d\d:?\d\d))([+-]) ?(\d\d?)(?::?([0-5]\d))?(?!\d)/g;
const TOKEN = /zone=\S+|\d+(?:[:./-]\d+|,\d\d?(?![\d:]))*|\p{L}+|[^\s,.!@()`+-]/gu;
const MOST_OFFSET = 14 * HOUR;

/** Lower case, without accents or apostrophes. Bound the text first: this is slow on a long pile of accents. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}'’]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();

function offsetSymbol(written: string, sign: string, hours: string, minutes = '0'): string {
  const offset = Number(hours) * HOUR + Number(minutes) * MINUTE;
  return offset > MOST_OFFSET ? `?${written}` : ` zone=${fixedZone(sign === '-' ? -offset : offset)} `;
}

/** The numbers, words and zones in a folded text. */
export function tokensOf(text: string): string[] {
  const tidy = text
    .replace(/^(\d{4}-\d\d-\d\d)t(\d\d:\d\d(?::\d\d)?)(?:\.\d+)?/, '$1 $2 ')
    .replace(/(?<=\d\.) (?=\d\d?\.(?!\d))/g, '')
    .replace(/(?<!\p{L})(\p{L})\. ?(\p{L})(?!\p{L})/gu, '$1$2')
    .replace(/^-/, '?')
    .replace(OFFSET, offsetSymbol)
    .replace(ZONE_NAME, (name) => `zone=${zoneNamed(name) ?? name} `);
  return tidy.match(TOKEN) ?? [];
}

/** Beside a number one letter is a unit, as in "30m". At the start it is a weekday, as in "f 20:00". */
function mayBeShortened(symbol: string, word: string, before: string | undefined): boolean {
  if (symbol.startsWith('month=')) return word.length >= SHORTEST_ABBREVIATION;
  if (symbol.startsWith('weekday=')) return before === undefined || word.length > 1;
  return /^\d/.test(before ?? '');
}

function meaningsOf(words: TimeWords, word: string, before: string | undefined): string[] {
  if (!/^\p{L}+$/u.test(word)) return [word];
  const longer = words.shortenable
    .filter(([full, symbol]) => full.startsWith(word) && mayBeShortened(symbol, word, before))
    .map(([, symbol]) => symbol);
  // Of the units only the first counts, or "2h" could be "2 hét".
  const unit = longer.find((symbol) => !symbol.includes('='));
  const whole = [
    ...(words.meanings.get(word) ?? []),
    ...longer.filter((symbol) => symbol === unit || symbol.includes('=')),
  ];
  if (whole.length > 0) return [...new Set(whole)];
  const stems = words.endings.filter((ending) => word.endsWith(ending));
  const inflected = stems.flatMap((ending) => words.meanings.get(word.slice(0, -ending.length)) ?? []);
  // An ending rules out a delay: "nyolckor" is at eight.
  return [...new Set(inflected.map((symbol) => `${symbol} at`)), `unknown=${word}`];
}

/** Every way to turn a folded text into symbols, each with a space after it. */
export function symbolsOf(text: string, words: TimeWords): string[] {
  const tokens = tokensOf(text);
  let ways = [''];
  for (let i = 0; i < tokens.length; ) {
    const phraseOf = (length: number) => tokens.slice(i, i + length).join(' ');
    let length = Math.min(LONGEST_PHRASE, tokens.length - i);
    while (length > 1 && !words.meanings.has(phraseOf(length))) length--;
    const meanings =
      length > 1 ? words.meanings.get(phraseOf(length)) : meaningsOf(words, phraseOf(1), tokens[i - 1]);
    ways = ways.flatMap((way) =>
      (meanings ?? []).map((symbol) => (symbol === 'filler' ? way : `${way}${symbol} `)),
    );
    if (ways.length > MOST_WAYS) return [];
    i += length;
  }
  return ways;
}
