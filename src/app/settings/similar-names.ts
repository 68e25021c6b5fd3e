import { distance } from 'fastest-levenshtein';
import { SETTING_NAMES } from './schema.ts';

export const TOKEN = 'DISCORD_TOKEN';

/** Without the value that the host meant, the bot would lose data, give something away or open another database. */
export const CRITICAL_SETTINGS: readonly string[] = [
  TOKEN,
  'DISCORD_API_URL',
  'DATABASE_URL',
  'BACKUP_EVERY_HOURS',
  'BACKUP_KEEP_DAYS',
  'HTTPS_PROXY',
];

const TOKEN_ALIAS = /^(DISCORD(BOT|API|APP)?(TOKEN|KEY)|BOTTOKEN)$/;
/** What other programs call the same thing. */
const SYNONYMS: Record<string, RegExp> = {
  DATABASE_URL: /^(DATABASE|DB|SQLITE|POSTGRES(QL)?|PG)(UR[LI]|PATH|FILE|DSN|CONNECTIONSTRING)?$/,
  BACKUP_KEEP_DAYS: /^(?=.*BACKUP).*(KEEP|RETAIN|RETENTION)|^BACKUPS?DAYS$/,
  BACKUP_EVERY_HOURS: /^(?=.*BACKUP).*(EVERY|HOURS|INTERVAL|FREQUENCY)/,
  HTTPS_PROXY: /^(ALL|DISCORD|HTTPS?|SOCKS5?)?PROXY(URL)?$/,
};
/** Many machines set these for other programs. */
const STANDARD_VARIABLES = /^(HTTP|ALL|SOCKS)_PROXY$/i;
/** In the environment, a name that resembles a shorter setting may well belong to another program. */
const MIN_LENGTH_FOR_TYPOS = 11;

const normalise = (name: string) => name.toUpperCase().replace(/[^A-Z0-9]/g, '');

export interface Similar {
  readonly setting: string;
  /** Not a typo, so in the environment it may be another program's. */
  readonly isSynonym: boolean;
}

/** The setting that an unknown name was probably meant to be. */
export function similarSetting(name: string, source: 'file' | 'environment'): Similar | undefined {
  if (source === 'environment' && STANDARD_VARIABLES.test(name)) return undefined;
  const typed = normalise(name);
  if (TOKEN_ALIAS.test(typed) || (source === 'file' && typed === 'TOKEN'))
    return { setting: TOKEN, isSynonym: false };
  const misspelt = SETTING_NAMES.find((known) => {
    const mayHaveTypos =
      source === 'file' ||
      CRITICAL_SETTINGS.includes(known) ||
      normalise(known).length >= MIN_LENGTH_FOR_TYPOS;
    return distance(typed, normalise(known)) <= (mayHaveTypos ? 2 : 0);
  });
  const setting = misspelt ?? Object.entries(SYNONYMS).find(([, pattern]) => pattern.test(typed))?.[0];
  return setting ? { setting, isSynonym: !misspelt } : undefined;
}
