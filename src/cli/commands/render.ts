import { createReadStream, fstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { UserError } from '../../app/user-error.ts';
import { replayGif } from '../../bot/features/replay/pictures.ts';
import { sceneOfRequest } from '../../bot/messages/game/request-scene.ts';
import { wordsFor } from '../../bot/messages/words.ts';
import type { Parsed } from '../../engine/position-text.ts';
import { renderBoard } from '../../render/board/board.ts';
import { replayRequest } from '../../replays/replay.ts';
import { readSingleRequest } from '../referee/read-requests.ts';
import { tooLargeToReplay } from '../referee/replay-limits.ts';

export async function runRender(input: string | undefined, { output }: { output: string }): Promise<void> {
  const file = input === '-' ? undefined : input;
  const source = file ?? 'standard input';
  if (file === undefined && process.stdin.isTTY) {
    console.error('Paste a JSON request, then end with Ctrl+D (Windows: Ctrl+Z).');
  }

  const request = await withFileErrors(`Cannot read ${source}`, () =>
    readSingleRequest(file === undefined ? process.stdin : createReadStream(file)),
  );
  const draw = request.ok ? prepareDrawing(request.value, output) : request;
  if (!draw.ok) throw new UserError(`Cannot draw ${source}: ${draw.error}`);

  await withFileErrors(`Cannot write ${output}`, () => {
    checkOutput(output, file);
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, draw.value());
  });
  console.error(`Wrote ${output}`);
}

/** Returns a function that draws the whole game for a GIF, or else its last position. */
function prepareDrawing(request: unknown, output: string): Parsed<() => Buffer> {
  if (extname(output).toLowerCase() === '.gif') {
    const error = tooLargeToReplay(request);
    if (error) return { ok: false, error };
    const game = replayRequest(request);
    return game.ok ? { ok: true, value: () => replayGif(wordsFor('en'), game.value) } : game;
  }
  const scene = sceneOfRequest(request);
  return scene.ok ? { ok: true, value: () => renderBoard(scene.value) } : scene;
}

function checkOutput(output: string, file: string | undefined): void {
  // Compares inodes, since a link, another form of the path or a shell's `<` may lead to the same file.
  const read = file === undefined ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true });
  const written = statSync(output, { bigint: true, throwIfNoEntry: false });
  if (written?.isFile() && written.dev === read.dev && written.ino === read.ino) {
    throw new UserError(`Cannot write ${output}: it is the request itself. Name another file with -o.`);
  }
  if (output === '-' || !['', '.png', '.gif'].includes(extname(output).toLowerCase())) {
    throw new UserError(
      `Cannot write ${output}: give -o a name ending in .png for the last position, or in .gif for a replay.`,
    );
  }
}

/** Turns a file system error into a `UserError` that starts with `failure`. */
async function withFileErrors<T>(failure: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw cause ? new UserError(`${failure}: ${cause}.`) : error;
  }
}
