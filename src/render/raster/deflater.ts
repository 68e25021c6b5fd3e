import { constants, createDeflate, type Deflate } from 'node:zlib';

/** Output that runs over the end of a chunk takes a second trip to the thread pool, so a chunk holds any board. */
export const CHUNK_BYTES = 128 * 1024;

/**
 * Deflates one input after another in Node's thread pool. `zlib.deflate` makes a stream for each, whose memory only
 * a full garbage collection frees, and ends it with a second trip, behind every other picture.
 */
export class Deflater {
  readonly #stream: Deflate;
  readonly #pieces: Buffer[] = [];

  constructor(level: number) {
    this.#stream = createDeflate({ level, flush: constants.Z_FINISH, chunkSize: CHUNK_BYTES });
    this.#stream.on('data', (piece) => this.#pieces.push(piece));
  }

  /** One call at a time, and each overwrites the last one's output. A deflater that has failed is of no more use. */
  deflate(input: Uint8Array): Promise<Buffer[]> {
    const stream = this.#stream;
    // Node has no public way to reuse a chunk, and spent ones pile up until a full collection. Only speed depends on this.
    Object.assign(stream, { _outOffset: 0 });
    return new Promise((resolve, reject) => {
      stream.once('error', reject).write(input, (error) => {
        if (error) return reject(error);
        stream.off('error', reject).reset();
        resolve(this.#pieces.splice(0));
      });
    });
  }
}
