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

interface GifFrame {
  readonly indices: Uint8Array;
  readonly width: number;
  readonly height: number;
  ms: number;
}

/**
 * gifenc puts every frame in the top left corner, so a patch is padded up to there with transparent pixels.
 * That is still twice as fast as omggif or the canvas's encoder, which can place a frame anywhere.
 */
function padToCorner({ indices, left, top, right, bottom }: Patch, buffer: Uint8Array): Uint8Array {
  const padded = buffer.subarray(0, right * bottom).fill(UNCHANGED);
  const width = right - left;
  for (let row = 0; row < bottom - top; row++)
    padded.set(indices.subarray(row * width, (row + 1) * width), (top + row) * right + left);
  return padded;
}

function writeFrame(encoder: Encoder, { indices, width, height, ms }: GifFrame): void {
  const first = encoder.bytesView().length === 0;
  encoder.writeFrame(indices, width, height, {
    palette: first ? COLOUR_TABLE : null,
    delay: Math.min(ms, MAX_DELAY_MS),
    transparent: !first,
    transparentIndex: UNCHANGED,
    dispose: KEEP_PREVIOUS_FRAME,
  });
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
      pending = { indices: padToCorner(patch, buffer), width: patch.right, height: patch.bottom, ms: 0 };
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
