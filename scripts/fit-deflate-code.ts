// Fits the boards' Huffman code to the art: node --import tsx scripts/fit-deflate-code.ts
// Any code gives the same pixels, so after a change of the palette this only makes the files smaller again.
import { writeFileSync } from 'node:fs';
import { layOutBoard } from '../src/render/board/board.ts';
import { compose } from '../src/render/raster/compose.ts';
import { matchAt, symbolOfLength } from '../src/render/raster/deflate.ts';
import { toPixels } from '../src/render/raster/picture.ts';
import { KINDS_OF_GAME, playedScenes } from '../test/render/played-scenes.ts';

const SYMBOLS = 286;
const SEEDS = [2000, 2001, 2002];
/** No symbol counts as rarer than this, which keeps every code within deflate's 15 bits. */
const MIN_SHARE = 2 ** -13;

const counts: number[] = Array(SYMBOLS).fill(0);

function countSymbols(picture) {
  const { width, height, rows } = compose(picture);
  const bytes = new DataView(Uint8Array.from([...rows, 0, 0, 0]).buffer);
  const sides = [0, ...picture.tiles.slice(1).map(({ x }) => 1 + toPixels(x)), width + 1];
  for (let row = 1; row < height; row++) {
    for (let column = 1; column < sides.length; column++) {
      const [start, end] = [sides[column - 1], sides[column]].map((x) => row * (width + 1) + x);
      for (let at = start; at < end; ) {
        const length = Math.abs(matchAt(bytes, at, start, end, width + 1));
        counts[length ? symbolOfLength(length) : rows[at]]++;
        at += length || 1;
      }
    }
  }
}

function huffmanLengths(weights: number[]): number[] {
  const lengths = weights.map(() => 0);
  const trees = weights.map((weight, symbol) => ({ weight, symbols: [symbol] }));
  while (trees.length > 1) {
    const [one, other] = trees.sort((a, b) => a.weight - b.weight).splice(0, 2);
    const symbols = [...one.symbols, ...other.symbols];
    for (const symbol of symbols) lengths[symbol]++;
    trees.push({ weight: one.weight + other.weight, symbols });
  }
  return lengths;
}

const scenes = SEEDS.flatMap((seed) => KINDS_OF_GAME.flatMap((rules) => playedScenes(seed, rules)));
for (const scene of scenes.filter((_, index) => index % 25 === 0)) countSymbols(layOutBoard(scene));

const least = MIN_SHARE * counts.reduce((a, b) => a + b);
const digits = huffmanLengths(counts.map((count) => Math.max(count, least))).map((bits) => bits.toString(16));
writeFileSync(
  new URL('../src/render/raster/deflate-code.ts', import.meta.url),
  `// Written by scripts/fit-deflate-code.ts.

/** The bits in the Huffman code of each palette index, of a block's end, and of each range of lengths, in hex. */
export const SYMBOL_BITS =
  '${digits.join('')}';
`,
);
