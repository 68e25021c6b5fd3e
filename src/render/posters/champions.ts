import { COLOURS } from '../../engine/colours.ts';
import type { Look } from '../../engine/looks.ts';
import { card, solidRect, sunburstCard } from '../art/backgrounds.ts';
import { CONFETTI_PAINTS, coinHeap, ribbon } from '../art/festive.ts';
import { type Figure, figure, whiteFigureOf } from '../art/figures.ts';
import { frog } from '../art/frog.ts';
import { confetti } from '../art/icons.ts';
import { sparkle } from '../art/marks.ts';
import { crown } from '../art/treasure.ts';
import { compositeSprite } from '../raster/composite-sprite.ts';
import { type Box, type Picture, type Placement, type Point, place } from '../raster/picture.ts';
import { toPngAsync } from '../raster/png.ts';
import { text, textWidth, twoLineText } from '../raster/text.ts';
import { nameList } from './name-list.ts';
import { type Award, plaque } from './plaque.ts';

export interface Champion {
  /** They must be drawable: see `drawableName`. For the whole server, this is one line about its result. */
  readonly names: readonly string[];
  /** How many more people share the awards. */
  readonly unnamed: number;
  readonly isServer: boolean;
  readonly awards: readonly Award[];
}

export interface ChampionsPoster {
  readonly title: string;
  readonly dates: string;
  readonly look?: Look;
  /** Stands on the stage, with up to four awards. */
  readonly first: Champion;
  /** Each of their awards gets a card below the stage. */
  readonly others: readonly Champion[];
  /** Any whole number. It picks the colours of the figures, so that weeks differ. */
  readonly variant: number;
}

const WIDTH = 720;
const MARGIN = 8;
const GAP = 8;
const INNER = WIDTH - 2 * MARGIN;
const STAGE = { x: MARGIN, y: MARGIN, width: INNER, height: 400 } as const;
const RIBBON = { y: 352, width: 540, height: 64 } as const;
const NAME_WIDTH = RIBBON.width - 32;
const PLAQUE_HEIGHT = 88;
const CARD_HEIGHT = 112;

const CONFETTI = [
  [34, 44],
  [74, 112],
  [36, 168],
  [128, 160],
  [184, 116],
  [96, 208],
  [222, 168],
  [262, 122],
] as const;

const figuresOf = ({ names, isServer }: Champion, variant: number): Figure[] =>
  Array.from(
    { length: isServer ? COLOURS.length : Math.min(names.length, COLOURS.length) },
    (_, index) => COLOURS[(variant + index) % COLOURS.length] ?? 'red',
  );

/** Figures shoulder to shoulder, with their feet on `at`. */
const lineUp = (figures: readonly Figure[], at: Point, scale: number, step: number): Placement[] =>
  figures.map((who, index) =>
    place(
      figure(
        who,
        { mood: 'glad', carrying: scale > 1.5 && index === figures.length - 1, lit: scale > 1.5 },
        scale,
      ),
      at,
      (index - (figures.length - 1) / 2) * step,
      -28 * scale,
    ),
  );

/** All of the stage that has no words, which is therefore composed once for many servers. */
function scenery(
  figures: readonly Figure[],
  isCrowned: boolean,
  look: Look | undefined,
  box: Box,
): Placement[] {
  const feet = { x: box.width / 2, y: RIBBON.y - MARGIN - 26 };
  const scale = [2.4, 2.1, 1.9][figures.length - 1] ?? 1.7;
  const step = 56 * scale;
  const isAlone = figures.length === 1;
  const sides = [-1, 1];
  const crowns = figures.map((_, index) =>
    place(crown(scale * 0.85), feet, (index - (figures.length - 1) / 2) * step, -67 * scale),
  );
  return [
    place(sunburstCard('floor', 'gold', box.width, box.height, 230), box),
    ...CONFETTI.flatMap(([x, y], index) =>
      sides.map((side) => {
        const paint = CONFETTI_PAINTS[(index + 2 * side + 2) % CONFETTI_PAINTS.length] ?? 'sun';
        return place(confetti(paint, index + side), { x: feet.x + side * (feet.x - x), y: y + 6 * side });
      }),
    ),
    ...(isAlone ? sides.map((side) => place(coinHeap(1.15), feet, side * 128, -28)) : []),
    place(figure(whiteFigureOf(look), { mood: 'glad' }, 1.5), feet, -272, -44),
    place(frog({ x: -1, y: 0 }, 1.4), feet, 272, -34),
    ...lineUp(figures, feet, scale, step),
    ...(isCrowned ? crowns : []),
    ...(isAlone
      ? [place(sparkle('sun', 2), feet, 104, -128), place(sparkle('white', 1.4), feet, -92, -112)]
      : []),
    place(ribbon(RIBBON.width, RIBBON.height), { x: feet.x, y: RIBBON.y - MARGIN }),
  ];
}

