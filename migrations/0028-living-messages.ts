import { createHash } from 'node:crypto';
import type { Kysely } from 'kysely';
import { z } from 'zod';

interface Tables {
  cups: { id: string; state: string; display: string | null };
  homes: { guild_id: string; state: string };
  announcements: { id: string; sent_at: number; text_digest: string; message_id: string | null };
}

const oldCup = z.looseObject({ channelId: z.string() });
const oldDisplay = z.looseObject({
  messageId: z.string().nullable().default(null),
  oldMessageId: z.string().nullable().default(null),
  posts: z.int().default(0),
  isPosting: z.boolean().default(false),
  phase: z.string().default(''),
  deletions: z.int().default(0),
});
const oldHome = z.looseObject({
  channelId: z.string().nullable().default(null),
  standing: z
    .object({ channelId: z.string(), messageId: z.string(), digest: z.string().nullable() })
    .nullable()
    .default(null),
  standingCount: z.int().default(0),
});

/** Damaged text is left as it is, and is set aside when it is next read. */
function read<T>(schema: z.ZodType<T>, text: string): T | null {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** These messages were posted as announcements, so that table knows of a post that was under way. */
async function postUnderWay(db: Kysely<Tables>, channelId: string, key: string) {
  const id = createHash('sha256').update(`${channelId} ${key}`).digest('base64url').slice(0, 25);
  const row = await db.selectFrom('announcements').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? { at: Number(row.sent_at), text: row.text_digest, buttons: null, occasion: null } : null;
}

/** Gives the messages of cups and homes one shape. */
export async function up(db: Kysely<Tables>): Promise<void> {
  for (const { id, state, display } of await db
    .selectFrom('cups')
    .select(['id', 'state', 'display'])
    .execute()) {
    const old = display && read(oldDisplay, display);
    if (!old) continue;
    const { messageId, oldMessageId, posts, isPosting, phase, deletions, ...rest } = old;
    const cup = isPosting && read(oldCup, state);
    const message = {
      messageId,
      digest: null,
      occasion: phase || null,
      posts,
      sending: cup ? await postUnderWay(db, cup.channelId, `cup ${id} ${posts + 1}`) : null,
      deletions,
      toDelete: oldMessageId ? [oldMessageId] : [],
    };
    await db
      .updateTable('cups')
      .set({ display: JSON.stringify({ ...rest, message }) })
      .where('id', '=', id)
      .execute();
  }

  for (const { guild_id, state } of await db.selectFrom('homes').select(['guild_id', 'state']).execute()) {
    const old = read(oldHome, state);
    const channelId = old?.standing?.channelId ?? old?.channelId;
    if (!old || !channelId) continue;
    const { standing, standingCount: posts, ...rest } = old;
    const message = {
      messageId: standing?.messageId ?? null,
      digest: null,
      occasion: null,
      posts,
      sending: await postUnderWay(db, channelId, `standing ${posts + 1}`),
      deletions: 0,
      toDelete: [],
    };
    const home = JSON.stringify({ ...rest, standing: { channelId, message } });
    await db.updateTable('homes').set({ state: home }).where('guild_id', '=', guild_id).execute();
  }
}
