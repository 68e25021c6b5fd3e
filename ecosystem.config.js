import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('.', import.meta.url));
const isCheckout = existsSync(join(root, 'src/cli/main.ts'));

const BIN = 'bin/booty-hunter.js';

const bot = {
  name: 'booty-hunter',
  // The folder with .env and data/. It cannot be an installed package's own folder, which each upgrade replaces.
  cwd: isCheckout ? root : process.cwd(),
  // Node is the script, so that the bot runs as under `npm start`, and not inside pm2's wrapper.
  script: process.execPath,
  interpreter: 'none',
  args: [isCheckout ? BIN : join(root, BIN), 'start'],
  env: { NODE_ENV: 'production' },
  // pm2 lets this delay grow to only 15 s, so the bot itself keeps a crash loop within Discord's daily logins.
  exp_backoff_restart_delay: 1000,
  // The exit code for a bad token, setting or database, which a restart cannot fix.
  stop_exit_codes: [78],
  // The bot takes at most 10 s to finish the work in progress.
  kill_timeout: 15_000,
};

/** Asks the bot's own settings reader which processes to run. Returns the variables to set for each. */
function readProcesses() {
  const args = isCheckout
    ? ['--import', 'tsx', 'src/app/settings/print-processes.ts']
    : [join(root, 'dist/src/app/settings/print-processes.js')];
  // The host's Node options are for the bot. A module that they preload could print, or never exit.
  const env = { ...process.env, NODE_OPTIONS: '' };
  const result = spawnSync(process.execPath, args, { cwd: bot.cwd, env, encoding: 'utf8' });
  if (result.status !== 0) throw result.error ?? new Error(`${result.stderr.trim()} See docs/settings.md.`);
  return JSON.parse(result.stdout);
}

const processes = readProcesses();

export const apps =
  processes.length === 1
    ? [bot]
    : processes.map((env, index) => ({
        ...bot,
        name: `${bot.name}-${index}`,
        // Lets "pm2 restart booty-hunter" and similar commands reach all the processes.
        namespace: bot.name,
        env: { ...bot.env, ...env },
      }));
