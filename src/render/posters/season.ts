import type { Colour } from '../../engine/colours.ts';
import type { Look } from '../../engine/looks.ts';
import { card, solidRect, sunburstCard } from '../art/backgrounds.ts';
import { CONFETTI_PAINTS, ribbon } from '../art/festive.ts';
import { figure, whiteFigureOf } from '../art/figures.ts';
import { confetti } from '../art/icons.ts';
import { type LeagueMark, leagueMark } from '../art/leagues.ts';
import { sparkle } from '../art/marks.ts';
import { METALS, medal } from '../art/medals.ts';
import { type Box, type Picture, type Placement, place } from '../raster/picture.ts';
import { toPngAsync } from '../raster/png.ts';
import { text, textWidth, twoLineText } from '../raster/text.ts';
import { type Award, plaque } from './plaque.ts';

export interface SeasonLeader {
  readonly rank: number;
  /** It must be drawable, as must the poster's own: see `drawableName`. */
  readonly name: string;
  readonly rating: string;
  readonly league: LeagueMark;
  readonly isOwn: boolean;
}

/** How one person's season ended. */
export interface SeasonPoster {
  readonly title: string;
  readonly dates: string;
  readonly name: string;
  readonly colour: Colour;
  readonly look?: Look;
  /** The steps of the stairs, lowest first. */
  readonly leagues: readonly LeagueMark[];
  /** Null for somebody who was not placed. They stand at the foot of the stairs. */
  readonly league: LeagueMark | null;
  readonly facts: readonly Award[];
  readonly leadersTitle: string;
  /** Up to three. */
  readonly leaders: readonly SeasonLeader[];
}

const WIDTH = 720;
const MARGIN = 8;
const INNER = WIDTH - 2 * MARGIN;
const STAGE = { x: MARGIN, y: MARGIN, width: INNER, height: 452 } as const;
const STAIRS = { left: 128, right: WIDTH - 24, foot: 376, lowest: 68, rise: 16 } as const;
const RIBBON = { y: 408, width: 540, height: 64 } as const;
const PLAQUE_HEIGHT = 88;
const LEADERS = { heading: 44, row: 56 } as const;
const HERO_SCALE = 1.9;

const CONFETTI = [
  [44, 48],
  [92, 112],
  [40, 176],
  [156, 160],
  [108, 220],
  [236, 140],
  [300, 176],
  [408, 144],
  [516, 156],
  [580, 108],
  [676, 52],
] as const;

function stepBox(index: number, count: number): Box {
  const width = Math.floor((STAIRS.right - STAIRS.left) / count);
  const height = STAIRS.lowest + STAIRS.rise * index;
  return { x: STAIRS.left + width * index, y: STAIRS.foot - height, width: width - 4, height };
}

/** Their own step is gold-edged, those below it are lit, and those still to be climbed are dark. */
function stairs({ leagues, league, colour, look }: SeasonPoster): Placement[] {
  const reached = league ? leagues.indexOf(league) : -1;
  const steps = leagues.flatMap((mark, index) => {
    const box = stepBox(index, leagues.length);
    const edge = index === reached ? 'gold' : index < reached ? 'lit' : 'wall';
    return [
      place(card(index <= reached ? 'floorLight' : 'panel', edge, box.width, box.height + 16), box),
      place(leagueMark(mark, 1.5), box, box.width / 2, 36),
    ];
  });
  const ground = { x: (STAIRS.left + MARGIN) / 2 + 4, y: STAIRS.foot };
  const floor = place(card('wall', 'wall', INNER - 8, STAGE.y + STAGE.height - STAIRS.foot - 4), {
    x: MARGIN + 4,
    y: STAIRS.foot,
  });
  if (!league) return [...steps, floor, place(figure(colour, { lit: true }, 1.5), ground, 0, -40)];
  const own = stepBox(reached, leagues.length);
  const feet = { x: own.x + own.width / 2 + 4, y: own.y };
  return [
    ...steps,
    floor,
    place(figure(whiteFigureOf(look), { mood: 'glad' }, 1.3), ground, 4, -34),
    place(figure(colour, { mood: 'glad', lit: true, league }, HERO_SCALE), feet, 0, -27 * HERO_SCALE),
    place(sparkle('sun', 1.4), feet, -72, -100),
  ];
}

