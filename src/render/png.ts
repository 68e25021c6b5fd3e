import { crc32, deflateSync } from 'node:zlib';
import { compose } from './compose.ts';
import { PALETTE } from './palette.ts';
import type { Picture } from './picture.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/** Leaves a board, with its palette, within 60 KiB. */
const MOST_QUICK_BYTES = 59 * 1024;

/**
 * The quickest level serves for all but the busiest pictures. Rows are not filtered, since differences
 * between palette indices compress worse than the indices do.
 */
function deflated(rows: Uint8Array): Buffer {
  const quick = deflateSync(rows, { level: 1, chunkSize: 64 * 1024 });
  return quick.length <= MOST_QUICK_BYTES ? quick : deflateSync(rows, { level: 6 });
}

export function toPng(picture: Picture): Buffer {
  const { width, height, rows } = compose(picture);
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', PALETTE),
    chunk('IDAT', deflated(rows)),
    chunk('IEND', new Uint8Array()),
  ]);
}
