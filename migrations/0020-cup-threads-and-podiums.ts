import type { Kysely } from 'kysely';
import { z } from 'zod';

interface Tables {
  cups: { id: string; state: string };
  cup_entrants: { cup_id: string; user_id: string; place: number | null };
}

const oldCup = z.object({
  status: z.string(),
  callOffReason: z.string().nullable(),
  rounds: z.array(
    z.object({
      isFinal: z.boolean(),
      tables: z.array(
        z.object({
          result: z.object({ by: z.string(), scores: z.array(z.object({ missed: z.boolean() })) }).nullable(),
        }),
      ),
    }),
  ),
});

/** Undefined for damaged text, which stays as it is for `doctor` to report. */
function parsed(state: string): object | undefined {
  try {
    return JSON.parse(state);
  } catch {
    return undefined;
  }
}

/** A final that everybody missed used to leave the title to the standings. */
function wonBy({ rounds }: z.infer<typeof oldCup>): string {
  const last = rounds.at(-1);
  const result = last?.isFinal ? last.tables[0]?.result : null;
  if (!result) return 'no-final';
  return result.scores.every(({ missed }) => missed) ? 'unplayed' : result.by;
}

/** Gives each finished cup the places that were announced for it, which used to be worked out on every reading. */
export async function up(db: Kysely<Tables>): Promise<void> {
  await db.schema.alterTable('cup_threads').addColumn('line_id', 'text').execute();

  for (const { id } of await db.selectFrom('cups').select('id').execute()) {
    const { state } = await db
      .selectFrom('cups')
      .select('state')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const whole = parsed(state);
    const cup = oldCup.safeParse(whole).data;
    if (!cup) continue;
    const places = await db
      .selectFrom('cup_entrants')
      .select(['user_id as userId', 'place'])
      .where('cup_id', '=', id)
      .where('place', 'is not', null)
      .orderBy('place')
      .execute();
    const changes = {
      podium: cup.status === 'finished' ? { wonBy: wonBy(cup), places } : null,
      callOffReason:
        cup.callOffReason === 'too-few' && cup.rounds.length > 0 ? 'no-rival' : cup.callOffReason,
    };
    await db
      .updateTable('cups')
      .set({ state: JSON.stringify({ ...whole, ...changes }) })
      .where('id', '=', id)
      .execute();
  }
}
