import { fileURLToPath } from 'node:url';

export const apps = [
  {
    name: 'booty-hunter',
    // .env and data/ are looked for here, wherever pm2 is called from.
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    // Node is the script, because pm2 would look for ts-node if it were given a .ts file.
    script: process.execPath,
    interpreter: 'none',
    args: ['--import', 'tsx', 'src/cli/main.ts', 'start'],
    env: { NODE_ENV: 'production' },
    // pm2 lets this grow to 15 s only. The bot itself keeps a crash loop within Discord's daily logins.
    exp_backoff_restart_delay: 1000,
    // A bad token, setting or database: no restart can mend it.
    stop_exit_codes: [78],
    // The bot takes at most 10 s to finish what is in flight.
    kill_timeout: 15_000,
  },
];
