import { createReadStream, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { UserError } from '../../app/user-error.ts';
import { replayGif } from '../../bot/features/records/replay/pictures.ts';
import { sceneOfRequest } from '../../bot/messages/game/request-scene.ts';
import { wordsFor } from '../../bot/messages/words.ts';
import type { Look } from '../../engine/looks.ts';
import type { Parsed } from '../../engine/position-text.ts';
import { replayRequest } from '../../records/replays/replay.ts';
import { renderBoard } from '../../render/board/board.ts';
import { isSameFile, withFileErrors } from '../file-errors.ts';
import { readSingleRequest } from '../referee/read-requests.ts';
import { tooLargeToReplay } from '../referee/replay-limits.ts';
import { type PrintOptions, preparePrint } from '../sets/print.ts';

interface RenderOptions extends PrintOptions {
  readonly output: string;
}

export async function runRender(input: string | undefined, options: RenderOptions): Promise<void> {
  const { output } = options;
  const file = input === '-' ? undefined : input;
  const isPrint = extname(output).toLowerCase() === '.pdf';
  const draw = await (isPrint ? preparePrint(input, options) : readDrawing(file, options));
  await withFileErrors(`Cannot write ${output}`, () => {
    checkOutput(output, file, isPrint ? 'set' : 'request');
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, draw());
  });
  console.error(`Wrote ${output}`);
}

async function readDrawing(file: string | undefined, { output, look }: RenderOptions): Promise<() => Buffer> {
  const source = file ?? 'standard input';
  if (file === undefined && process.stdin.isTTY) {
    console.error('Paste a JSON request, then end with Ctrl+D (Windows: Ctrl+Z).');
  }
  const request = await withFileErrors(`Cannot read ${source}`, () =>
    readSingleRequest(file === undefined ? process.stdin : createReadStream(file)),
  );
  const draw = request.ok ? prepareDrawing(request.value, output, look) : request;
  if (!draw.ok) throw new UserError(`Cannot draw ${source}: ${draw.error}`);
  return draw.value;
}

/** Returns a function that draws the whole game for a GIF, or else its last position. */
function prepareDrawing(request: unknown, output: string, look: Look): Parsed<() => Buffer> {
  if (extname(output).toLowerCase() === '.gif') {
    const error = tooLargeToReplay(request);
    if (error) return { ok: false, error };
    const game = replayRequest(request);
    return game.ok ? { ok: true, value: () => replayGif(wordsFor('en', look), game.value) } : game;
  }
  const scene = sceneOfRequest(request, look);
  return scene.ok ? { ok: true, value: () => renderBoard(scene.value) } : scene;
}

function checkOutput(output: string, file: string | undefined, kind: 'set' | 'request'): void {
  if (isSameFile(output, file)) {
    throw new UserError(`Cannot write ${output}: it is the ${kind} itself. Name another file with -o.`);
  }
  if (output === '-' || !['', '.png', '.gif', '.pdf'].includes(extname(output).toLowerCase())) {
    throw new UserError(
      `Cannot write ${output}: give -o a name ending in .png for the last position, in .gif for a replay, or in .pdf for a set.`,
    );
  }
}
