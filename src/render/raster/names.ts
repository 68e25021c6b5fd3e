import { LRUCache } from 'lru-cache';
import { canDrawGrapheme } from './fallback-fonts.ts';
import { graphemesOf } from './graphemes.ts';

/** Far more than a picture has room for. */
const MAX_NAME_LENGTH = 128;
const CACHED_NAMES = 1000;

const PRINTABLE_ASCII = /^[ -~]*$/;
/** The Braille blank and the Hangul fillers are popular as spaces that Discord does not trim. */
const BLANKS = /[\s\u2800\u3164\uffa0]/g;
/**
 * The two joiners stay, since Persian, Indic scripts and emoji are spelt with them. Variation selectors must go: they
 * make the canvas prefer the host's colour emoji.
 */
const INVISIBLE = /(?![\u200c\u200d])[\p{C}\p{Default_Ignorable_Code_Point}]/gu;
const STRAY_JOINERS = /(?<=^|[ -~])[\u200c\u200d]+/g;
/** Mathematical and full-width alphabets. At a phone's size, plain letters are easier to read. */
const FANCY_LETTERS = /[\u{1d400}-\u{1d7ff}\uff01-\uff5e]|(?=\p{L})[\u2102-\u2149]/gu;
/** Strokes through or under every letter, and piles of accents that no language has. */
const DECORATIVE_MARKS = /[\u0300-\u036f\u0483-\u0489]{3,}|[\u0305\u0332-\u0338\u035c-\u0362\u0488\u0489]/g;
const REPEATED_MARK = /(\p{M})\1+/gu;
/** Burmese and Tibetan put up to five marks on a letter. */
const TOO_MANY_MARKS = /(\p{M}{5})\p{M}+/gu;
const STRAY_MARKS = /(?<=^| )\p{M}+/gu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

const tidySpaces = (words: string): string => words.replace(/ +/g, ' ').trim();

const withoutNoise = (name: string): string =>
  name
    .replace(BLANKS, ' ')
    .replace(INVISIBLE, '')
    .replace(FANCY_LETTERS, (letter) => letter.normalize('NFKC'))
    .replace(DECORATIVE_MARKS, '')
    .normalize('NFC')
    .replace(REPEATED_MARK, '$1')
    .replace(TOO_MANY_MARKS, '$1')
    .replace(STRAY_JOINERS, '')
    .replace(STRAY_MARKS, '');

/** The grapheme, or else its plain equivalent, or else its first character without what is attached to it. */
function drawableForm(grapheme: string): string | undefined {
  const [base = ''] = grapheme;
  const plain = grapheme.normalize('NFKC').replace(STRAY_MARKS, '');
  return [grapheme, plain, base].find((form) => graphemesOf(form).every(canDrawGrapheme));
}

/** Letters of rare scripts often serve as ornaments, so a name may lose some, but no more than it keeps. */
function drawablePart(name: string): string {
  const graphemes = graphemesOf(withoutNoise(name));
  const forms = graphemes.map(drawableForm);
  const letters = forms.filter((_, index) => LETTER_OR_DIGIT.test(graphemes[index] ?? ''));
  const lost = letters.filter((form) => form === undefined).length;
  return lost > letters.length - lost ? '' : tidySpaces(forms.map((form) => form ?? ' ').join(''));
}

const drawableParts = new LRUCache<string, string>({ max: CACHED_NAMES, memoMethod: drawablePart });

/** The part of a player's name that can be drawn, or `fallback` where that would not be their name. */
export function drawableName(name: string, fallback: string): string {
  const start = name.slice(0, MAX_NAME_LENGTH);
  return (PRINTABLE_ASCII.test(start) ? tidySpaces(start) : drawableParts.memo(start)) || fallback;
}

/** Whether pictures can show this name. It loads no fallback font, so it is cheap enough for every click. */
export const canDrawName = (name: string): boolean => drawableName(name, '') !== '';
