import { promisify } from 'node:util';
import { crc32, deflate, deflateSync } from 'node:zlib';
import { compose, type Easel, newEasel } from './compose.ts';
import { Deflater } from './deflater.ts';
import { PALETTE } from './palette.ts';
import type { Picture, Size } from './picture.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

const lengthOf = (pieces: readonly Uint8Array[]) => pieces.reduce((sum, { length }) => sum + length, 0);

function chunk(type: string, ...pieces: Uint8Array[]): Uint8Array[] {
  const head = Buffer.allocUnsafe(8);
  head.writeUInt32BE(lengthOf(pieces), 0);
  head.write(type, 4, 'latin1');
  const tail = Buffer.allocUnsafe(4);
  tail.writeUInt32BE(pieces.reduce((sum, piece) => crc32(piece, sum), crc32(head.subarray(4))));
  return [head, ...pieces, tail];
}

/** Leaves a board, with its palette, within 60 KiB. */
const MOST_QUICK_BYTES = 59 * 1024;

/**
 * The quickest level serves for all but the busiest pictures. Rows are not filtered, since differences
 * between palette indices compress worse than the indices do.
 */
const QUICK = { level: 1, chunkSize: 64 * 1024 };
const THOROUGH = { level: 6 };

function pngFile({ width, height }: Size, deflated: readonly Buffer[]): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', PALETTE),
    ...chunk('IDAT', ...deflated),
    ...chunk('IEND'),
  ]);
}

export function toPng(picture: Picture): Buffer {
  const bitmap = compose(picture);
  const quick = [deflateSync(bitmap.rows, QUICK)];
  return pngFile(bitmap, lengthOf(quick) <= MOST_QUICK_BYTES ? quick : [deflateSync(bitmap.rows, THOROUGH)]);
}

const MOST_ASIDE = 16;
const spares: { easel: Easel; deflater: Deflater }[] = [];
let aside = 0;

/** The same bytes as `toPng`, but deflating, which is most of the work, is off the main thread when there is room. */
export async function toPngAsync(picture: Picture): Promise<Buffer> {
  if (aside === MOST_ASIDE) return toPng(picture);
  const tools = spares.pop() ?? { easel: newEasel(), deflater: new Deflater(QUICK.level) };
  aside++;
  try {
    const bitmap = compose(picture, tools.easel);
    const quick = await tools.deflater.deflate(bitmap.rows);
    const deflated =
      lengthOf(quick) <= MOST_QUICK_BYTES ? quick : [await promisify(deflate)(bitmap.rows, THOROUGH)];
    spares.push(tools);
    return pngFile(bitmap, deflated);
  } finally {
    aside--;
  }
}
