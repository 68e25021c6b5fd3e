import { config } from 'dotenv';
import { z } from 'zod';
import { EXIT_MISCONFIGURED, UserError } from './user-error.ts';

const whole = (fallback: number, least = 0) => z.coerce.number().int().min(least).default(fallback);

const schema = z.object({
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_API_URL: z.url().optional(),
  DATABASE_URL: z.string().default('data/booty-hunter.db'),
  COMPUTER_DELAY_MS: whole(1200),
  MAX_MATCHES_PER_PERSON: whole(60, 1),
  MAX_MATCHES_PER_SERVER: whole(1000, 1),
  SANDBOX_PORT: z.coerce.number().int().min(0).max(65535).optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  NODE_ENV: z.string().optional(),
});

export type Settings = z.infer<typeof schema>;

export function loadSettings(): Settings {
  config({ quiet: true });
  const parsed = schema.safeParse(
    Object.fromEntries(Object.entries(process.env).filter(([, value]) => value)),
  );
  if (!parsed.success) throw new UserError(z.prettifyError(parsed.error), EXIT_MISCONFIGURED);
  return parsed.data;
}
