import { execFile } from 'node:child_process';
import { cpSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packageRoot } from '../../src/platform/assets.ts';

/** Resolves with the standard output, or rejects with everything that the program printed. */
export const run = (program, args, options) =>
  new Promise((resolve, reject) => {
    execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });

/** Runs npm without the project folder that `npm test` passes down in the environment. */
export const npm = (cwd, args, env = {}) => {
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_local_prefix$/i.test(name));
  const quietly = ['--no-audit', '--no-fund', '--no-update-notifier'];
  return run('npm', [...quietly, ...args], { cwd, env: { ...Object.fromEntries(inherited), ...env } });
};

/** Copies the working tree, including uncommitted changes but not installed, built or private files. */
export function copyProject(folder) {
  const excluded = new Set(['.git', '.env', 'data', 'dist', 'node_modules', 'test-output']);
  cpSync(packageRoot, folder, {
    recursive: true,
    filter: (path) => !excluded.has(relative(packageRoot, path)),
  });
  return folder;
}

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => lstatSync(join(folder, path)).isFile())
    .sort();

/** Runs the example of docs/library.md where `booty-hunter` is installed, and returns its output lines. */
export async function runExample(folder, nodeOptions = []) {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(packageRoot, 'docs/library.md'), 'utf8'));
  writeFileSync(join(folder, 'example.mjs'), example);
  return (await run(process.execPath, [...nodeOptions, 'example.mjs'], { cwd: folder })).trim().split('\n');
}
