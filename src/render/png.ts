import { constants, crc32, createDeflate, deflateSync, type ZlibOptions } from 'node:zlib';
import { compose, newEasel } from './compose.ts';
import { PALETTE } from './palette.ts';
import type { Picture, Size } from './picture.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const head = Buffer.allocUnsafe(8);
  head.writeUInt32BE(data.length, 0);
  head.write(type, 4, 'latin1');
  const tail = Buffer.allocUnsafe(4);
  const ofType = crc32(head.subarray(4));
  tail.writeUInt32BE(data.length > 0 ? crc32(data, ofType) : ofType);
  return [head, data, tail];
}

/** Leaves a board, with its palette, within 60 KiB. */
const MOST_QUICK_BYTES = 59 * 1024;

/**
 * The quickest level serves for all but the busiest pictures. Rows are not filtered, since differences
 * between palette indices compress worse than the indices do.
 */
const QUICK = { level: 1, chunkSize: 64 * 1024 };
const THOROUGH = { level: 6 };

function pngFile({ width, height }: Size, deflated: Buffer): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', PALETTE),
    ...chunk('IDAT', deflated),
    ...chunk('IEND', new Uint8Array()),
  ]);
}

export function toPng(picture: Picture): Buffer {
  const bitmap = compose(picture);
  const quick = deflateSync(bitmap.rows, QUICK);
  return pngFile(bitmap, quick.length <= MOST_QUICK_BYTES ? quick : deflateSync(bitmap.rows, THOROUGH));
}

/** One trip to Node's thread pool. `zlib.deflate` makes another to end the stream, behind every other picture. */
const deflateAside = (rows: Uint8Array, options: ZlibOptions) =>
  new Promise<Buffer>((resolve, reject) => {
    const pieces: Buffer[] = [];
    const stream = createDeflate({ flush: constants.Z_FINISH, ...options });
    stream.on('error', reject).on('data', (piece) => pieces.push(piece));
    stream.write(rows, (error) => {
      stream.destroy();
      if (error) reject(error);
      else resolve(Buffer.concat(pieces));
    });
  });

/** For the pictures that Node's own threads are deflating. */
const spareEasels = Array.from({ length: 32 }, newEasel);

/** The same bytes as `toPng`, but deflating, which is most of the work, is off the main thread when there is room. */
export async function toPngAside(picture: Picture): Promise<Buffer> {
  const easel = spareEasels.pop();
  if (!easel) return toPng(picture);
  try {
    const bitmap = compose(picture, easel);
    const quick = await deflateAside(bitmap.rows, QUICK);
    return pngFile(
      bitmap,
      quick.length <= MOST_QUICK_BYTES ? quick : await deflateAside(bitmap.rows, THOROUGH),
    );
  } finally {
    spareEasels.push(easel);
  }
}
