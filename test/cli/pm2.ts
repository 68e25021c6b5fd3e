import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { packageRoot } from '../../src/platform/assets.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const PM2 = join(packageRoot, 'node_modules/pm2/bin/pm2');

/** The real pm2, with a daemon of its own that ends with the test. */
export function privatePm2(cwd, env) {
  const home = scratchFolder();
  // With this file, pm2 does not ask its makers' server for the latest version.
  writeFileSync(join(home, 'touch'), '');
  const options = { cwd, env: { ...env, PM2_HOME: home } };
  const run = (...args) => promisify(execFile)(process.execPath, [PM2, ...args], options);
  onTestFinished(() => run('kill'));
  return {
    run,
    apps: async () => JSON.parse((await run('jlist')).stdout),
    /** A file in pm2's folder, such as logs/booty-hunter-out.log. It is empty until pm2 creates it. */
    read: (file) => (existsSync(join(home, file)) ? readFileSync(join(home, file), 'utf8') : ''),
  };
}