function stage({ title, dates, first, variant, look }: ChampionsPoster): Placement[] {
  const figures = figuresOf(first, variant);
  const isCrowned = !first.isServer;
  const x = WIDTH / 2;
  const name = nameList(first.names, first.unnamed, 26, 1.6 * NAME_WIDTH);
  // At the smaller size, two lines fit on the ribbon.
  const nameSize = textWidth(name, 44) <= NAME_WIDTH ? 44 : 32;
  return [
    compositeSprite(`stage:${figures}:${isCrowned}:${look}`, STAGE, (box) =>
      scenery(figures, isCrowned, look, box),
    ),
    ...text(title, { x, y: 52 }, { size: 48, paint: 'white', align: 'centre', width: INNER - 130 }),
    ...text(dates, { x, y: 98 }, { size: 28, paint: 'goldLight', align: 'centre', width: INNER - 200 }),
    ...twoLineText(
      name,
      { x, y: RIBBON.y - 1 },
      { size: nameSize, paint: 'ink', align: 'centre', width: NAME_WIDTH },
    ),
  ];
}

function awardCard(champion: Champion, { title, value }: Award, variant: number, box: Box): Placement[] {
  const isWide = box.width === INNER;
  const figures = figuresOf(champion, variant).slice(0, isWide ? undefined : champion.isServer ? 1 : 2);
  const [scale, step] = isWide || figures.length === 1 ? [1.1, 52] : [0.9, 26];
  const figuresWidth = (figures.length - 1) * step + (isWide ? 104 : 82);
  const x = box.x + figuresWidth + 8;
  const width = box.x + box.width - (isWide ? 130 : 14) - x;
  const { isServer } = champion;
  return [
    place(card(isServer ? 'campShade' : 'panel', isServer ? 'camp' : 'wall', box.width, box.height), box),
    ...lineUp(figures, { x: box.x + figuresWidth / 2, y: box.y + 92 }, scale, step),
    ...(isWide ? [place(coinHeap(0.75), box, box.width - 70, 70)] : []),
    ...text(title, { x, y: box.y + 24 }, { size: 24, paint: 'mist', width }),
    ...text(
      nameList(champion.names, champion.unnamed, 24, width),
      { x, y: box.y + 55 },
      { size: 32, paint: 'white', width },
    ),
    ...text(value, { x, y: box.y + 88 }, { size: 28, paint: 'gold', width }),
  ];
}

/** Two boxes to a row. An odd last one takes a whole row. */
const inPairs = (index: number, count: number, top: number, height: number): Box => {
  const width = index === count - 1 && count % 2 === 1 ? INNER : (INNER - GAP) / 2;
  return {
    x: MARGIN + (index % 2) * (width + GAP),
    y: top + Math.floor(index / 2) * (height + GAP),
    width,
    height,
  };
};

const heightOfPairs = (count: number, height: number) => Math.ceil(count / 2) * (height + GAP);

function layOutChampions(poster: ChampionsPoster): Picture {
  const { first, others, variant } = poster;
  const cards = others.flatMap((champion, index) =>
    champion.awards.map((award) => ({ champion, award, colour: variant + index + 1 })),
  );
  const plaquesTop = STAGE.y + STAGE.height + GAP;
  const cardsTop = plaquesTop + heightOfPairs(first.awards.length, PLAQUE_HEIGHT);
  const height = cardsTop + heightOfPairs(cards.length, CARD_HEIGHT);
  return {
    width: WIDTH,
    height,
    placements: [
      place(solidRect('night', WIDTH, height), { x: 0, y: 0 }),
      ...stage(poster),
      ...first.awards.flatMap((award, index, all) =>
        plaque(award, inPairs(index, all.length, plaquesTop, PLAQUE_HEIGHT)),
      ),
      ...cards.flatMap(({ champion, award, colour }, index) =>
        awardCard(champion, award, colour, inPairs(index, cards.length, cardsTop, CARD_HEIGHT)),
      ),
    ],
  };
}

export const renderChampions = (poster: ChampionsPoster): Promise<Buffer> =>
  toPngAsync(layOutChampions(poster));
