// `npm run bench` runs the benchmarks one after another; `npm run bench -- load --seconds 60` runs one, with its options.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';

const BY_DEFAULT = [
  'engine',
  'board',
  'click',
  'replay',
  'board-memory',
  'commit',
  'votes',
  'thinking',
  'longest-decision',
  'waits',
  'leaderboards',
  'daily',
  'startup',
  'load',
];
/** These take long, so they run only when named. */
const ON_REQUEST = [
  'strength',
  'rated',
  'match-length',
  'heists',
  'crowd',
  'laid-pushes',
  'forget',
  'queue',
  'ranked-rating',
  'ranked-leaderboard',
  'homes',
  'cups',
  'cup-length',
  'chances',
  'ladder',
  'review',
  'advice',
  'key-decision',
  'reasons',
];

const [name, ...options] = process.argv.slice(2);
if (name && ![...BY_DEFAULT, ...ON_REQUEST].includes(name)) {
  console.error(`No benchmark is called "${name}". There are: ${[...BY_DEFAULT, ...ON_REQUEST].join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
const failed = (name ? [name] : BY_DEFAULT).filter((bench) => {
  console.log(`\n== ${bench}`);
  const program = ['--import', 'tsx', join(import.meta.dirname, `${bench}.ts`), ...options];
  return spawnSync(process.execPath, program, { stdio: 'inherit' }).status !== 0;
});
if (failed.length > 0) {
  console.error(`\nMissed a target: ${failed.join(', ')}`);
  process.exitCode = 1;
}
