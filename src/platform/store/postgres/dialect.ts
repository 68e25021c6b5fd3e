import {
  type ColumnDefinitionNode,
  CompiledQuery,
  type DatabaseConnection,
  DataTypeNode,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type TableMetadata,
} from 'kysely';
import type { Db, Tables } from '../schema.ts';
import { Pool } from './pool.ts';
import { LONGEST_WAIT_MS } from './silence-watchdog.ts';

/** Whatever the server's default: the store's locks rely on reading what was committed while they waited. */
export const BEGIN = 'begin isolation level read committed';
/** The server gives up too, so that a process that has vanished does not keep its matches locked. */
const LIMITS = ['statement_timeout', 'idle_in_transaction_session_timeout'].map(
  (name) => `set local ${name} = ${LONGEST_WAIT_MS}`,
);

/** Makes text sort by its bytes, as in SQLite, whatever language the database was made for. */
class Compiler extends PostgresQueryCompiler {
  protected override visitColumnDefinition(node: ColumnDefinitionNode): void {
    super.visitColumnDefinition(node);
    if (DataTypeNode.is(node.dataType) && node.dataType.dataType === 'text') this.append(' collate "C"');
  }
}

/** `changingSchema` holds the lock and the transaction, which take in more than Kysely's would. */
class Adapter extends PostgresAdapter {
  override get supportsTransactionalDdl() {
    return false;
  }
  override async acquireMigrationLock() {}
  override async releaseMigrationLock() {}
}

/** Sees only the schema in use. Kysely's would take another application's migrations for ours. */
class Introspector extends PostgresIntrospector {
  constructor(private readonly db: Kysely<unknown>) {
    super(db);
  }

  override async getTables({ withInternalKyselyTables = false } = {}): Promise<TableMetadata[]> {
    const { rows } = await sql<TableMetadata>`
      select relname as name, relkind = 'v' as "isView", json_agg(json_build_object(
        'name', attname, 'dataType', format_type(atttypid, null), 'isNullable', not attnotnull,
        'hasDefaultValue', atthasdef, 'isAutoIncrementing', attidentity <> '') order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
      where relkind in ('r', 'p', 'v')
        and relnamespace = (select oid from pg_namespace where nspname = current_schema())
      group by relname, relkind order by relname`.execute(this.db);
    return rows.filter(({ name }) => withInternalKyselyTables || !name.startsWith('kysely_migration'));
  }
}

export function connectPostgres(url: string, { patient }: { patient: boolean }): Db {
  const config = { pool: async () => new Pool(url, patient) };
  const begin = CompiledQuery.raw([BEGIN, ...(patient ? [] : LIMITS)].join('; '));
  class Driver extends PostgresDriver {
    override async beginTransaction(connection: DatabaseConnection) {
      await connection.executeQuery(begin);
    }
  }
  const dialect = new (class extends PostgresDialect {
    override createDriver = () => new Driver(config);
    override createQueryCompiler = () => new Compiler();
    override createAdapter = () => new Adapter();
    override createIntrospector = (db: Kysely<unknown>) => new Introspector(db);
  })(config);
  return new Kysely<Tables>({ dialect });
}
