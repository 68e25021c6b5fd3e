import { createHash } from 'node:crypto';
import { cpSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { packageRoot } from '../../src/platform/assets.ts';
import { copyProject, filesIn, npm, run } from './project.ts';

// Both installs reuse the checkout's better-sqlite3 binary, which takes minutes to compile where none can be downloaded.
const SQLITE = join(packageRoot, 'node_modules/better-sqlite3');
const BINARY = 'build/Release/better_sqlite3.node';

function install(folder, args, env = {}) {
  writeFileSync(join(folder, 'package.json'), '{}');
  return npm(folder, ['install', '--prefer-offline', ...args], env);
}

export async function fromTarball(folder, scratch) {
  const checkout = copyProject(join(scratch, 'checkout'));
  symlinkSync(join(packageRoot, 'node_modules'), join(checkout, 'node_modules'), 'junction');
  await npm(checkout, ['pack']);
  await install(folder, ['--ignore-scripts', join(checkout, `booty-hunter-${manifest.version}.tgz`)]);
  cpSync(join(SQLITE, BINARY), join(folder, 'node_modules/better-sqlite3', BINARY));
}

/** --ignore-scripts would skip our `prepare`, so the binary is offered to better-sqlite3's own installer. */
export async function fromGit(folder, scratch) {
  const checkout = copyProject(join(scratch, 'checkout'));
  const author = [
    '-c',
    'user.name=Fox',
    '-c',
    'user.email=fox@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-qm', 'Release']]) {
    await run('git', args, { cwd: checkout });
  }
  const { platform, arch, versions } = process;
  const release = `v${manifest.dependencies['better-sqlite3']}-node-v${versions.modules}-${platform}-${arch}`;
  await run('tar', ['-czf', join(scratch, `better-sqlite3-${release}.tar.gz`), BINARY], { cwd: SQLITE });
  const env = { npm_config_better_sqlite3_local_prebuilds: scratch };
  writeFileSync(join(folder, '.npmrc'), 'allow-git=root\n');
  await install(folder, [`git+${pathToFileURL(checkout)}`], env);
}

export function newFolder(...parts) {
  mkdirSync(join(...parts));
  return join(...parts);
}

/** The path and checksum of every file of the package that is installed in a folder. */
export function packageChecksums(folder) {
  const installed = join(folder, 'node_modules/booty-hunter');
  const checksum = (path) =>
    createHash('sha256')
      .update(readFileSync(join(installed, path)))
      .digest('hex');
  return filesIn(installed).map((path) => `${path} ${checksum(path)}`);
}

/** When each entry under a folder last changed. A folder's time also reveals a file that was created and deleted. */
export const changeTimes = (folder) =>
  ['', ...readdirSync(folder, { recursive: true })].map((name) => {
    const path = join(folder, name);
    return `${path} ${lstatSync(path, { bigint: true }).ctimeNs}`;
  });
