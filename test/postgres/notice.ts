const HOW = 'TEST_POSTGRES_URL names no server. See "Testing" in docs/postgresql.md.';

/** Runs before all tests. What it gives back runs after them, where the notice is seen. */
export function setup(project) {
  if (process.env.TEST_POSTGRES_URL || !project.isRootProject()) return undefined;
  if (process.env.CI) throw new Error(`CI must run the PostgreSQL tests, but ${HOW}`);
  return () => console.warn(`Skipped the PostgreSQL tests: ${HOW}`);
}
