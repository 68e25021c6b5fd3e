import { card } from '../art/backgrounds.ts';
import { arrow } from '../art/marks.ts';
import { type ComputerFace, computerFigure } from '../art/rivals.ts';
import { trophy } from '../art/trophy.ts';
import { type Box, type Picture, type Placement, place } from '../raster/picture.ts';
import { text, textWidth } from '../raster/text.ts';
import { framed, HEADER, type Heading, INNER, MARGIN } from './frame.ts';

export interface BracketName {
  /** It must be drawable. */
  readonly name: string;
  readonly fate: 'playing' | 'through' | 'out';
  readonly face?: ComputerFace | undefined;
}

export interface BracketRound {
  readonly title: string;
  readonly isCurrent: boolean;
  readonly isFinal: boolean;
  /** At most `MOST_CARDS`. One without names is still to be drawn, and a text stands for those that are left out. */
  readonly cards: readonly (readonly BracketName[] | string)[];
}

export const MOST_COLUMNS = 3;
export const MOST_CARDS = 4;

const TITLE_HEIGHT = 34;
const LINE_HEIGHT = 26;
/** For a cup that is only its final, which has room for faces. */
const TALL_LINE_HEIGHT = 52;
const CARD_GAP = 4;
const COLUMN_GAP = 30;
const PAINTS = { playing: 'white', through: 'gold', out: 'lit' } as const;

function tableCard(
  names: readonly BracketName[] | string,
  { isCurrent, isFinal }: BracketRound,
  box: Box,
  lineHeight: number,
): Placement[] {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const style = { size: 24, align: 'centre', width: box.width - 16 } as const;
  const back = place(card('panel', isCurrent ? 'magic' : 'wall', box.width, box.height), box);
  if (typeof names === 'string') return [back, ...text(names, middle, { ...style, paint: 'mist' })];
  if (names.length === 0)
    return [
      back,
      ...(isFinal ? [place(trophy(0.9), middle)] : text('?', middle, { ...style, size: 56, paint: 'dim' })),
    ];
  return [
    back,
    ...names.flatMap(({ name, fate, face }, line) => {
      const at = { x: middle.x, y: middle.y + (line - (names.length - 1) / 2) * lineHeight };
      const size = lineHeight === LINE_HEIGHT ? style.size : 32;
      return [
        ...text(name, at, { ...style, size, paint: PAINTS[fate] }),
        ...(face
          ? computerFigure(face, 0.62, { x: at.x - textWidth(name, size) / 2 - 34, y: at.y + 2 })
          : []),
      ];
    }),
  ];
}

/** Rounds stand side by side. No lines join their tables, since each round is drawn anew. */
export function layOutBracket(heading: Heading, rounds: readonly BracketRound[]): Picture {
  const width = Math.floor((INNER - (rounds.length - 1) * COLUMN_GAP) / rounds.length);
  const lineHeight = rounds.length === 1 ? TALL_LINE_HEIGHT : LINE_HEIGHT;
  const cardHeight = 4 * lineHeight + 10;
  const heightOf = (cards: number) => cards * (cardHeight + CARD_GAP) - CARD_GAP;
  const height = heightOf(Math.max(...rounds.map(({ cards }) => cards.length)));
  const middle = HEADER + TITLE_HEIGHT + height / 2;
  const body = rounds.flatMap((round, column) => {
    const x = MARGIN + column * (width + COLUMN_GAP);
    const top = middle - heightOf(round.cards.length) / 2;
    const title = { size: 24, paint: round.isCurrent ? 'magic' : 'mist', align: 'centre', width } as const;
    return [
      ...text(round.title, { x: x + width / 2, y: top - TITLE_HEIGHT / 2 }, title),
      ...(column > 0
        ? [place(arrow({ x: 1, y: 0 }, 'gold', 0.7), { x: x - COLUMN_GAP / 2, y: middle })]
        : []),
      ...round.cards.flatMap((names, row) =>
        tableCard(
          names,
          round,
          { x, y: top + row * (cardHeight + CARD_GAP), width, height: cardHeight },
          lineHeight,
        ),
      ),
    ];
  });
  return framed(heading, middle + height / 2, body);
}
