// Compiled code starts much faster than source, so the tests that start processes share one build.
// This file is also a vitest `globalSetup`.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../src/platform/assets.ts';

/** Only reserves a folder. The first test that needs the build compiles it, so other runs cost nothing. */
export function setup(project) {
  if (!project.isRootProject()) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-build-'));
  const build = join(folder, 'build');
  // Not vitest's `provide`, because the benchmarks import this file outside vitest.
  process.env.TEST_BUILD_FOLDER = build;
  project.onTestsRerun(() => rmSync(build, { recursive: true, force: true }));
  return () => rmSync(folder, { recursive: true, force: true });
}

/** Compiles the product into a folder, laid out like the installed package. */
export function compileInto(folder) {
  const tsc = join(packageRoot, 'node_modules/typescript/bin/tsc');
  const project = join(packageRoot, 'tsconfig.build.json');
  execFileSync(process.execPath, [tsc, '-p', project, '--outDir', join(folder, 'dist')], {
    encoding: 'utf8',
  });
  for (const name of ['package.json', 'ecosystem.config.js']) {
    copyFileSync(join(packageRoot, name), join(folder, name));
  }
  for (const name of ['assets', 'node_modules']) {
    symlinkSync(join(packageRoot, name), join(folder, name), 'junction');
  }
  return folder;
}

export const hasSharedBuild = () => Boolean(process.env.TEST_BUILD_FOLDER);

/** The folder of this test run's build. */
export function sharedBuild() {
  const build = process.env.TEST_BUILD_FOLDER;
  if (!build) throw new Error('test/support/compile-once.ts is not registered as a globalSetup');
  if (existsSync(build)) return build;
  // Workers that start together each compile, and the first rename wins. Nobody sees half a build or waits on a lock.
  const compiled = compileInto(mkdtempSync(`${build}-`));
  try {
    renameSync(compiled, build);
  } catch (error) {
    if (!existsSync(build)) throw error;
  }
  return build;
}
