import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { Message } from '../model.ts';
import { BOT } from '../world/records.ts';

const id = z.string().regex(/^\d{1,20}$/);

const message = z
  .looseObject({
    id,
    channelId: id,
    content: z.string(),
    createdAt: z.number(),
    components: z.array(z.looseObject({})),
    attachments: z.array(z.looseObject({ id })),
  })
  .transform((checked) => checked as unknown as Message);

const savedState = z.object({
  clockAheadMs: z.number().min(0),
  /** Those that the bot has been added to. */
  guilds: z.array(z.object({ joinedAt: z.number(), locale: z.string() })),
  forbiddenChannelIds: z.array(id),
  threads: z.array(
    z.object({
      id,
      name: z.string(),
      parentId: id,
      ownerId: id,
      archived: z.boolean(),
      locked: z.boolean(),
    }),
  ),
  messages: z.array(z.object({ message, base64Files: z.record(id, z.string()) })),
});

/** What Discord would remember while the bot is down. */
export type SavedState = z.infer<typeof savedState>;

const NEW_STATE: SavedState = {
  clockAheadMs: 0,
  guilds: [],
  forbiddenChannelIds: [],
  threads: [],
  messages: [],
};

/** The first releases had one guild, and saved only its threads. */
const threadsOnly = z.strictObject({ threads: z.array(z.looseObject({})) });

/** Converts the file of those releases. The sandbox saves the result as soon as it has started. */
function upgraded(json: unknown, now: number): unknown {
  const old = threadsOnly.safeParse(json).data;
  if (!old) return json;
  return {
    ...NEW_STATE,
    guilds: [{ joinedAt: now, locale: 'en-US' }],
    threads: old.threads.map((thread) => ({ ...thread, ownerId: BOT.id, archived: false, locked: false })),
  };
}

export function readState(file: string, now: number): SavedState {
  if (!existsSync(file)) return NEW_STATE;
  try {
    return savedState.parse(upgraded(JSON.parse(readFileSync(file, 'utf8')), now));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new Error(`The sandbox cannot read its state from ${file}. Fix or delete it. ${reason}`, { cause });
  }
}

/** Returns a function that writes a state to `file`, unless it is the one that was written last. */
export function stateWriter(file: string): (state: SavedState) => void {
  let written = '';
  return (state) => {
    const text = `${JSON.stringify(state, null, 2)}\n`;
    if (text === written) return;
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.new`, text, { flush: true });
      renameSync(`${file}.new`, file);
      written = text;
    } catch (error) {
      process.emitWarning(`The sandbox cannot save its state to ${file}: ${(error as Error).message}`);
    }
  };
}
