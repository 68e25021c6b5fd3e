import { z } from 'zod';
import { isPostgres, isValidPostgresUrl, POSTGRES_URL_ADVICE } from '../../platform/store/address.ts';
import { MAX_SHARDS, shardConflict, shardIds, sqliteConflict } from './shards.ts';

export const MAX_PORT = 65_535;

export function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}, in digits only`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

/** A Windows shell and Docker's env files leave quotes in a value, and word processors make them curly. */
export const unquote = (value: string): string =>
  value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .trim();

const token = z
  .string()
  .transform((value) => unquote(value.replace(/^Bot\s+/i, '')))
  .refine(
    (value) => /^[!-~]+$/.test(value) && !/["'`<>,;$]/.test(value),
    'contains a space, a quote or another character that no token has. Paste the token alone',
  );

const apiUrl = z
  .string()
  .transform((value) => value.replace(/\/+$/, ''))
  .refine(
    (value) => /^https?:\/\/[^\s@?#]+\/api$/.test(value) && URL.canParse(value),
    'must be an http:// or https:// address that ends in /api and contains no password',
  );

/** At Discord, or at a stand-in on this machine. */
const WEBHOOK =
  /^(?<origin>https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com|https?:\/\/(?:127\.0\.0\.1|localhost):\d+)\/api(?:\/v\d+)?(?<path>\/webhooks\/\d+\/[\w-]+)\/?(?<thread>\?thread_id=\d+)?$/;

/** It goes on a link button, whose address Discord limits to 512 characters. */
const webPage = z
  .string()
  .transform(unquote)
  .refine(
    (value) => /^https?:\/\/[^\s/.]+\.\S+$/.test(value) && URL.canParse(value) && value.length <= 512,
    'must be the http:// or https:// address of a public page, of at most 512 characters',
  )
  .refine(
    (value) => !/^https?:\/\/[^/]*@/.test(value),
    'is shown to every player, so it must hold no password',
  )
  .refine(
    (value) => !/\/api(\/v\d+)?\/webhooks\/\d+\//.test(value),
    "is shown to every player, and a webhook's URL is a secret. It belongs in ALERT_WEBHOOK_URL",
  );

const webhook = z
  .string()
  .transform(unquote)
  .refine(
    (value) => WEBHOOK.test(value) && URL.canParse(value),
    'must be what Copy Webhook URL gives in Discord: https://discord.com/api/webhooks/ID/TOKEN',
  )
  .transform((value) => value.replace(WEBHOOK, '$<origin>/api/v10$<path>$<thread>'));

export const DEFAULT_DATABASE = 'data/booty-hunter.db';

/** Such as postgres//…, user:password@host, host:5432/name or host=…, which would each become a new SQLite file. */
const MISTYPED_POSTGRES = /^postgres(ql)?;?\/\/|^[^\\/:]{2,}:|^(host|server|dbname|user)=/i;

const database = z
  .string()
  .refine((value) => !isPostgres(value) || isValidPostgresUrl(value), {
    error: POSTGRES_URL_ADVICE,
    abort: true,
  })
  .refine(
    (value) => isPostgres(value) || !/:\/\/|^(file|sqlite3?):|^:memory:$|^~|[\\/]$|^["'`]/i.test(value),
    {
      error:
        'must be the plain path of a file, such as data/booty-hunter.db, or a postgres:// URL: no other URL, ~, folder or unclosed quote',
      abort: true,
    },
  )
  .refine(
    (value) => isPostgres(value) || !MISTYPED_POSTGRES.test(value),
    `is not the path of a file, and as a PostgreSQL address it ${POSTGRES_URL_ADVICE}`,
  )
  .refine(
    (value) => !/^\$|\$\{|^%\w+%/.test(value),
    'names a variable, which is not filled in. Write the value out',
  )
  .refine(
    (value) => !/^[=“‘]|["'`”’;,]$|\s(;|\/\/)/.test(value),
    'has a stray =, quote, comma, semicolon or //, which would name another database. A comment starts with #',
  )
  .refine(
    (value) => !/\p{Cc}/u.test(value),
    'contains a line break, as \\n and \\r become inside double quotes. Use single quotes or forward slashes',
  )
  .refine(
    (value) => !value.includes('\ufffd'),
    'contains a character that cannot be read. Save .env as UTF-8',
  );

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** Validates each setting alone. No message repeats a value, since a token may have been pasted anywhere. */
export const settingFields = z.object({
  DISCORD_TOKEN: token.optional(),
  DISCORD_API_URL: apiUrl.optional(),
  DATABASE_URL: database.default(DEFAULT_DATABASE),
  PRIVACY_URL: webPage.optional(),
  SUPPORT_URL: webPage.optional(),
  ALERT_WEBHOOK_URL: webhook.optional(),
  BACKUP_EVERY_HOURS: wholeNumber(0, 24 * 365).default(24),
  BACKUP_KEEP_DAYS: wholeNumber(1, 36_500).default(14),
  HTTPS_PROXY: z.string().optional(),
  NO_PROXY: z.string().optional(),
  COMPUTER_DELAY_MS: wholeNumber(0, 60_000).default(1200),
  MAX_MATCHES_PER_PERSON: wholeNumber(1, 1_000_000).default(60),
  MAX_MATCHES_PER_SERVER: wholeNumber(1, 1_000_000).default(1000),
  SHARD_COUNT: wholeNumber(1, MAX_SHARDS).default(1),
  SHARD_IDS: shardIds.optional(),
  SHARD_PROCESSES: wholeNumber(1, MAX_SHARDS).default(1),
  SANDBOX_PORT: wholeNumber(0, MAX_PORT).optional(),
  METRICS_PORT: wholeNumber(0, MAX_PORT).optional(),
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

export const settingsSchema = settingFields.superRefine((settings, context) => {
  if (context.issues.length > 0) return;
  const conflict =
    shardConflict(settings) ?? (isPostgres(settings.DATABASE_URL) ? null : sqliteConflict(settings));
  if (conflict) context.addIssue({ code: 'custom', ...conflict });
});

export type Settings = z.infer<typeof settingsSchema>;

export const SETTING_NAMES: readonly string[] = Object.keys(settingsSchema.shape);
