import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './schema.ts';

/**
 * For the queries of every click, which take longer to build than to run. `build` is called once a database, with
 * each value's name in its place, so it must pass the values on untouched and bind no others.
 */
export function compiledOnce<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const names = new Proxy({} as Values, { get: (_, name) => name });
  const byAdapter = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, values) => {
    const { adapter } = db.getExecutor();
    let compiled = byAdapter.get(adapter);
    if (!compiled) {
      compiled = build(db, names).compile();
      byAdapter.set(adapter, compiled);
    }
    const parameters = compiled.parameters.map((name) => values[name as keyof Values]);
    return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
  };
}
