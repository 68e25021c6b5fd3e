import {
  clipped,
  fill,
  fillOutlined,
  fillShaded,
  oval,
  rounded,
  star,
  stroke,
  strokeOutlined,
} from '../art/shapes.ts';
import type { Paint } from '../raster/palette.ts';
import type { CanvasContext } from '../raster/picture.ts';

/** Draws something about 50 units high that stands on the origin. */
export type Drawing = (ctx: CanvasContext) => void;

export const pine =
  (paint: Paint, shade: Paint): Drawing =>
  (ctx) => {
    fillOutlined(ctx, 'goldShade', rounded(-3, -8, 6, 8, 1));
    fillShaded(ctx, 'M0 -50L12 -32H7L17 -19H11L20 -7H-20L-11 -19H-17L-7 -32H-12Z', paint, shade);
  };

export const peak =
  (paint: Paint, cap: Paint): Drawing =>
  (ctx) => {
    const rock = 'M-30 0L-6 -44L6 -26L13 -33L31 0Z';
    fillOutlined(ctx, paint, rock);
    clipped(ctx, rock, () => fill(ctx, 'M-30 -50H30V-23L12 -20L4 -25L-4 -21L-10 -28L-18 -22Z', cap));
    stroke(ctx, 'M6 -26L14 -12', 'ink', 2);
  };

export const tree =
  (paint: Paint, light: Paint): Drawing =>
  (ctx) => {
    fillOutlined(ctx, 'goldShade', 'M-5 0L-3 -20H3L5 0Z');
    fillOutlined(ctx, paint, oval(-11, -25, 11), oval(11, -25, 11), oval(0, -36, 13), oval(0, -23, 10));
    stroke(ctx, 'M-7 -38Q-4 -44 2 -43M-17 -26Q-16 -30 -12 -31', light);
  };

export const deadTree: Drawing = (ctx) =>
  strokeOutlined(ctx, 'M0 0V-24L-6 -44M0 -16L13 -27L15 -39M-2 -27L-16 -33M13 -27L22 -28', 'dim', 4);

export const palm: Drawing = (ctx) => {
  strokeOutlined(ctx, 'M-3 0Q-4 -20 3 -34', 'goldShade', 5);
  fillOutlined(
    ctx,
    'frog',
    'M3 -35Q-14 -46 -23 -26Q-10 -35 3 -35Q20 -46 27 -24Q16 -35 3 -35Q-2 -52 -15 -49Q-4 -44 3 -35Q10 -53 22 -48Q11 -44 3 -35Z',
  );
};

export const cactus: Drawing = (ctx) =>
  strokeOutlined(ctx, 'M0 -3V-40M0 -14H-9Q-14 -14 -14 -19V-27M0 -21H9Q14 -21 14 -26V-33', 'frog', 8);

export const crystals =
  (paint: Paint, shade: Paint): Drawing =>
  (ctx) => {
    fillShaded(ctx, 'M-8 0L-21 -17L-20 -29L-9 -24L0 0Z', paint, shade);
    fillShaded(ctx, 'M8 0L22 -13L22 -24L11 -21L0 0Z', paint, shade);
    fillShaded(ctx, 'M-6 0L-9 -34L0 -46L9 -34L6 0Z', paint, shade, 6);
    stroke(ctx, 'M-4 -33L-3 -20', 'white', 2);
  };

export const toadstool =
  (paint: Paint): Drawing =>
  (ctx) => {
    fillOutlined(ctx, 'skin', rounded(-5, -18, 10, 18, 4));
    fillOutlined(ctx, paint, 'M-19 -16Q-17 -37 0 -37Q17 -37 19 -16Z');
    for (const spot of [oval(-9, -23, 3), oval(2, -30, 3), oval(10, -22, 2.5)]) fill(ctx, spot, 'white');
  };

export const reeds: Drawing = (ctx) => {
  fillOutlined(ctx, 'campLight', oval(0, -2, 23, 6));
  strokeOutlined(ctx, 'M-7 -3L-12 -26M1 -3V-36M8 -3L14 -22', 'frogLight', 1.5);
  strokeOutlined(ctx, 'M-11 -23L-13 -32M1 -33V-43M13 -20L16 -28', 'goldShade', 5);
};

export const flower =
  (paint: Paint): Drawing =>
  (ctx) => {
    strokeOutlined(ctx, 'M0 0V-24M0 -5L9 -13', 'frogShade', 3);
    const petal = (turn: number) => oval(10 * Math.sin(turn), -32 - 10 * Math.cos(turn), 6.5);
    fillOutlined(ctx, paint, ...[0, 1, 2, 3, 4].map((index) => petal((index * 2 * Math.PI) / 5)));
    fill(ctx, oval(0, -32, 6), 'gold');
  };

