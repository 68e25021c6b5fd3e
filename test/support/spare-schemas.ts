// A vitest `globalSetup`. It drops the PostgreSQL schemas that the tests of this run handed on to each other.
import { randomBytes } from 'node:crypto';
import pg from 'pg';

export const spareSchemaPrefix = () => process.env.TEST_SCHEMA_PREFIX;

async function dropSpareSchemas() {
  const client = new pg.Client(process.env.TEST_POSTGRES_URL);
  await client.connect();
  try {
    const { rows } = await client.query('select nspname from pg_namespace where starts_with(nspname, $1)', [
      spareSchemaPrefix(),
    ]);
    for (const { nspname } of rows) await client.query(`drop schema ${nspname} cascade`);
  } finally {
    await client.end();
  }
}

export function setup(project) {
  if (!project.isRootProject() || !process.env.TEST_POSTGRES_URL) return undefined;
  process.env.TEST_SCHEMA_PREFIX = `test_${randomBytes(4).toString('hex')}_`;
  return dropSpareSchemas;
}
