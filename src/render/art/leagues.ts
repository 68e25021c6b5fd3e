import { type CanvasContext, centredSprite, type Sprite } from '../raster/picture.ts';
import { fill, fillOutlined, mirrored, oval, rounded, type Shape, stroke } from './shapes.ts';

interface Mark {
  /** Its silhouette, within 15 units of the origin. */
  readonly shapes: readonly Shape[];
  readonly paint: (ctx: CanvasContext) => void;
}

const POLE = rounded(5, -14, 3.4, 28, 1.5);
const PENNANT = 'M6 -12H-14L-8 -5L-14 2H6Z';
const WAX = rounded(-4, -2, 8, 13, 1.5);
const DISH = 'M-10 10H10Q8 14 4 14H-4Q-8 14 -10 10Z';
const FLAME = 'M0 -16Q8 -7 4 -4Q0 -1 -4 -4Q-8 -7 0 -16Z';
const PETAL = 'M0 10Q-11 -1 0 -12Q11 -1 0 10Z';
const SIDE_PETALS = ['M0 10Q-14 10 -14 -7Q-2 -5 0 10Z', 'M0 10Q14 10 14 -7Q2 -5 0 10Z'] as const;
const LEAF = oval(0, 10.5, 11, 3);
const KEY = [oval(0, -8, 7), 'M-2.2 -3H2.2V14H-10V10H-2.2V7.5H-8V3.5H-2.2Z'] as const;
const GEM = 'M-7 -10H7L14 -2L0 13L-14 -2Z';

/** Each has a silhouette of its own. None is a disc, a card or a triangle, or has the gold, yellow or red of the game's signs. */
const MARKS = {
  camp: {
    shapes: [POLE, PENNANT],
    paint(ctx) {
      fillOutlined(ctx, 'mist', POLE, PENNANT);
      fill(ctx, 'M4.5 -12H-14L-8 -5L-14 2H4.5Z', 'campLight');
    },
  },
  dungeon: {
    shapes: [WAX, DISH, FLAME],
    paint(ctx) {
      fillOutlined(ctx, 'white', WAX, DISH, FLAME);
      fill(ctx, DISH, 'lit');
      fill(ctx, FLAME, 'magic');
      stroke(ctx, 'M-5 -2H5M0 -2V-5', 'ink', 1.8);
    },
  },
  frog: {
    shapes: [LEAF, PETAL, ...SIDE_PETALS],
    paint(ctx) {
      fillOutlined(ctx, 'blush', LEAF, PETAL, ...SIDE_PETALS);
      fill(ctx, LEAF, 'frog');
      for (const petal of SIDE_PETALS) fill(ctx, petal, 'blush');
      stroke(ctx, PETAL, 'ink', 3);
      fill(ctx, PETAL, 'white');
    },
  },
  thief: {
    shapes: KEY,
    paint(ctx) {
      fillOutlined(ctx, 'mist', ...KEY);
      fill(ctx, oval(0, -8, 3.2), 'ink');
    },
  },
  treasure: {
    shapes: [GEM],
    paint(ctx) {
      fillOutlined(ctx, 'magic', GEM);
      fill(ctx, 'M0 -10L5.5 -2H-5.5Z', 'white');
      fill(ctx, 'M5.5 -2H14L0 13Z', 'campLight');
      mirrored(ctx, () => stroke(ctx, 'M0 -2H14M0 -10L5.5 -2L0 13', 'campShade', 1.1));
    },
  },
} as const satisfies Record<string, Mark>;

export type LeagueMark = keyof typeof MARKS;

export const markShapes = (league: LeagueMark): readonly Shape[] => MARKS[league].shapes;

export const drawMark = (ctx: CanvasContext, league: LeagueMark): void => MARKS[league].paint(ctx);

export const leagueMark = (league: LeagueMark, scale: number): Sprite =>
  centredSprite(`league:${league}`, 20, 20, (ctx) => drawMark(ctx, league), scale);
