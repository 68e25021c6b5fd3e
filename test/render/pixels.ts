import { createCanvas, loadImage } from '@napi-rs/canvas';

/** Decoded by Skia, which shares no code with our encoder. */
export async function decode(png) {
  const image = await loadImage(png);
  const ctx = createCanvas(image.width, image.height).getContext('2d');
  ctx.drawImage(image, 0, 0);
  return ctx.getImageData(0, 0, image.width, image.height);
}

/** Another processor may round an edge to the next shade; it will not change it by this much. */
const VISIBLE_STEP = 64;

export function visiblyDifferentPixels(one, other) {
  if (one.width !== other.width || one.height !== other.height) return Number.POSITIVE_INFINITY;
  const [a, b] = [one.data, other.data];
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    const step = Math.max(
      Math.abs(a[at] - b[at]),
      Math.abs(a[at + 1] - b[at + 1]),
      Math.abs(a[at + 2] - b[at + 2]),
    );
    if (step > VISIBLE_STEP) count++;
  }
  return count;
}

/** The mean difference of a channel, from 0 to 255. */
export function meanError({ data: a }, { data: b }) {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += Math.abs(a[at] - b[at]);
  return sum / a.length;
}
