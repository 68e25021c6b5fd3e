export const rowsOf = ({ store }, table) => store.read((db) => db.selectFrom(table).selectAll().execute());

/** How many rows each table has, apart from the heartbeat's. */
export function rowCounts(store) {
  return store.read(async (db) => {
    const counts = {};
    for (const { name } of await db.introspection.getTables()) {
      const { count } = await db.selectFrom(name).select(db.fn.countAll().as('count')).executeTakeFirst();
      if (name !== 'uptime') counts[name] = count;
    }
    return counts;
  });
}
