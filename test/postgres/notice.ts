const HOW = 'TEST_POSTGRES_URL names no server. See "Testing" in docs/postgresql.md.';

/** Runs before all tests. The returned function runs after them, so that the notice is printed last. */
export function setup(project) {
  if (process.env.TEST_POSTGRES_URL || !project.isRootProject()) return undefined;
  if (process.env.CI) throw new Error(`CI must run the PostgreSQL tests, but ${HOW}`);
  return () => console.warn(`Skipped the PostgreSQL tests: ${HOW}`);
}
