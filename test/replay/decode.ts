import { GifReader } from 'omggif';

/** Each frame as a viewer sees it, by omggif, which shares no code with the encoder. `rgba` is reused. */
export function* framesIn(gif) {
  const reader = new GifReader(gif);
  const rgba = Buffer.alloc(reader.width * reader.height * 4);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, rgba);
    yield { ...reader.frameInfo(frame), rgba };
  }
}

export const frameCount = (gif) => new GifReader(gif).numFrames();