export const cloud =
  (paint: Paint): Drawing =>
  (ctx) =>
    fillOutlined(ctx, paint, rounded(-27, -20, 54, 16, 8), oval(-7, -24, 12), oval(10, -20, 9));

export const rainbow: Drawing = (ctx) => {
  const bow = (radius: number) => `M${-radius} -4A${radius} ${radius} 0 0 1 ${radius} -4`;
  stroke(ctx, bow(20), 'ink', 19);
  for (const [index, paint] of (['red', 'sun', 'blue'] as const).entries())
    stroke(ctx, bow(24.5 - 4.5 * index), paint, 5);
};

export const pumpkin: Drawing = (ctx) => {
  strokeOutlined(ctx, 'M0 -26L3 -33', 'frogShade', 4);
  fillShaded(ctx, oval(0, -14, 19, 14), 'orange', 'orangeShade');
  fill(ctx, 'M-11 -15L-7 -22L-3 -15ZM3 -15L7 -22L11 -15ZM-10 -10H10Q0 0 -10 -10Z', 'ink');
};

export const hut: Drawing = (ctx) => {
  fillOutlined(ctx, 'skin', rounded(-15, -21, 30, 21, 1));
  fillOutlined(ctx, 'red', 'M-20 -20L0 -39L20 -20Z');
  fill(ctx, rounded(-4, -13, 8, 13, 2), 'goldShade');
};

// What a journey leads to is drawn in the same measure, and then enlarged.

export const icePalace: Drawing = (ctx) => {
  for (const [x, height] of [
    [-24, 34],
    [24, 34],
    [0, 50],
  ] as const) {
    const half = x === 0 ? 15 : 9;
    fillShaded(ctx, rounded(x - half, -height, 2 * half, height, 1), 'white', 'blueLight');
    fillShaded(
      ctx,
      `M${x - half - 3} ${-height}L${x} ${-height - 24}L${x + half + 3} ${-height}Z`,
      'magic',
      'blue',
    );
    fill(ctx, rounded(x - 2.5, 7 - height, 5, 9, 2.5), 'blueShade');
  }
  fill(ctx, 'M-7 0V-13Q0 -25 7 -13V0Z', 'blueShade');
};

export const greatCrystal: Drawing = (ctx) => {
  ctx.scale(1.5, 1.5);
  crystals('magic', 'blue')(ctx);
};

export const frogKing: Drawing = (ctx) => {
  fillOutlined(ctx, 'frogShade', oval(-25, -11, 11), oval(25, -11, 11));
  fillOutlined(ctx, 'gold', 'M-10 -46L-14 -69L-6 -61L0 -73L6 -61L14 -69L10 -46Z');
  fillOutlined(ctx, 'frog', oval(0, -24, 29, 24), oval(-17, -45, 9), oval(17, -45, 9));
  fill(ctx, oval(0, -11, 18, 10), 'frogLight');
  for (const x of [-17, 17]) {
    fill(ctx, oval(x, -45, 6), 'white');
    fill(ctx, oval(x - 1.5, -44, 3), 'ink');
  }
  stroke(ctx, 'M-18 -30Q0 -21 18 -30', 'ink', 2.5);
};

export const windmill: Drawing = (ctx) => {
  fillShaded(ctx, 'M-19 0L-12 -44H12L19 0Z', 'skin', 'orangeLight');
  fillOutlined(ctx, 'red', 'M-15 -44Q0 -68 15 -44Z');
  fill(ctx, rounded(-5, -15, 10, 15, 3), 'goldShade');
  ctx.translate(0, -44);
  ctx.rotate(0.6);
  for (let sail = 0; sail < 4; sail++) {
    fillOutlined(ctx, 'goldLight', 'M0 0V-33H10V-10H0Z');
    ctx.rotate(Math.PI / 2);
  }
  fillOutlined(ctx, 'goldShade', oval(0, 0, 3));
};

export const hive: Drawing = (ctx) => {
  for (const [index, half] of [30, 31, 27, 20, 10].entries())
    fillShaded(ctx, rounded(-half, -14 - 12 * index, 2 * half, 14, 7), 'gold', 'goldShade', 3);
  fill(ctx, oval(0, -19, 7, 8), 'ink');
  fillOutlined(ctx, 'white', oval(28, -66, 3, 5));
  fillOutlined(ctx, 'sun', oval(28, -59, 7, 4.5));
  stroke(ctx, 'M26 -63V-55M30 -63V-55', 'ink', 2);
};

