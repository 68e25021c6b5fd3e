import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { messageOf } from './http.ts';
import { channelsOf, type Scene } from './scene.ts';

const savedState = z.object({
  threads: z.array(z.object({ id: z.string(), name: z.string(), parentId: z.string() })),
});

function restore(scene: Scene, file: string): void {
  try {
    for (const { parentId, ...thread } of savedState.parse(JSON.parse(readFileSync(file, 'utf8'))).threads) {
      const parent = channelsOf(scene).find((channel) => channel.id === parentId);
      if (parent) scene.standIn.addThread(parent, thread);
    }
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : messageOf(cause);
    throw new Error(`The sandbox cannot read its threads from ${file}. Mend or delete it. ${why}`, { cause });
  }
}

function serialize(scene: Scene): string {
  const threads = channelsOf(scene).flatMap(({ id, name, parentId }) =>
    parentId ? { id, name, parentId } : [],
  );
  return `${JSON.stringify({ threads }, null, 2)}\n`;
}

function writeWhole(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, text, { flush: true });
  renameSync(`${file}.new`, file);
}

/** Brings back the last run's threads, in which matches may be waiting, and saves each change to them. */
export function keepThreads(scene: Scene, file: string): void {
  if (existsSync(file)) restore(scene, file);
  let saved = serialize(scene);
  scene.standIn.subscribe(() => {
    const text = serialize(scene);
    if (text === saved) return;
    try {
      writeWhole(file, text);
      saved = text;
    } catch (error) {
      process.emitWarning(`The sandbox cannot save its threads to ${file}: ${messageOf(error)}`);
    }
  });
}
