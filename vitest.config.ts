import { defineConfig } from 'vitest/config';

/** These run on SQLite like all others, and then again on PostgreSQL. */
const ON_BOTH = [
  'test/store/{queries,recent-matches}.test.ts',
  'test/bot/{whole-matches,clicks,lobby,undo}.test.ts',
  'test/daily/playing.test.ts',
  'test/records/*.test.ts',
  'test/runs/*.test.ts',
  'test/shards/owning.test.ts',
  'test/torture/*.test.ts',
];

const { MAKE_FIXTURE, TEST_POSTGRES_URL } = process.env;

const postgres = {
  name: 'postgres',
  include: ON_BOTH,
  env: { TEST_DATABASE: 'postgres' },
};

export default defineConfig({
  test: {
    // Generous, because no test measures speed and CI machines can be busy.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    globalSetup: 'test/postgres/notice.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: [MAKE_FIXTURE ? 'test/upgrade/make-fixture.ts' : 'test/**/*.test.ts'],
        },
      },
      ...(TEST_POSTGRES_URL && !MAKE_FIXTURE ? [{ extends: true as const, test: postgres }] : []),
    ],
  },
});
