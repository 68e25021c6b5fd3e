import type { Look } from '../../engine/looks.ts';
import type { GameSet } from '../../engine/sets/set.ts';
import { drawGridHalf, drawStartPage, GRID_HALVES } from './board-pages.ts';
import { drawCover, drawCross, type Section } from './cover.ts';
import { makePdf, PAPERS, type PagePlan, type Paper } from './page.ts';
import { drawCardsPage, drawPawnsPage } from './piece-pages.ts';
import { stripPages } from './strip-pages.ts';

export interface PrintWords {
  readonly title: string;
  readonly sections: readonly Section[];
  readonly startLabel: string;
  footer(
    page: 'fronts' | 'backs' | 'start' | 'cards' | 'pawns' | 'grid-page' | 'blank',
    first?: number,
    last?: number,
  ): string;
}

export interface Print {
  readonly set: GameSet;
  readonly look: Look;
  readonly paper: Paper;
  /** In millimetres. Five and a rim must fit across the paper. */
  readonly cell: number;
  readonly words: PrintWords;
}

/** A print-and-play PDF. Every odd page is the front of a sheet, and the next is its back. */
export function renderPrint({ set, look, paper, cell, words }: Print): Buffer {
  const { footer } = words;
  const twoSided = (
    title: string,
    draw: (page: Parameters<PagePlan['draw']>[0], side: 'front' | 'back') => void,
  ) =>
    (['front', 'back'] as const).map(
      (side): PagePlan => ({ footer: title, draw: (page) => draw(page, side) }),
    );
  const oneSided = (title: string, draw: PagePlan['draw']): PagePlan[] => [
    { footer: title, draw },
    { footer: footer('blank'), draw() {} },
  ];
  return makePdf(`${words.title}: ${set.name}`, paper, [
    ...twoSided(words.title, (page, side) =>
      side === 'front' ? drawCover(page, words.title, set.name, look, words.sections) : drawCross(page, side),
    ),
    ...stripPages(set.strips, cell, PAPERS[paper], footer),
    ...twoSided(footer('start'), (page, side) => drawStartPage(page, side, cell, look, words.startLabel)),
    ...twoSided(footer('cards'), drawCardsPage),
    ...oneSided(footer('pawns'), (page) => drawPawnsPage(page, cell, look, set.die)),
    ...GRID_HALVES.flatMap((rows) =>
      oneSided(footer('grid-page', ...rows), (page) => drawGridHalf(page, cell, rows)),
    ),
  ]);
}
