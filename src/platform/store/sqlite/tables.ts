import type Database from 'better-sqlite3';

export interface SourceTable {
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: number;
}

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** Every table except SQLite's and Kysely's own, each listed after the tables that its foreign keys refer to. */
export function tablesOf(database: Database.Database): SourceTable[] {
  const list = (sql: string, ...values: string[]) =>
    database
      .prepare(sql)
      .pluck()
      .all(...values) as string[];
  const seen = new Set<string>();
  const withReferencedTables = (name: string): string[] => {
    if (seen.has(name)) return [];
    seen.add(name);
    return [
      ...list('select "table" from pragma_foreign_key_list(?)', name).flatMap(withReferencedTables),
      name,
    ];
  };
  return list("select name from sqlite_master where type = 'table' order by name")
    .filter((name) => !/^(sqlite_|kysely_migration)/.test(name))
    .flatMap(withReferencedTables)
    .map((name) => ({
      name,
      columns: list('select name from pragma_table_info(?)', name),
      rows: Number(list(`select count(*) from ${quoted(name)}`)[0]),
    }));
}

/** A table's rows as lists of values, never more than `size` of them in memory. */
export function* batchesOf(database: Database.Database, { name, columns }: SourceTable, size: number) {
  const all = database.prepare<[], unknown[]>(`select ${columns.map(quoted)} from ${quoted(name)}`).raw();
  const batch: unknown[][] = [];
  for (const row of all.iterate()) if (batch.push(row) === size) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
