import type { Colour } from '../../engine/colours.ts';
import {
  type CanvasContext,
  centredSprite,
  type Placement,
  type Point,
  place,
  type Sprite,
} from '../raster/picture.ts';
import { figure, type Pose } from './figures.ts';
import { robot } from './icons.ts';
import {
  fill,
  fillOutlined,
  fillShaded,
  mirrored,
  oval,
  rounded,
  star,
  stroke,
  strokeOutlined,
} from './shapes.ts';

interface Look {
  readonly mood?: Pose['mood'];
  behind?(ctx: CanvasContext): void;
  /** Drawn over a hunter, whose eyes are at (±6, -12.5). */
  front(ctx: CanvasContext): void;
}

const LOOKS = {
  dozy: {
    mood: 'glad',
    front(ctx) {
      fillShaded(ctx, 'M-19 -24Q-14 -46 8 -43Q26 -39 30 -22Q22 -31 17 -31L19 -24Z', 'white', 'mist', 2.5);
      fillOutlined(ctx, 'redLight', rounded(-21, -28, 42, 7, 3.5), oval(30, -19, 4.5));
      stroke(ctx, 'M-40 -34H-32L-40 -25H-32M-33 -47H-28L-33 -41H-28', 'white', 2.2);
    },
  },
  pip: {
    front(ctx) {
      mirrored(ctx, () => fillOutlined(ctx, 'sun', 'M0 5L13 -1V11Z'));
      fillOutlined(ctx, 'sunShade', oval(0, 5, 3));
      mirrored(ctx, () => fill(ctx, 'M8 -7h1.400v1.400H8ZM11 -8.500h1.400v1.400H11Z', 'goldShade'));
    },
  },
  rush: {
    behind: (ctx) => stroke(ctx, 'M-42 -8H-27M-44 4H-28M-40 16H-28', 'white', 3),
    front(ctx) {
      strokeOutlined(ctx, 'M-19 -24H19', 'redShade', 3);
      mirrored(ctx, () => fillOutlined(ctx, 'magic', oval(7.5, -25, 6.5, 5)));
      fillOutlined(ctx, 'white', 'M-15 0Q0 7 15 0L32 -5L27 3L34 8L15 6Q0 12 -15 6Z');
    },
  },
  sunny: {
    mood: 'glad',
    behind: (ctx) => fillOutlined(ctx, 'sun', star(0, -15, 12, 35, 26)),
    front(ctx) {
      mirrored(ctx, () => fill(ctx, 'M1 -17H15Q15 -8 8 -8Q2 -8 1 -14H0V-16.500Z', 'ink'));
      for (const x of [-11, 5]) stroke(ctx, `M${x} -12L${x + 3} -15`, 'white', 1.4);
    },
  },
  magpie: {
    mood: 'sly',
    behind: (ctx) =>
      fillShaded(ctx, 'M-20 -2L-27 -9L-20 -7Q-42 0 -40 17Q-30 28 -16 20Z', 'goldShade', 'orangeShade', 2),
    front(ctx) {
      fillOutlined(ctx, 'white', 'M10 -27Q16 -48 35 -47Q31 -29 10 -27Z');
      fill(ctx, 'M22 -42Q28 -47 35 -47Q34 -40 29 -35Z', 'ink');
    },
  },
  prudence: {
    front(ctx) {
      fillShaded(ctx, 'M-21 -23Q-20 -43 0 -43Q20 -43 21 -23Z', 'gold', 'goldShade', 2.5);
      fillOutlined(ctx, 'goldLight', rounded(-25, -25, 50, 4.5, 2));
      fillOutlined(ctx, 'white', oval(0, -34, 4.5));
    },
  },
  scout: {
    front(ctx) {
      fillShaded(ctx, 'M-14 -25L-10 -41Q0 -46 10 -41L14 -25Z', 'goldShade', 'orangeShade', 2);
      fillOutlined(ctx, 'goldShade', oval(0, -25, 28, 4));
      stroke(ctx, 'M-12 -31H12', 'ink', 3);
      fillOutlined(ctx, 'gold', 'M5 -16L20 -18V-8L5 -10Z', 'M20 -20L37 -22V-5L20 -6Z');
      fillOutlined(ctx, 'magic', oval(37, -13.5, 3, 8));
    },
  },
  tinker: {
    mood: 'glad',
    behind(ctx) {
      strokeOutlined(ctx, 'M20 18L33 -14', 'mist', 5);
      strokeOutlined(ctx, 'M30 -29A8 8 0 1 0 41 -24', 'mist', 4.5);
    },
    front(ctx) {
      fillShaded(ctx, 'M-20 -23Q-19 -40 0 -40Q19 -40 20 -23Z', 'camp', 'campShade', 2.5);
      fillOutlined(ctx, 'campLight', rounded(-32, -26, 52, 4.5, 2));
      fillOutlined(ctx, 'gold', star(2, -33, 8, 6.5, 4.8));
      fill(ctx, oval(2, -33, 2), 'ink');
    },
  },
  captain: {
    front(ctx) {
      stroke(ctx, 'M-14 -20L14 -9', 'ink', 2);
      fill(ctx, oval(6, -12.5, 5.2), 'ink');
      fillShaded(
        ctx,
        'M-31 -22Q-27 -36 -17 -35Q0 -57 17 -35Q27 -36 31 -22Q0 -29 -31 -22Z',
        'dim',
        'wall',
        2.5,
      );
      stroke(ctx, 'M-28 -24Q0 -31 28 -24', 'gold', 2.2);
      stroke(ctx, 'M-5 -41L5 -32M5 -41L-5 -32', 'white', 2.6);
      strokeOutlined(ctx, oval(-21, -3, 3.2, 4), 'gold', 1.6);
    },
  },
  sleuth: {
    front(ctx) {
      fillOutlined(ctx, 'orangeShade', 'M-29 -21L-18 -29H18L29 -21Q0 -26 -29 -21Z');
      fillShaded(ctx, 'M-19 -26Q-18 -43 0 -43Q18 -43 19 -26Z', 'orangeLight', 'orange', 2.5);
      stroke(ctx, 'M-7 -41V-27M7 -41V-27M-16 -34H16', 'orangeShade', 1.8);
      strokeOutlined(ctx, 'M16 -3L29 12', 'goldShade', 4);
      fillOutlined(ctx, 'magic', oval(9, -11.5, 9.5));
      fill(ctx, oval(8, -11.5, 4.2, 5.4), 'ink');
      fill(ctx, oval(6.8, -13.6, 1.5), 'white');
    },
  },
  knight: {
    behind: (ctx) =>
      fillShaded(ctx, 'M-2 -36Q-2 -52 15 -50Q31 -47 32 -28Q22 -42 6 -35Z', 'red', 'redShade', 2),
    front(ctx) {
      fillShaded(ctx, 'M-21 -4Q-26 -39 0 -39Q26 -39 21 -4L14 -7V-20H-14V-7Z', 'mist', 'dim', 2.5);
      fillOutlined(ctx, 'white', rounded(-1.5, -37, 3, 23, 1.5));
      fillShaded(ctx, 'M-39 0L-27 -4L-15 0Q-15 20 -27 26Q-39 20 -39 0Z', 'mist', 'dim', 2.5);
      fill(ctx, star(-27, 9, 4, 9, 3.2), 'red');
    },
  },
  oracle: {
    mood: 'glad',
    front(ctx) {
      fillShaded(
        ctx,
        'M-21 -20Q-29 -41 0 -46Q29 -41 21 -20Q8 -22 0 -28Q-8 -22 -21 -20Z',
        'dangerLight',
        'danger',
        2.5,
      );
      mirrored(ctx, () => stroke(ctx, 'M0 -29Q7 -37 18 -36', 'dangerShade', 1.8));
      fillOutlined(ctx, 'sun', oval(0, -31, 3, 4));
      fillOutlined(ctx, 'gold', 'M20 26L23 18H35L38 26Z');
      fillOutlined(ctx, 'magic', oval(29, 9, 11));
      fill(ctx, star(29, 9, 4, 7, 2.2), 'white');
    },
  },
  sage: {
    front(ctx) {
      fillOutlined(ctx, 'white', 'M-11 -5Q0 -1 11 -5Q11 9 0 17Q-11 9 -11 -5Z');
      mirrored(ctx, () => stroke(ctx, oval(6.8, -12.5, 5.8), 'ink', 1.8));
      mirrored(ctx, () => strokeOutlined(ctx, 'M4 -21L13 -20', 'white', 1.5));
    },
  },
  master: {
    behind: (ctx) =>
      fillShaded(
        ctx,
        'M-14 -4L-29 -14L-23 2Q-33 14 -32 27H32Q33 14 23 2L29 -14L14 -4Z',
        'red',
        'redShade',
        3,
      ),
    front(ctx) {
      fillShaded(ctx, 'M-15 -26L-19 -45L-8 -36L0 -49L8 -36L19 -45L15 -26Z', 'gold', 'goldShade', 2.5);
      fill(ctx, oval(0, -33, 2.6), 'red');
      mirrored(ctx, () => fill(ctx, 'M0 -8Q6 -10 10 -6Q14 -5 15 -9Q16 -1 9 -2Q3 -3 0 -6Z', 'ink'));
      mirrored(ctx, () => stroke(ctx, 'M3 -16.500L10 -19', 'ink', 2));
    },
  },
} satisfies Record<string, Look>;

export type RivalLook = keyof typeof LOOKS;

export interface ComputerFace {
  readonly rival: RivalLook;
  readonly colour: Colour;
}

export function rivalFigure(name: RivalLook, colour: Colour, scale: number): Sprite {
  const look: Look = LOOKS[name];
  return centredSprite(
    `rival:${name}:${colour}`,
    48,
    54,
    (ctx) => {
      look.behind?.(ctx);
      ctx.save();
      figure(colour, { mood: look.mood }).draw(ctx);
      ctx.restore();
      look.front(ctx);
    },
    scale,
  );
}

export const ladderStar = (isWon: boolean, scale: number): Sprite =>
  centredSprite(
    `ladder-star:${isWon}`,
    24,
    24,
    (ctx) =>
      isWon
        ? fillShaded(ctx, star(0, 0, 5, 20, 10), 'gold', 'goldShade', 2)
        : fillOutlined(ctx, 'wall', star(0, 0, 5, 20, 10)),
    scale,
  );

/** With the tag that marks a computer on the board. */
export const computerFigure = ({ rival, colour }: ComputerFace, scale: number, at: Point): Placement[] => [
  place(rivalFigure(rival, colour, scale), at),
  place(robot(), at, -30 * scale, 18 * scale),
];
