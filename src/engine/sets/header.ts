import { areFaces, tilesIn } from './tiles.ts';

export interface Cell {
  /** From 0. */
  readonly column: number;
  /** Never empty. */
  readonly text: string;
}

/** Which columns of a sheet hold its strips. */
export interface Header {
  /** That of the fronts, or of whole strips. */
  readonly front: number;
  readonly back: number | undefined;
  /** Every column whose title says what it holds. "Strips" may be the title of them all. */
  readonly titled: ReadonlySet<number>;
  /** A title that two columns have. */
  readonly repeated: string | undefined;
}

const titles = (names: string) =>
  new RegExp(`^[\\s"'*]*(${names})([ _-](face|side|oldal)s?)?( ?\\([^)]*\\))?[\\s"'*:]*$`, 'iu');

const FRONT = titles('fronts?|face a|side a|a oldal|eleje|elöl|elülső|előlap|előoldal|színe');
const BACK = titles('backs?|reverse|face b|side b|b oldal|hátulja|hátul|hátsó|hátlap|hátoldal|fonákja');
const STRIP = titles('strips?|tiles?|faces?|front ?/ ?back|lapk[aá]k?|eleje ?/ ?hátulja');

/** Null unless these cells are the titles of a sheet's columns. */
export function headerIn(cells: readonly Cell[]): Header | null {
  const titledAs = (title: RegExp) => cells.filter(({ text }) => title.test(text));
  const [fronts, backs] = [titledAs(FRONT), titledAs(BACK)];
  const front = fronts[0] ?? titledAs(STRIP)[0];
  if (!front || cells.some(({ text }) => areFaces(tilesIn(text)))) return null;
  return {
    front: front.column,
    back: backs[0]?.column,
    titled: new Set(cells.filter(({ text }) => !STRIP.test(text)).map(({ column }) => column)),
    repeated: (fronts[1] ?? backs[1])?.text,
  };
}
