// npm run avatar: draws docs/pictures/avatar.png. Discord crops it to a circle, and shows it as small as 16 pixels.
import { writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { figure } from '../src/render/art/figures.ts';
import { fill, rounded, translated } from '../src/render/art/shapes.ts';

const PIXELS = 512;
/** The width of the picture, in the art's own units. */
const UNITS = 100;
const RAYS = 10;

const canvas = createCanvas(PIXELS, PIXELS);
const ctx = canvas.getContext('2d');
ctx.lineJoin = 'round';
ctx.lineCap = 'round';

translated(ctx, PIXELS / 2, PIXELS / 2, PIXELS / UNITS, () => {
  fill(ctx, rounded(-UNITS, -UNITS, 2 * UNITS, 2 * UNITS, 0), 'floor');
  for (let ray = 0; ray < RAYS; ray++) {
    fill(ctx, 'M0 0L100 -16V16Z', 'floorLight');
    ctx.rotate((2 * Math.PI) / RAYS);
  }
  translated(ctx, -5, 6, 1, () => figure('red', { mood: 'glad', carrying: true, lit: true }).draw(ctx));
});

writeFileSync(new URL('../docs/pictures/avatar.png', import.meta.url), canvas.encodeSync('png'));
