import { COLUMNS } from '../cell.ts';

const SEPARATORS = /[\s,;|"']/g;
/** Several strips' worth. Normalising takes quadratic time on some texts, so no more than this is looked at. */
const MOST_READ = 60;
const FACES = new RegExp(`^[.os^v<>]{${COLUMNS}}(/?[.os^v<>]{${COLUMNS}})?$`);

/** The characters that stand for a strip's tiles. Normalising turns the "…" of autocorrect back into three. */
export const tilesIn = (written: string): string =>
  written.replace(SEPARATORS, '').slice(0, MOST_READ).normalize('NFKC').toLowerCase().replace(SEPARATORS, '');

/** Whether these tiles are exactly one face or two. */
export const areFaces = (tiles: string): boolean => FACES.test(tiles);

/** Also true of a strip with a slip in it, but not of a word such as "moves". */
export function resembleFaces(tiles: string): boolean {
  if (tiles.length < COLUMNS - 1) return false;
  const strangers = tiles.replace(/[.os^v<>/]/g, '').length;
  return areFaces(tiles) || (/[.^<>]/.test(tiles) && strangers <= 0.4 * tiles.length);
}
