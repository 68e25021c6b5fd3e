import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { importCompiled } from './test/support/compile-once.ts';

/** `npm run test:quick`: the rules, the pictures, the texts, and the main ways through the bot. */
const QUICK = [
  'test/engine/{cases,moves,pushes,refusals,setup,strips}.test.ts',
  'test/sets/parsing.test.ts',
  'test/computers/normal.test.ts',
  'test/render/reference.test.ts',
  'test/languages/catalogues.test.ts',
  'test/learn/lessons.test.ts',
  'test/jobs/*.test.ts',
  'test/store/{queries,group-commit}.test.ts',
  'test/records/{ratings,leaderboards}.test.ts',
  'test/bot/{buttons,clicks,commands,lobby,narration,pace,undo}.test.ts',
  'test/cli/settings.test.ts',
];

/** These run on SQLite like all others, and again on PostgreSQL: the queries, the races and a few whole paths. */
const ON_BOTH = [
  'test/store/{queries,match-cache}.test.ts',
  'test/alerts/{following,reminder,upgrade}.test.ts',
  'test/access/{shared-names,weekly-heist}.test.ts',
  'test/bot/{whole-matches,clicks,lobby,undo}.test.ts',
  'test/cups/{playing,faults,settings,upgrade}.test.ts',
  'test/daily/{playing,past,outages,secret}.test.ts',
  'test/finding/*.test.ts',
  'test/home/weekly-heist.test.ts',
  'test/host/{bans,bulletin,memos,report}.test.ts',
  'test/ranked/play.test.ts',
  'test/languages/upgrade.test.ts',
  'test/me/me.test.ts',
  'test/moderation/*.test.ts',
  'test/posts/{welcome,daily-post,champions}.test.ts',
  'test/faults/{clock,damaged-rows,damaged-data}.test.ts',
  'test/jobs/*.test.ts',
  'test/plans/{playing,taking-seats}.test.ts',
  'test/queue/!(pairing).test.ts',
  'test/records/!(one-outcome|ranked-simulation|ranked-screens).test.ts',
  'test/runs/!(heists).test.ts',
  'test/sets/{adding,upgrade}.test.ts',
  'test/shards/ownership.test.ts',
  'test/solo/{playing,upgrade}.test.ts',
  'test/anywhere/duel.test.ts',
  'test/boards/own-board.test.ts',
  'test/torture/*.test.ts',
];

const SLOW =
  /test\/(torture\/|phone\/|upgrade\/fixtures|bot\/(crawler|in-browser)|sets\/(playing|workshop)|shards\/processes)/;

/** A fresh checkout has no times to go by, and a slow file that starts last leaves the other cores idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (SLOW.test(moduleId) ? 0 : 1);
    // A project's files stay together, since only they can share a worker.
    return (await super.sort(files)).sort(
      (a, b) => a.project.name.localeCompare(b.project.name) || rank(a) - rank(b),
    );
  }
}

const { MAKE_FIXTURE, TEST_POSTGRES_URL } = process.env;

/** The quick tests are no project of their own in a full run, since each project starts its own workers. */
function projectsFor(mode: string) {
  if (MAKE_FIXTURE) return [{ name: 'fixture', include: ['test/upgrade/make-fixture.ts'] }];
  if (mode === 'quick') return [{ name: 'quick', include: QUICK }];
  const sqlite = { name: 'sqlite', include: ['test/**/*.test.ts'] };
  const postgres = { name: 'postgres', include: ON_BOTH, env: { TEST_DATABASE: 'postgres' } };
  return TEST_POSTGRES_URL ? [sqlite, postgres] : [sqlite];
}

const EVERY_PROJECT = {
  // Loading discord.js and drawing the sprites take seconds, so test files share them. No test changes a module.
  isolate: false,
  server: { deps: { external: [/\/test-output\/build-/] } },
  // Tests make much short-lived garbage, and a larger young generation is collected less often.
  execArgv: ['--max-semi-space-size=64'],
  // Generous, because no test measures speed and CI machines can be busy.
  testTimeout: 360_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000, interval: 10 } },
};

export default defineConfig(({ mode }) => ({
  test: {
    // Many tests wait for other processes, so one more worker than cores keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    globalSetup: ['test/postgres/notice.ts', 'test/support/compile-once.ts', 'test/support/spare-schemas.ts'],
    projects: projectsFor(mode).map((project) => ({
      plugins: [importCompiled],
      test: { ...EVERY_PROJECT, ...project },
    })),
  },
}));
