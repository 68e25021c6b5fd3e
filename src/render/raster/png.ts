import { constants, crc32, createDeflate, deflateSync } from 'node:zlib';
import pLimit from 'p-limit';
import { compose, newPixelBuffer, type PixelBuffer } from './compose.ts';
import { PALETTE } from './palette.ts';
import { type Picture, type Size, toPixels } from './picture.ts';
import { deflateTiled } from './tiles.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

/** Larger output is deflated again at a higher level, so that a board with its palette stays within 120 KiB. */
const MAX_FAST_BYTES = 119 * 1024;

/** One output chunk holds a whole board, because each further chunk costs another trip to the thread pool. */
const FAST = { level: 1, chunkSize: 128 * 1024 };
const THOROUGH = { ...FAST, level: 6 };

function chunk(type: string, data?: Uint8Array): Uint8Array[] {
  const head = Buffer.allocUnsafe(8);
  head.writeUInt32BE(data?.length ?? 0, 0);
  head.write(type, 4, 'latin1');
  const typeCrc = crc32(head.subarray(4));
  const tail = Buffer.allocUnsafe(4);
  tail.writeUInt32BE(data ? crc32(data, typeCrc) : typeCrc);
  return data ? [head, data, tail] : [head, tail];
}

/** Rows are not filtered, since differences between palette indices compress worse than the indices do. */
function pngFile({ width, height }: Size, deflated: Uint8Array): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', PALETTE),
    ...chunk('IDAT', deflated),
    ...chunk('IEND'),
  ]);
}

/** Undefined for a picture without tiles, and for one so busy that it needs zlib's more thorough search. */
function fromTiles(picture: Picture): Buffer | undefined {
  const { width, height, resolution, tiles } = picture;
  const deflated = tiles && deflateTiled(picture, tiles);
  if (!deflated || deflated.length > MAX_FAST_BYTES) return undefined;
  return pngFile({ width: toPixels(width, resolution), height: toPixels(height, resolution) }, deflated);
}

export const toPng = (picture: Picture): Buffer => fromTiles(picture) ?? encodeWhole(picture);

function encodeWhole(picture: Picture): Buffer {
  const bitmap = compose(picture);
  const fast = deflateSync(bitmap.rows, FAST);
  return pngFile(bitmap, fast.length <= MAX_FAST_BYTES ? fast : deflateSync(bitmap.rows, THOROUGH));
}

/** Takes one trip to the thread pool. `zlib.deflate` takes two, and each waits for a turn of a busy event loop. */
function deflateAsync(data: Uint8Array, options: typeof FAST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const stream = createDeflate({ ...options, flush: constants.Z_FINISH });
    stream.on('data', (part) => chunks.push(part)).on('error', reject);
    stream.write(data, (error) => {
      stream.close();
      if (error) reject(error);
      else resolve(Buffer.concat(chunks));
    });
  });
}

/**
 * Node's thread pool has four threads and also runs DNS look-ups. Pictures leave one free, so that a look-up never
 * waits behind them.
 */
const threadPool = pLimit(3);

/** Reused, to avoid allocating 600 KiB for every picture. */
const idleBuffers: PixelBuffer[] = [];

async function encodeInThreadPool(picture: Picture): Promise<Buffer> {
  const buffer = idleBuffers.pop() ?? newPixelBuffer();
  const bitmap = compose(picture, buffer);
  const fast = await deflateAsync(bitmap.rows, FAST);
  const deflated = fast.length <= MAX_FAST_BYTES ? fast : await deflateAsync(bitmap.rows, THOROUGH);
  idleBuffers.push(buffer);
  return pngFile(bitmap, deflated);
}

/** Gives the same bytes as `toPng`, but deflates a whole picture, which is most of its work, off the main thread. */
export const toPngAsync = async (picture: Picture): Promise<Buffer> =>
  fromTiles(picture) ?? threadPool(encodeInThreadPool, picture);
