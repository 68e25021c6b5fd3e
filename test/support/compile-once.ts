// The tests run the product compiled, as it is released. Through vitest's loader every use of an import is a call,
// and through tsx every thread and process is slow to start. This file is also a vitest `globalSetup`.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

// Not the product's `packageRoot`, which cannot be imported before the build exists.
const ROOT = resolve(import.meta.dirname, '../..');
const PRODUCT = ['src', 'migrations'];
/** Starting threads from source is part of what these tests check. */
const TESTS_OF_SOURCE = join(ROOT, 'test/pool');

function compile(config, folder) {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', join(ROOT, config), '--outDir', join(folder, 'dist')], {
    stdio: 'inherit',
  });
  copyFileSync(join(ROOT, 'ecosystem.config.js'), join(folder, 'ecosystem.config.js'));
}

export function setup(project) {
  if (!project.isRootProject()) return undefined;
  // Inside the checkout, so that the build finds the checkout's packages and assets.
  mkdirSync(join(ROOT, 'test-output'), { recursive: true });
  const build = mkdtempSync(join(ROOT, 'test-output/build-'));
  // Not vitest's `provide`, because the benchmarks import this file outside vitest.
  process.env.TEST_BUILD_FOLDER = build;
  const rebuild = () => compile('test/tsconfig.build.json', build);
  rebuild();
  project.onTestsRerun(rebuild);
  return () => rmSync(build, { recursive: true, force: true });
}

/** Compiles the product into a folder, laid out like the installed package. */
export function compileInto(folder) {
  compile('tsconfig.build.json', folder);
  copyFileSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  mkdirSync(join(folder, 'src/sandbox'), { recursive: true });
  for (const name of ['assets', 'src/sandbox/page', 'node_modules']) {
    symlinkSync(join(ROOT, name), join(folder, name), 'junction');
  }
  return folder;
}

export const hasSharedBuild = () => Boolean(process.env.TEST_BUILD_FOLDER);

/** The folder of this test run's build. */
export function sharedBuild() {
  const build = process.env.TEST_BUILD_FOLDER;
  if (!build) throw new Error('test/support/compile-once.ts is not registered as a globalSetup');
  return build;
}

const compiledPath = (source) => join(sharedBuild(), 'dist', relative(ROOT, source).replace(/\.ts$/, '.js'));

/** What to give a pool for a test's own worker module, whose name must end in `worker.ts`. */
export const compiledWorker = (url) => pathToFileURL(compiledPath(fileURLToPath(url)));

/** The vite plugin that turns imports of the product's source into imports of the build. */
export const importCompiled = {
  name: 'import-compiled',
  enforce: 'pre',
  resolveId(specifier, importer) {
    if (!importer || !specifier.startsWith('.') || !specifier.endsWith('.ts')) return null;
    const folder = resolve(dirname(importer));
    const isProduct = (path) => PRODUCT.includes(relative(ROOT, path).split(sep)[0]);
    if (folder === TESTS_OF_SOURCE || isProduct(folder)) return null;
    const source = resolve(folder, specifier);
    return isProduct(source) ? compiledPath(source) : null;
  },
};
