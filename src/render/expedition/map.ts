import type { Look } from '../../engine/looks.ts';
import { ribbon } from '../art/festive.ts';
import { figure, whiteFigureOf } from '../art/figures.ts';
import { pill, sparkle } from '../art/marks.ts';
import { fillOutlined, fillShaded, oval, shadow, star, stroke, strokeOutlined } from '../art/shapes.ts';
import type { Paint } from '../raster/palette.ts';
import { centredSprite, type Placement, type Point, place, type Sprite } from '../raster/picture.ts';
import { toPngAsync } from '../raster/png.ts';
import { text, textWidth } from '../raster/text.ts';
import { type Land, landscape, MAP } from './lands.ts';

interface Marker {
  readonly paint: Paint;
  readonly shade: Paint;
  /** Each state has its own shape, so that it does not rest on colour. Without one, the stop shows its number. */
  readonly sign?: string;
  readonly ink: Paint;
}

const NO_RESULT = { paint: 'mist', shade: 'lit', sign: 'M-11 0H11', ink: 'wall' } as const;

const MARKERS = {
  won: { paint: 'gold', shade: 'goldShade', sign: 'M-12 0L-4 9L12 -10', ink: 'ink' },
  lost: { paint: 'red', shade: 'redShade', sign: 'M-9 -10L9 8M9 -10L-9 8', ink: 'white' },
  missed: NO_RESULT,
  unfinished: NO_RESULT,
  late: { paint: 'white', shade: 'mist', sign: 'M-12 0h0.1M0 0h0.1M12 0h0.1', ink: 'ink' },
  current: { paint: 'white', shade: 'mist', ink: 'ink' },
  coming: { paint: 'wall', shade: 'panel', ink: 'mist' },
} as const satisfies Record<string, Marker>;

interface Stop {
  readonly name: string;
  readonly state: keyof typeof MARKERS;
  /** The hunters stand at one stop. */
  readonly hasParty: boolean;
}

export interface ExpeditionMap {
  readonly land: Land;
  readonly title: string;
  /** Four or five. */
  readonly stops: readonly Stop[];
  readonly look?: Look;
}

const RADIUS = 27;
const ROAD = { left: 112, right: 612, high: 178, low: 292 } as const;
const GOAL = { x: ROAD.right + 6, y: ROAD.low - 36 } as const;
const LABEL = { size: 26, height: 38, away: 58, widest: 228, margin: 14 } as const;
const RIBBON = { y: 46, width: 500, height: 58 } as const;

/** The road zigzags, so that names have room above and below it, and it ends at the foot of the goal. */
function stopAt(index: number, count: number): Point {
  const x = ROAD.left + ((ROAD.right - ROAD.left) * index) / (count - 1);
  return { x: Math.round(x), y: (count - index) % 2 === 1 ? ROAD.low : ROAD.high };
}

const isHigh = ({ y }: Point) => y === ROAD.high;

/** Where scenery stands in a bend of the road, from back to front. Five stops make the bends narrower than four do. */
const WIDE_BEND = [
  [-26, -8],
  [26, 2],
  [-4, 28],
] as const;
const NARROW_BEND = [
  [-12, -6],
  [12, 24],
] as const;

const scenerySpots = (points: readonly Point[]): Point[] =>
  points.slice(0, -1).flatMap((point) =>
    (points.length > 4 ? NARROW_BEND : WIDE_BEND).map(([right, down]) => ({
      x: point.x + right,
      y: (isHigh(point) ? 306 : 186) + down,
    })),
  );

/** Paved where the expedition has been, and dotted ahead. Its origin is where it starts. */
function road(across: number, down: number, isTravelled: boolean): Sprite {
  const path = `M0 0C${across * 0.7} 0 ${across * 0.3} ${down} ${across} ${down}`;
  return {
    key: `road:${across}:${down}:${isTravelled}`,
    bounds: { x: -12, y: Math.min(0, down) - 12, width: across + 24, height: Math.abs(down) + 24 },
    draw(ctx) {
      if (!isTravelled) ctx.setLineDash([0.1, 17]);
      strokeOutlined(ctx, path, isTravelled ? 'gold' : 'white', isTravelled ? 10 : 6);
    },
  };
}

const marker = (state: Stop['state']): Sprite =>
  centredSprite(`stop:${state}`, RADIUS + 18, RADIUS + 18, (ctx) => {
    const { paint, shade, sign, ink }: Marker = MARKERS[state];
    shadow(ctx, oval(2, 7, RADIUS + 3, RADIUS));
    if (state === 'current') fillOutlined(ctx, 'sun', star(0, 0, 12, RADIUS + 14, RADIUS + 4));
    fillShaded(ctx, oval(0, 0, RADIUS), paint, shade);
    if (sign) stroke(ctx, sign, ink, 7);
  });

function label({ name, hasParty }: Stop, at: Point): Placement[] {
  const padding = 20;
  const width = Math.min(LABEL.widest, 4 * Math.ceil((textWidth(name, LABEL.size) + padding) / 4));
  const edge = LABEL.margin + width / 2;
  const middle = {
    x: Math.min(Math.max(at.x, edge), MAP.width - edge),
    y: at.y + (isHigh(at) ? -LABEL.away : LABEL.away),
  };
  const paint = hasParty ? 'ink' : 'white';
  return [
    place(pill(hasParty ? 'sun' : 'night', width, LABEL.height), middle),
    ...text(name, middle, { size: LABEL.size, paint, align: 'centre', width: width - padding }),
  ];
}

function party({ state }: Stop, at: Point, look: Look | undefined): Placement[] {
  const mood = state === 'won' ? 'glad' : state === 'lost' ? 'dazed' : 'keen';
  return [
    place(figure(whiteFigureOf(look), { mood }, 0.85), at, -56, 0),
    place(figure('red', { mood, lit: true }, 0.85), at, 58, 0),
  ];
}

function stop(one: Stop, number: number, at: Point, look: Look | undefined): Placement[] {
  const { sign, ink }: Marker = MARKERS[one.state];
  return [
    place(marker(one.state), at),
    ...(sign ? [] : text(String(number), at, { size: 36, paint: ink, align: 'centre' })),
    ...(one.state === 'won' ? [place(sparkle('white', 1.2), at, 20, -21)] : []),
    ...(one.hasParty ? party(one, at, look) : []),
    ...label(one, at),
  ];
}

export function renderExpeditionMap({ land, title, stops, look }: ExpeditionMap): Promise<Buffer> {
  const at = (index: number) => stopAt(index, stops.length);
  const banner = { x: MAP.width / 2, y: RIBBON.y };
  const placements = [
    place(landscape(land, GOAL, scenerySpots(stops.map((_, index) => at(index)))), { x: 0, y: 0 }),
    ...stops.slice(1).map(({ state }, index) => {
      const [from, to] = [at(index), at(index + 1)];
      return place(road(to.x - from.x, to.y - from.y, state !== 'coming'), from);
    }),
    ...stops.flatMap((one, index) => stop(one, index + 1, at(index), look)),
    place(ribbon(RIBBON.width, RIBBON.height), banner),
    ...text(
      title,
      { ...banner, y: banner.y - 2 },
      { size: 40, paint: 'ink', align: 'centre', width: RIBBON.width - 32 },
    ),
  ];
  return toPngAsync({ ...MAP, placements });
}
