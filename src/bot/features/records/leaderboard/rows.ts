import { ROWS_A_PAGE } from '../../../../records/leaderboards.ts';
import { type Row, renderLeaderboard } from '../../../../render/charts/leaderboard.ts';
import { drawableName } from '../../../../render/raster/names.ts';
import type { Paging } from '../../../interactions/kit.ts';
import { withNamesFitted } from '../../../messages/fitting.ts';
import { userName } from '../../../messages/names.ts';
import { nameWithin, withNamesInLine } from '../../../messages/phone-lines.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { DISCORD_LIMITS, lines, smallPrint, type Upload } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';

/** A row of any leaderboard. */
export interface ListedRow extends Pick<Row, 'rank' | 'highlight' | 'noMedal'> {
  readonly value: string;
  readonly detail: string;
  /** `show` escapes or shortens a name for where it goes. */
  name(show: (name: string) => string): string;
}

/** A row as text takes up to three lines of a phone, so a page of text has half of a picture's. */
const TEXT_ROWS = ROWS_A_PAGE / 2;
/** In pixels. */
const NAME_WIDTH = 110;

/** The page of the picture that holds the rows of this page of text. */
export const pageOfText = (textPage: number): number => Math.ceil((textPage * TEXT_ROWS) / ROWS_A_PAGE);

export const firstTextPage = (page: number): number => ((page - 1) * ROWS_A_PAGE) / TEXT_ROWS + 1;

/** A page of text, from the picture's page that holds it. */
export function textPageOf<T>({ rows, total }: { rows: readonly T[]; total: number }, wanted: number) {
  const pages = Math.max(1, Math.ceil(total / TEXT_ROWS));
  const page = Math.max(1, Math.min(wanted, pages));
  const first = ((page - 1) * TEXT_ROWS) % ROWS_A_PAGE;
  return { page, pages, shown: rows.slice(first, first + TEXT_ROWS) };
}

export const viewerText = (words: Words, name: string): string =>
  userName(words, nameWithin(name, NAME_WIDTH));

export const headingText = (words: Words, title: string, subtitle: string, { page, pages }: Paging): string =>
  lines(`## ${title}`, smallPrint(pages > 1 ? `${subtitle} · ${words('page', { page, pages })}` : subtitle));

export function rowText(words: Words, { rank, name, value, detail, highlight }: ListedRow): string {
  const line = (shorten: (name: string) => string) =>
    words('leaders-row', { rank, name: name((one) => plainText(shorten(one))) }) + (highlight ? ' 📍' : '');
  return lines(withNamesInLine(line, { words }, 1), smallPrint(`**${value}**, ${detail}`));
}

/** `ownBelow` is the viewer's row, if it is on another page. */
export function rowsPicture(
  words: Words,
  title: string,
  listed: readonly ListedRow[],
  ownBelow: ListedRow | null,
): Upload {
  const drawn = ({ name, ...row }: ListedRow): Row => ({
    ...row,
    name: name((one) => drawableName(one, '')),
    fallbackName: name(() => ''),
  });
  const empty = words('leaders-vacant');
  const alt = (shorten: (name: string) => string) => {
    const told = [...listed, ...(ownBelow ? [ownBelow] : [])].map(({ rank, name, value, detail }) =>
      words('leaders-alt-row', { rank, name: name(shorten), value, detail }),
    );
    return words('leaders-alt', { title, rows: told.join('; ') || empty });
  };
  return {
    name: 'leaderboard.png',
    data: renderLeaderboard({
      rows: listed.map(drawn),
      own: ownBelow && drawn(ownBelow),
      empty,
      look: words.look,
    }),
    description: withNamesFitted(alt, DISCORD_LIMITS.altText),
  };
}
