import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'dotenv';

const root = fileURLToPath(new URL('.', import.meta.url));
const isCheckout = existsSync(join(root, 'src/cli/main.ts'));

const bot = {
  name: 'booty-hunter',
  // Holds .env and data/. An installed package's own folder will not do: each upgrade replaces it.
  cwd: isCheckout ? root : process.cwd(),
  // Node is the script, because pm2 would look for ts-node if it were given a .ts file.
  script: process.execPath,
  interpreter: 'none',
  args: isCheckout
    ? ['--import', 'tsx', 'src/cli/main.ts', 'start']
    : [join(root, 'bin/booty-hunter.js'), 'start'],
  // One thread deflates boards and one helps to collect garbage. More would crowd out the main one.
  env: {
    NODE_ENV: 'production',
    UV_THREADPOOL_SIZE: '1',
    // The host's own options come last, so they win.
    NODE_OPTIONS: `--v8-pool-size=1 ${process.env.NODE_OPTIONS ?? ''}`.trim(),
  },
  // pm2 lets this grow to 15 s only. The bot itself keeps a crash loop within Discord's daily logins.
  exp_backoff_restart_delay: 1000,
  // A bad token, setting or database: no restart can mend it.
  stop_exit_codes: [78],
  // The bot takes at most 10 s to finish what is in flight.
  kill_timeout: 15_000,
};

// pm2 cannot load the bot's own reader of settings. These few are ASCII, whatever the file's encoding.
const envFile = join(bot.cwd, '.env');
const lines = existsSync(envFile) ? readFileSync(envFile, 'latin1').replace(/[^\n\r -~]/g, '') : '';
const saved = lines.split(/[\r\n]/).flatMap((line) => Object.entries(parse(line)));
const setting = (name) =>
  (process.env[name] ?? saved.findLast(([key, value]) => key === name && value)?.[1] ?? '')
    .replace(/["']/g, '')
    .trim();

function refuse(name, why) {
  throw new Error(`${name} ${why}. See docs/shards.md.`);
}

function whole(name, least, most, usual) {
  if (setting(name) === '') return usual;
  const value = /^\d+$/.test(setting(name)) ? Number(setting(name)) : Number.NaN;
  return value >= least && value <= most
    ? value
    : refuse(name, `must be a whole number from ${least} to ${most}`);
}

function shardIds(count) {
  const ranges = (setting('SHARD_IDS') || `0-${count - 1}`).split(',').map((part) => {
    const [, first, last = first] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(part) ?? [];
    const isValid = Number(first) <= Number(last) && Number(last) < count;
    return isValid
      ? [first, last]
      : refuse('SHARD_IDS', 'must list shards below SHARD_COUNT, such as 0,1 or 0-3');
  });
  return [...Array(count).keys()].filter((id) => ranges.some(([first, last]) => id >= first && id <= last));
}

/** Deals this machine's shards out to the processes. */
function several(processes) {
  const count = whole('SHARD_COUNT', 1, 1000, 1);
  const ids = shardIds(count);
  if (processes > ids.length) {
    refuse('SHARD_PROCESSES', `is more than the shards to run, which are ${ids.length}. Raise SHARD_COUNT`);
  }
  const port = whole('METRICS_PORT', 0, 65_536 - processes, null);
  return Array.from({ length: processes }, (_, index) => ({
    ...bot,
    name: `${bot.name}-${index}`,
    // So that "pm2 restart booty-hunter" and the like still reach them all.
    namespace: bot.name,
    env: {
      ...bot.env,
      SHARD_COUNT: String(count),
      SHARD_IDS: ids.filter((_, place) => place % processes === index).join(','),
      SHARD_PROCESSES: '1',
      METRICS_PORT: port ? String(port + index) : setting('METRICS_PORT'),
    },
  }));
}

const processes = whole('SHARD_PROCESSES', 1, 1000, 1);

export const apps = processes === 1 ? [bot] : several(processes);
