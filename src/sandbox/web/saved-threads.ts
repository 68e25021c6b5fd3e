import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { channelsOf, type DemoGuild } from './demo-guild.ts';
import { errorMessage } from './errors.ts';

const savedState = z.object({
  threads: z.array(z.object({ id: z.string(), name: z.string(), parentId: z.string() })),
});

function restore(demo: DemoGuild, file: string): void {
  try {
    for (const { parentId, ...thread } of savedState.parse(JSON.parse(readFileSync(file, 'utf8'))).threads) {
      const parent = channelsOf(demo).find((channel) => channel.id === parentId);
      if (parent) demo.standIn.addThread(parent, thread);
    }
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : errorMessage(cause);
    throw new Error(`The sandbox cannot read its threads from ${file}. Fix or delete it. ${reason}`, {
      cause,
    });
  }
}

function serialize(demo: DemoGuild): string {
  const threads = channelsOf(demo).flatMap(({ id, name, parentId }) =>
    parentId ? { id, name, parentId } : [],
  );
  return `${JSON.stringify({ threads }, null, 2)}\n`;
}

function writeAtomically(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, text, { flush: true });
  renameSync(`${file}.new`, file);
}

/** Restores the last run's threads, which may hold unfinished matches, and saves them after each change. */
export function persistThreads(demo: DemoGuild, file: string): void {
  if (existsSync(file)) restore(demo, file);
  let saved = serialize(demo);
  demo.standIn.subscribe(() => {
    const text = serialize(demo);
    if (text === saved) return;
    try {
      writeAtomically(file, text);
      saved = text;
    } catch (error) {
      process.emitWarning(`The sandbox cannot save its threads to ${file}: ${errorMessage(error)}`);
    }
  });
}
