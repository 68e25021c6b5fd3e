import { createRequire } from 'node:module';
import { PALETTE } from '../raster/palette.ts';
import { type Frame, type Patch, Screen, UNCHANGED } from './screen.ts';

/** The part of gifenc's encoder that is used here. The package has no types. */
interface Encoder {
  writeHeader(): void;
  writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytesView(): Uint8Array;
}

const gifenc: { GIFEncoder(options: object): Encoder } = createRequire(import.meta.url)('gifenc');

const COLOUR_TABLE = Array.from({ length: UNCHANGED + 1 }, (_, index) =>
  [0, 1, 2].map((channel) => PALETTE[3 * index + channel] ?? 0),
);
const KEEP_PREVIOUS_FRAME = 1;
/** From a frame's first byte, in its graphic control extension and the image descriptor after that. */
const DELAY_AT = 4;
const CORNER_AT = 9;
/** The header, the screen, the colour table and the looping extension. */
const FIRST_FRAME_AT = 6 + 7 + 3 * COLOUR_TABLE.length + 19;
const LONGEST_DELAY = 0xffff;

function bytesOf(encoder: Encoder): Buffer {
  const { buffer, byteOffset, length } = encoder.bytesView();
  return Buffer.from(buffer, byteOffset, length);
}

/** Gives the place of the frame in the file. */
function writePatch(encoder: Encoder, { indices, left, top, right, bottom }: Patch): number {
  const first = encoder.bytesView().length === 0;
  if (first) encoder.writeHeader();
  const start = first ? FIRST_FRAME_AT : encoder.bytesView().length;
  encoder.writeFrame(indices, right - left, bottom - top, {
    first,
    palette: first ? COLOUR_TABLE : null,
    transparent: !first,
    transparentIndex: UNCHANGED,
    dispose: KEEP_PREVIOUS_FRAME,
  });
  // gifenc puts every frame in the top left corner.
  const bytes = bytesOf(encoder);
  bytes.writeUInt16LE(left, start + CORNER_AT);
  bytes.writeUInt16LE(top, start + CORNER_AT + 2);
  return start;
}

/** A looping GIF in which each frame holds only what changed, or null as soon as it outgrows `mostBytes`. */
export function toGif(frames: Iterable<Frame>, mostBytes: number): Buffer | null {
  const encoder = gifenc.GIFEncoder({ auto: false, initialCapacity: 1 << 22 });
  let screen: Screen | undefined;
  let start = 0;
  for (const frame of frames) {
    screen ??= new Screen(frame);
    const patch = screen.show(frame);
    if (patch) start = writePatch(encoder, patch);
    const bytes = bytesOf(encoder);
    if (bytes.length >= mostBytes) return null;
    // A frame that changes nothing adds its time to the one before.
    const delay = bytes.readUInt16LE(start + DELAY_AT) + Math.round(frame.ms / 10);
    bytes.writeUInt16LE(Math.min(delay, LONGEST_DELAY), start + DELAY_AT);
  }
  encoder.finish();
  return Buffer.from(bytesOf(encoder));
}
