import { type Selectable, sql } from 'kysely';
import type { Db, Tables } from '../schema.ts';

const ROWS_A_READ = 500;

/** Every row of a table, a page at a time. `key` is its primary key. */
export async function* rowsOf<Table extends keyof Tables>(
  db: Db,
  table: Table,
  key: readonly (keyof Tables[Table] & string)[],
): AsyncGenerator<Selectable<Tables[Table]>> {
  const columns = sql.join(key.map((column) => sql.id(column)));
  for (let after = sql`1 = 1`; ; ) {
    const page = sql<Selectable<Tables[Table]>>`
      select * from ${sql.id(table)} where ${after} order by ${columns} limit ${ROWS_A_READ}`;
    const { rows } = await page.execute(db);
    yield* rows;
    const last: Record<string, unknown> | undefined = rows[ROWS_A_READ - 1];
    if (!last) return;
    after = sql`(${columns}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}