function stage(poster: SeasonPoster): Placement[] {
  const { title, dates, name, league } = poster;
  const x = WIDTH / 2;
  const width = RIBBON.width - 32;
  const size = textWidth(name, 44) <= width ? 44 : 32;
  return [
    place(sunburstCard('floor', league ? 'gold' : 'dim', STAGE.width, STAGE.height, 300), STAGE),
    ...(league ? CONFETTI : []).map(([x, y], index) =>
      place(confetti(CONFETTI_PAINTS[index % CONFETTI_PAINTS.length] ?? 'sun', index), { x, y }),
    ),
    ...stairs(poster),
    place(ribbon(RIBBON.width, RIBBON.height), { x, y: RIBBON.y }),
    ...text(title, { x, y: 54 }, { size: 56, paint: 'white', align: 'centre', width: INNER - 130 }),
    ...text(dates, { x, y: 104 }, { size: 30, paint: 'goldLight', align: 'centre', width: INNER - 280 }),
    ...twoLineText(name, { x, y: RIBBON.y - 1 }, { size, paint: 'ink', align: 'centre', width }),
  ];
}

function leaderRow({ rank, name, rating, league, isOwn }: SeasonLeader, box: Box): Placement[] {
  const y = box.y + box.height / 2;
  const right = box.x + box.width;
  const metal = METALS[rank - 1];
  const badge = { x: box.x + 36, y: y - 3 };
  return [
    place(card(isOwn ? 'camp' : 'wall', isOwn ? 'campLight' : 'wall', box.width, box.height), box),
    ...(metal ? [place(medal(metal, 0.75), badge)] : []),
    ...text(String(rank), badge, { size: 24, paint: metal ? 'ink' : 'white', align: 'centre' }),
    ...text(name, { x: box.x + 72, y }, { size: 32, paint: 'white', width: box.width - 240 }),
    place(leagueMark(league, 1.2), { x: right - 128, y }),
    ...text(rating, { x: right - 16, y }, { size: 32, paint: 'gold', align: 'right' }),
  ];
}

function leadersCard({ leadersTitle, leaders }: SeasonPoster, box: Box): Placement[] {
  const heading = { x: WIDTH / 2, y: box.y + LEADERS.heading / 2 + 1 };
  return [
    place(card('panel', 'panel', box.width, box.height), box),
    ...text(leadersTitle, heading, { size: 26, paint: 'mist', align: 'centre', width: INNER - 32 }),
    ...leaders.flatMap((leader, index) =>
      leaderRow(leader, {
        x: box.x + MARGIN,
        y: box.y + LEADERS.heading + index * LEADERS.row,
        width: box.width - 2 * MARGIN,
        height: LEADERS.row - 4,
      }),
    ),
  ];
}

function layOutSeason(poster: SeasonPoster): Picture {
  const { facts, leaders } = poster;
  const factsTop = STAGE.y + STAGE.height + MARGIN;
  const factWidth = Math.floor((INNER + MARGIN) / facts.length);
  const leadersBox = {
    x: MARGIN,
    y: factsTop + PLAQUE_HEIGHT + MARGIN,
    width: INNER,
    height: LEADERS.heading + leaders.length * LEADERS.row + 4,
  };
  const height = leadersBox.y + (leaders.length > 0 ? leadersBox.height + MARGIN : 0);
  return {
    width: WIDTH,
    height,
    placements: [
      place(solidRect('night', WIDTH, height), { x: 0, y: 0 }),
      ...stage(poster),
      ...facts.flatMap((fact, index) =>
        plaque(fact, {
          x: MARGIN + index * factWidth,
          y: factsTop,
          width: factWidth - MARGIN,
          height: PLAQUE_HEIGHT,
        }),
      ),
      ...(leaders.length > 0 ? leadersCard(poster, leadersBox) : []),
    ],
  };
}

export const renderSeason = (poster: SeasonPoster): Promise<Buffer> => toPngAsync(layOutSeason(poster));
