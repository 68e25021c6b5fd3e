import type { Kysely } from 'kysely';
import { z } from 'zod';

interface Tables {
  matches: { id: string; open_id: string | null; state: string };
  boards: { match_id: string; language: string | null };
}

const oldState = z.object({ options: z.object({ language: z.string() }) });

/** Damaged text is left as it is, and is set aside when it is next read. */
function languageOf(state: string): string | null {
  try {
    return oldState.parse(JSON.parse(state)).options.language;
  } catch {
    return null;
  }
}

/** An open match that had a language of its own hands it to its boards. */
export async function up(db: Kysely<Tables>): Promise<void> {
  const open = await db
    .selectFrom('matches')
    .select(['id', 'state'])
    .where('open_id', 'is not', null)
    .execute();
  for (const { id, state } of open) {
    const language = languageOf(state);
    if (language === null) continue;
    await db
      .updateTable('boards')
      .set({ language })
      .where('match_id', '=', id)
      .where('language', 'is', null)
      .execute();
  }
}
