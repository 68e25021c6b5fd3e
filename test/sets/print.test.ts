import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN_SET } from '../../src/engine/sets/set.ts';
import { PAINT } from '../../src/render/raster/palette.ts';
import { cli } from '../cli/host.ts';
import { decode } from '../render/pixels.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const hasPoppler = !spawnSync('pdftoppm', ['-v']).error;
if (!hasPoppler)
  process.stderr.write('\nSKIPPED the tests of the printout, except in CI: pdftoppm is not on PATH.\n');
const printTest = test.runIf(hasPoppler || process.env.CI);

const PIXELS_PER_MM = 5;
const GROUNDS = { [PAINT.ink]: 'o', [PAINT.lit]: '.', [PAINT.gold]: 's', [PAINT.frogLight]: 'frog' };
const ARROWS = { '>': [1, 0], '<': [-1, 0], v: [0, 1], '^': [0, -1] };

/** A page as another program draws it: its width, and the colour at any point in millimetres. */
async function pageOf(file, number) {
  const range = ['-f', number, '-l', number, '-r', PIXELS_PER_MM * 25.4].map(String);
  const { width, data } = await decode(execFileSync('pdftoppm', ['-png', ...range, file]));
  const colourAt = (x, y) => {
    const at = 4 * (Math.floor(y * PIXELS_PER_MM) * width + Math.floor(x * PIXELS_PER_MM));
    return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
  };
  return { width: width / PIXELS_PER_MM, colourAt };
}

function tileAt(colourAt, x, y, cell) {
  if (colourAt(x, y) === PAINT.ink && colourAt(x + 0.3 * cell, y) === PAINT.ink) return 'o';
  const ground = GROUNDS[colourAt(x + 0.3 * cell, y + 0.3 * cell)];
  if (ground !== 'frog') return ground;
  return Object.keys(ARROWS).find(
    (tile) => colourAt(x + 0.3 * cell * ARROWS[tile][0], y + 0.3 * cell * ARROWS[tile][1]) === PAINT.tongue,
  );
}

printTest.each([
  { options: [], paperWidth: 210, cell: 30, perPage: 8 },
  { options: ['--paper', 'letter', '--cell', '36'], paperWidth: 215.9, cell: 36, perPage: 6 },
])(
  'with $options, strips have their true size, and each back lies behind its front',
  async ({ options, paperWidth, cell, perPage }) => {
    const folder = scratchFolder();
    await cli(folder, ['render', 'all', '-o', 'set.pdf', ...options]);
    const [front, back] = await Promise.all([3, 4].map((page) => pageOf(join(folder, 'set.pdf'), page)));
    expect(front.width).toBeCloseTo(paperWidth, 0);

    const left = (paperWidth - 5 * cell) / 2;
    // Through the sheet, left and right are swapped. Rolling a strip over its long edge then swaps up and down.
    const read = (row, see) =>
      [0, 1, 2, 3, 4]
        .map((column) => see(left + (column + 0.5) * cell, 13.5 + row * (cell + 3) + cell / 2))
        .join('');
    const strips = Array.from({ length: perPage }, (_, row) => ({
      face: read(row, (x, y) => tileAt(front.colourAt, x, y, cell)),
      back: read(row, (x, y) =>
        tileAt((atX, atY) => back.colourAt(paperWidth - atX, 2 * y - atY), x, y, cell),
      ),
    }));
    expect(strips).toEqual(BUILT_IN_SET.strips.slice(0, perPage));
  },
);

printTest('the printout has every strip and every other piece, each on the front of a sheet', async () => {
  const folder = scratchFolder();
  await cli(folder, ['render', 'all', '-o', 'set.pdf']);
  const text = execFileSync('pdftotext', [join(folder, 'set.pdf'), '-'], { encoding: 'utf8' });
  const fronts = [...text.matchAll(/(\d+)\/24 · (.*)/g)]
    .filter(([, page]) => page % 2 === 1)
    .map(([, , title]) => title);
  expect(fronts).toEqual([
    'Booty Hunter: Kazamata',
    ...['1–8', '9–16', '17–24', '25–32', '33–40', '41–47'].map((range) => `Strips ${range}, fronts`),
    'Start tile and coins',
    'Sun cards',
    'Pawns and die',
    'Grid, rows 0–5',
    'Grid, rows 6–10',
  ]);
});