export const wreck: Drawing = (ctx) => {
  ctx.rotate(-0.14);
  strokeOutlined(ctx, 'M0 -18V-70', 'goldShade', 3);
  fillOutlined(ctx, 'red', 'M2 -72L19 -68L2 -63Z');
  fillShaded(ctx, 'M-19 -58H19Q24 -44 19 -30L11 -36L5 -29L-4 -35L-19 -30Q-14 -44 -19 -58Z', 'white', 'mist');
  fillShaded(
    ctx,
    'M-36 -25H-20L-17 -20H18L21 -28H34Q33 -6 22 0H-20Q-32 -8 -36 -25Z',
    'orangeShade',
    'redShade',
  );
  for (const x of [-13, 0, 13]) fill(ctx, oval(x, -11, 3), 'ink');
};

export const pyramid: Drawing = (ctx) => {
  fillOutlined(ctx, 'sun', star(17, -54, 10, 18, 12));
  fillOutlined(ctx, 'gold', 'M-39 0L0 -56L39 0Z');
  fill(ctx, 'M0 -56L39 0H15Z', 'goldShade');
  stroke(ctx, 'M-27 -14H9M-18 -28H6M-8 -42H3', 'goldShade', 1.5);
  fill(ctx, 'M-13 0L-11 -12H-3L-1 0Z', 'ink');
};

export const volcano: Drawing = (ctx) => {
  fillOutlined(ctx, 'mist', oval(0, -57, 8), oval(10, -65, 10), oval(23, -67, 7));
  const cone = 'M-39 0Q-20 -20 -13 -48H13Q20 -20 39 0Z';
  fillShaded(ctx, cone, 'wall', 'night', 6);
  clipped(ctx, cone, () =>
    fill(ctx, 'M-22 -50H22V-34Q12 -22 8 -35Q5 -8 -2 -22L-5 -36Q-14 -24 -22 -34Z', 'orange'),
  );
  fillOutlined(ctx, 'sun', oval(0, -48, 12, 2.5));
};

export const hollowOak: Drawing = (ctx) => {
  fillShaded(ctx, 'M-25 0Q-13 -8 -14 -42H14Q13 -8 25 0Z', 'goldShade', 'redShade');
  fillOutlined(
    ctx,
    'orange',
    oval(-22, -47, 14),
    oval(22, -47, 14),
    oval(-10, -60, 14),
    oval(11, -59, 14),
    oval(0, -46, 16, 11),
  );
  stroke(ctx, 'M-18 -62Q-15 -69 -8 -69M-31 -48Q-30 -54 -25 -55M6 -52Q12 -48 18 -53', 'goldLight', 2.5);
  fill(ctx, oval(-1, -19, 7, 10), 'ink');
  fill(ctx, star(-1, -17, 4, 6, 2.2), 'sun');
};

export const hauntedTower: Drawing = (ctx) => {
  fillOutlined(ctx, 'sunLight', oval(17, -56, 16));
  fillShaded(ctx, 'M-18 0L-13 -46H11L18 0Z', 'lit', 'dim', 6);
  fillOutlined(ctx, 'danger', 'M-20 -45Q-6 -56 -9 -75Q6 -62 18 -45Z');
  for (const x of [-8, 2]) fill(ctx, rounded(x, -38, 5, 9, 2.5), 'sun');
  fill(ctx, 'M-7 0V-13Q0 -25 7 -13V0Z', 'ink');
};

export const lighthouse: Drawing = (ctx) => {
  fill(ctx, 'M0 -55L-40 -68V-44ZM0 -55L40 -68V-44Z', 'sunLight');
  const tower = 'M-17 0L-10 -48H10L17 0Z';
  fillShaded(ctx, tower, 'white', 'mist');
  clipped(ctx, tower, () => fill(ctx, 'M-20 -8L20 -14V-24L-20 -18ZM-20 -29L20 -35V-45L-20 -39Z', 'red'));
  fillOutlined(ctx, 'sun', rounded(-7, -61, 14, 12, 1));
  fillOutlined(ctx, 'red', 'M-11 -62L0 -72L11 -62Z');
};

export const fallenStar: Drawing = (ctx) => {
  fillOutlined(ctx, 'lit', oval(0, -8, 35, 9));
  fill(ctx, oval(0, -9, 27, 5), 'floorShade');
  fillShaded(ctx, star(0, -36, 5, 34, 18), 'sun', 'gold');
  stroke(ctx, 'M-11 -38Q-7 -34 -4 -38M3 -38Q6 -34 10 -38M-3 -29Q0 -27 2 -29', 'ink', 2);
};
