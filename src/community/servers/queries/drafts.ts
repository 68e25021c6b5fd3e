import type { Db, Tables } from '../../../platform/store/schema.ts';

declare module '../../../platform/store/schema.ts' {
  interface Tables {
    /** `state` is JSON, whose shape depends on `kind`. `number` orders a server's drafts of one kind. */
    drafts: { guild_id: string; id: string; kind: string; number: number; state: string };
  }
}

type Draft = Omit<Tables['drafts'], 'number'>;

/** Replaces any draft with that id, and keeps only the server's latest `kept` of that kind. */
export async function writeDraft(db: Db, draft: Draft, kept: number): Promise<void> {
  const { guild_id, kind, id } = draft;
  const { last } = await db
    .selectFrom('drafts')
    .select(db.fn.max<number | null>('number').as('last'))
    .where('guild_id', '=', guild_id)
    .where('kind', '=', kind)
    .where('id', '!=', id)
    .executeTakeFirstOrThrow();
  const row = { ...draft, number: (last ?? 0) + 1 };
  await db
    .insertInto('drafts')
    .values(row)
    .onConflict((conflict) => conflict.columns(['guild_id', 'id']).doUpdateSet(row))
    .execute();
  await db
    .deleteFrom('drafts')
    .where('guild_id', '=', guild_id)
    .where('kind', '=', kind)
    .where('number', '<=', row.number - kept)
    .execute();
}

export async function readDraft(
  db: Db,
  serverId: string,
  kind: string,
  id: string,
): Promise<string | undefined> {
  const query = db
    .selectFrom('drafts')
    .select('state')
    .where('guild_id', '=', serverId)
    .where('kind', '=', kind);
  return (await query.where('id', '=', id).executeTakeFirst())?.state;
}

export async function deleteDraft(db: Db, serverId: string, id: string): Promise<void> {
  await db.deleteFrom('drafts').where('guild_id', '=', serverId).where('id', '=', id).execute();
}
