import { execFile, spawn } from 'node:child_process';
import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { packageRoot } from '../../src/assets.ts';

const FROM_SOURCE = ['--import', import.meta.resolve('tsx'), join(packageRoot, 'src/cli/main.ts')];

/** Compiles the product into an empty folder, from which it starts sooner. Gives a `program` for `BotProcess`. */
export async function compileBot(folder) {
  const tsc = join(packageRoot, 'node_modules/typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '-p', packageRoot, '--noCheck', '--outDir', folder]);
  copyFileSync(join(packageRoot, 'package.json'), join(folder, 'package.json'));
  for (const name of ['assets', 'node_modules']) {
    symlinkSync(join(packageRoot, name), join(folder, name), 'junction');
  }
  return [join(folder, 'src/cli/main.js')];
}

/** The real `booty-hunter start` in a process of its own. It inherits no settings, and talks only to the stand-in. */
export class BotProcess {
  /** Standard output and error so far. */
  lines = [];
  #child;

  constructor({ standIn, folder, program = FROM_SOURCE, env = {} }) {
    const { PATH, SystemRoot } = process.env;
    const child = spawn(process.execPath, [...program, 'start'], {
      cwd: folder,
      env: { PATH, SystemRoot, ...env, DISCORD_TOKEN: 'stand-in', DISCORD_API_URL: standIn.apiUrl },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
    /** Resolves with `{ code, signal }`. */
    this.exited = new Promise((resolve) => child.once('close', (code, signal) => resolve({ code, signal })));
    /** True once it takes commands; false if it ends before that. */
    this.ready = new Promise((resolve) => {
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.lines.push(line);
          if (line.includes('/oauth2/authorize')) resolve(true);
        });
      }
      void this.exited.then(() => resolve(false));
    });
  }

  /** The log's lines of level `error` and above. */
  get errors() {
    return this.lines.filter((line) => /^\{"level":([56]0|"error"|"fatal")/.test(line));
  }

  kill(signal = 'SIGKILL') {
    this.#child.kill(signal);
    return this.exited;
  }
}
