import { createRequire } from 'node:module';
import { PALETTE } from '../raster/palette.ts';
import { type Frame, FramePainter, type Patch, UNCHANGED } from './frame-painter.ts';

/** The part of gifenc's encoder that is used here. The package has no types. */
interface Encoder {
  writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytesView(): Uint8Array;
}

const gifenc: { GIFEncoder(options: object): Encoder } = createRequire(import.meta.url)('gifenc');

const COLOUR_TABLE = Array.from({ length: UNCHANGED + 1 }, (_, index) =>
  [0, 1, 2].map((channel) => PALETTE[3 * index + channel] ?? 0),
);
const KEEP_PREVIOUS_FRAME = 1;
/** GIF stores a frame's delay in 16 bits, as hundredths of a second. */
const MAX_DELAY_MS = 0xffff * 10;

/** After a frame's graphic control block of 8 bytes, and the byte that opens its descriptor. */
const POSITION_OFFSET = 9;

interface GifFrame extends Patch {
  ms: number;
}

function writeFrame(encoder: Encoder, { indices, left, top, right, bottom, ms }: GifFrame): void {
  const start = encoder.bytesView().length;
  const first = start === 0;
  encoder.writeFrame(indices, right - left, bottom - top, {
    palette: first ? COLOUR_TABLE : null,
    delay: Math.min(ms, MAX_DELAY_MS),
    transparent: !first,
    transparentIndex: UNCHANGED,
    dispose: KEEP_PREVIOUS_FRAME,
  });
  if (first) return;
  // gifenc puts every frame in the top left corner, but is twice as fast as the encoders that can place one.
  const { buffer, byteOffset } = encoder.bytesView();
  const position = new DataView(buffer, byteOffset + start + POSITION_OFFSET);
  position.setUint16(0, left, true);
  position.setUint16(2, top, true);
}

/** Leaves out each frame that changes nothing, and adds its time to the one before. The pixels' memory is reused. */
function* changedFrames(frames: Iterable<Frame>): Generator<GifFrame> {
  let painter: FramePainter | undefined;
  let buffer: Uint8Array | undefined;
  let pending: GifFrame | undefined;
  for (const frame of frames) {
    painter ??= new FramePainter(frame);
    buffer ??= new Uint8Array(painter.bitmap.width * painter.bitmap.height);
    const patch = painter.show(frame);
    if (patch) {
      if (pending) yield pending;
      buffer.set(patch.indices);
      pending = { ...patch, indices: buffer.subarray(0, patch.indices.length), ms: 0 };
    }
    if (pending) pending.ms += frame.ms;
  }
  if (pending) yield pending;
}

/** A looping GIF in which each frame holds only what changed, or null as soon as it outgrows `maxBytes`. */
export function toGif(frames: Iterable<Frame>, maxBytes: number): Buffer | null {
  const encoder = gifenc.GIFEncoder({ initialCapacity: 1 << 22 });
  for (const frame of changedFrames(frames)) {
    writeFrame(encoder, frame);
    if (encoder.bytesView().length >= maxBytes) return null;
  }
  encoder.finish();
  return Buffer.from(encoder.bytesView());
}
