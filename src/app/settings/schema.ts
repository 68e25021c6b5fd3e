import { z } from 'zod';
import { isPostgres, isSoundUrl, POSTGRES_URL_ADVICE } from '../../store/address.ts';
import { MOST_SHARDS, shardConflict, shardIds } from './shards.ts';

function whole(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}, in digits only`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(least, error).max(most, error));
}

/** Quotes survive in a Windows shell and in Docker's env files, and word processors curl them. */
export const unquoted = (value: string): string =>
  value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .trim();

const token = z
  .string()
  .transform((value) => unquoted(value.replace(/^Bot\s+/i, '')))
  .refine(
    (value) => /^[!-~]+$/.test(value) && !/["'`<>,;$]/.test(value),
    'holds a space, a quote or another character that no token has. Paste the token alone',
  );

const apiUrl = z
  .string()
  .transform((value) => value.replace(/\/+$/, ''))
  .refine(
    (value) => /^https?:\/\/[^\s@?#]+\/api$/.test(value) && URL.canParse(value),
    'must be an http:// or https:// address that ends in /api and holds no password',
  );

export const DEFAULT_DATABASE = 'data/booty-hunter.db';

const database = z
  .string()
  .refine((value) => !isPostgres(value) || isSoundUrl(value), { error: POSTGRES_URL_ADVICE, abort: true })
  .refine(
    (value) => isPostgres(value) || !/:\/\/|^(file|sqlite3?):|^:memory:$|^~|[\\/]$|^["'`]/i.test(value),
    'must be the plain path of a file, such as data/booty-hunter.db, or a postgres:// URL: no other URL, ~, folder or open quote',
  )
  .refine(
    (value) => !/\p{Cc}/u.test(value),
    'holds a line break, as \\n and \\r become inside double quotes. Use single quotes or forward slashes',
  )
  .refine((value) => !value.includes('\ufffd'), 'holds a letter that cannot be read. Save .env as UTF-8');

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** No message here repeats a value, since a token may have been pasted anywhere. */
const eachSetting = z.object({
  DISCORD_TOKEN: token.optional(),
  DISCORD_API_URL: apiUrl.optional(),
  DATABASE_URL: database.default(DEFAULT_DATABASE),
  COMPUTER_DELAY_MS: whole(0, 60_000).default(1200),
  MAX_MATCHES_PER_PERSON: whole(1, 1_000_000).default(60),
  MAX_MATCHES_PER_SERVER: whole(1, 1_000_000).default(1000),
  SHARD_COUNT: whole(1, MOST_SHARDS).default(1),
  SHARD_IDS: shardIds.optional(),
  SHARD_PROCESSES: whole(1, MOST_SHARDS).default(1),
  SANDBOX_PORT: whole(0, 65_535).optional(),
  METRICS_PORT: whole(0, 65_535).optional(),
  METRICS_HOST: z
    .union([z.ipv4(), z.ipv6(), z.literal('localhost')], 'must be an IP address, such as 0.0.0.0')
    .default('127.0.0.1'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .optional(),
  NODE_ENV: z.string().toLowerCase().optional(),
});

export const settingsSchema = eachSetting.superRefine((settings, context) => {
  if (context.issues.length > 0) return;
  const conflict = shardConflict(settings, isPostgres(settings.DATABASE_URL));
  if (conflict) context.addIssue({ code: 'custom', path: [conflict[0]], message: conflict[1] });
});

export type Settings = z.infer<typeof settingsSchema>;

export const SETTING_NAMES: readonly string[] = Object.keys(settingsSchema.shape);
