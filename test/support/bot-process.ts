import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot } from '../../src/platform/assets.ts';
import { compileInto, hasSharedBuild, sharedBuild } from './compile-once.ts';

const FROM_SOURCE = ['--import', import.meta.resolve('tsx'), join(packageRoot, 'src/cli/main.ts')];
const COMPILED_MAIN = 'dist/src/cli/main.js';

/** Node's arguments for running `booty-hunter`: from the shared build in a test run, and otherwise from source. */
export const botProgram = () => (hasSharedBuild() ? [join(sharedBuild(), COMPILED_MAIN)] : FROM_SOURCE);

/** Like `botProgram`, but outside a test run it compiles the product into the given empty folder. */
export async function compileBot(folder) {
  return hasSharedBuild() ? botProgram() : [join(compileInto(folder), COMPILED_MAIN)];
}

/** The real `booty-hunter start` in a process of its own. It inherits no settings, and talks only to the stand-in. */
export class BotProcess {
  /** Standard output and error so far. */
  lines = [];
  #child;

  constructor({ standIn, folder, program = botProgram(), env = {} }) {
    const { PATH, SystemRoot } = process.env;
    const child = spawn(process.execPath, [...program, 'start'], {
      cwd: folder,
      env: { PATH, SystemRoot, ...env, DISCORD_TOKEN: 'stand-in', DISCORD_API_URL: standIn.apiUrl },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
    /** Resolves with `{ code, signal }`. */
    this.exited = new Promise((resolve) => child.once('close', (code, signal) => resolve({ code, signal })));
    /** Resolves with true once it accepts commands, or with false if it exits before that. */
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
