import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './schema.ts';
import { databaseOf } from './transaction.ts';

/**
 * For the queries of every click, which take Kysely longer to build than SQLite to run. `build` is called once for
 * each set of names in `values`, with placeholders, so it must only pass the values on and never look at them.
 */
export function compiledOnce<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<QueryResult<Row>> {
  const byDatabase = new WeakMap<Db, Map<string, CompiledQuery<Row>>>();

  function compiled(db: Db, names: readonly string[]): CompiledQuery<Row> {
    const byNames = byDatabase.get(db) ?? new Map<string, CompiledQuery<Row>>();
    const key = names.join();
    let query = byNames.get(key);
    if (!query) {
      query = build(db, Object.fromEntries(names.map((name) => [name, Symbol(name)])) as Values).compile();
      byDatabase.set(db, byNames.set(key, query));
    }
    return query;
  }

  return (db, values) => {
    const named = (name?: string) => values[name as keyof Values];
    // Kysely leaves a column that is undefined out of an update.
    const names = Object.keys(values).filter((name) => named(name) !== undefined);
    const query = compiled(databaseOf(db), names);
    const parameters = query.parameters.map((part) =>
      typeof part === 'symbol' ? named(part.description) : part,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
