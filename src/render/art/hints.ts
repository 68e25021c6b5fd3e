import { centredSprite, type Sprite } from '../raster/picture.ts';
import { fillOutlined, oval, star, stroke, strokeOutlined } from './shapes.ts';

export const hintStar = (): Sprite =>
  centredSprite('hint-star', 26, 26, (ctx) => {
    const shape = star(0, 1, 5, 19, 9.5);
    stroke(ctx, shape, 'white', 11);
    fillOutlined(ctx, 'gold', shape);
  });

export const hintRing = (): Sprite =>
  centredSprite('hint-ring', 54, 48, (ctx) => {
    stroke(ctx, oval(0, -2, 43, 36), 'white', 18);
    strokeOutlined(ctx, oval(0, -2, 43, 36), 'magic', 7);
  });
