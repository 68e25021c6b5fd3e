import { hasGlyph } from './font.ts';

/** Far more than a picture has room for. */
const MAX_NAME_LENGTH = 128;

const EMOJI = /[0-9#*]\ufe0f?\u20e3|\p{Extended_Pictographic}/gu;
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}]/gu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** The part of a player's name that can be drawn, or `fallback` where that would not be their name. */
export function drawableName(name: string, fallback: string): string {
  const characters = [
    ...name
      .slice(0, MAX_NAME_LENGTH)
      .replace(EMOJI, ' ')
      .replace(/[\t-\r]/g, ' ')
      .replace(INVISIBLE, '')
      // Turns the bold, script and wide alphabets of decorated names into plain letters.
      .normalize('NFKC')
      .replace(/\p{M}/gu, ''),
  ];
  if (characters.some((character) => LETTER_OR_DIGIT.test(character) && !hasGlyph(character)))
    return fallback;
  const drawable = characters.map((character) => (hasGlyph(character) ? character : ' ')).join('');
  return drawable.replace(/\s+/g, ' ').trim() || fallback;
}
