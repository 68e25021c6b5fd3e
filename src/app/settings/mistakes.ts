import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { TOKEN_PATTERN } from '../secrets.ts';
import { type EnvEntry, readEnvFile } from './env-file.ts';
import { proxyUrl } from './proxy.ts';
import { SETTING_NAMES } from './schema.ts';
import type { SettingSources } from './sources.ts';

/** Something that looks like an attempt to give a setting, but does not have that effect. */
export interface Mistake {
  readonly message: string;
  /** If this setting has no value, the mistake is an error. Otherwise it is a warning. */
  readonly intendedSetting?: string;
}

const TOKEN = 'DISCORD_TOKEN';
const TOKEN_ALIAS = /^(DISCORD(BOT|API|APP)?(TOKEN|KEY)|BOTTOKEN)$/;
/** In the environment, a name that resembles a shorter setting may well belong to another program. */
const MIN_LENGTH_FOR_TYPOS = 11;
const MAX_MALFORMED_LINES_SHOWN = 5;
/** A .env that names HTTP_PROXY, say, started the bot before these settings existed, and must still start it. */
const MISSPELLING_ONLY_WARNS = /^BACKUP_|_PROXY$|^(PRIVACY|SUPPORT)_URL$/;

const normalise = (name: string) => name.toUpperCase().replace(/[^A-Z0-9]/g, '');
const containsToken = (text: string) => text.search(TOKEN_PATTERN) >= 0;

function similarSetting(name: string, source: 'file' | 'environment'): string | undefined {
  const typed = normalise(name);
  if (TOKEN_ALIAS.test(typed) || (source === 'file' && typed === 'TOKEN')) return TOKEN;
  return SETTING_NAMES.find((known) => {
    const maxTypos = source === 'file' || normalise(known).length >= MIN_LENGTH_FOR_TYPOS ? 2 : 0;
    return distance(typed, normalise(known)) <= maxTypos;
  });
}

function entryMistakes({ line, name, value, truncated }: EnvEntry, sources: SettingSources): Mistake[] {
  const where = `.env line ${line}`;
  if (!SETTING_NAMES.includes(name)) {
    const similar = similarSetting(name, 'file') ?? (containsToken(`${name} ${value}`) ? TOKEN : undefined);
    const intendedSetting = similar && MISSPELLING_ONLY_WARNS.test(similar) ? undefined : similar;
    // A longer name may be a pasted token.
    const shown = /^[\w-]{1,24}$/.test(name) ? name : 'this name';
    const hint = similar ? ` Did you mean ${similar}?` : '';
    return [{ intendedSetting, message: `${where}: ${shown} is not a setting.${hint}` }];
  }
  if (name !== TOKEN && containsToken(value)) {
    const message = `${where}: ${name} contains a token, which belongs in ${TOKEN}.`;
    return [{ intendedSetting: TOKEN, message }];
  }
  if (truncated) {
    return [{ message: `${where}: ${name} ends at the #. Quote the value if that is part of it.` }];
  }
  const last = sources.fileEntry(name);
  if (!value || !last || last.value === value) return [];
  return [{ message: `${where}: ${name} is set again on line ${last.line}, which wins.` }];
}

const fileMistakes = (sources: SettingSources): Mistake[] => [
  ...sources.file.malformedLines.slice(0, MAX_MALFORMED_LINES_SHOWN).map((line) => ({
    intendedSetting: TOKEN,
    message: `.env line ${line} is not of the form NAME=value. A token is written ${TOKEN}=your-token.`,
  })),
  ...sources.file.entries.flatMap((entry) => entryMistakes(entry, sources)),
];

const emptyOverrides = (sources: SettingSources): Mistake[] =>
  SETTING_NAMES.filter(
    (name) => sources.fileEntry(name) && name in sources.environment && !sources.isSet(name),
  ).map((name) => ({ message: `${name} is empty in the environment, which wins over .env.` }));

/** Other programs use the environment too, so a name only counts if it resembles a setting with no value. */
function misspeltVariables(sources: SettingSources): Mistake[] {
  return Object.entries(sources.environment).flatMap(([name, value]) => {
    const similar = SETTING_NAMES.includes(name) || !value ? undefined : similarSetting(name, 'environment');
    if (!similar || sources.isSet(similar)) return [];
    const message = `The environment has ${name}, which is not a setting. Did you mean ${similar}?`;
    return [{ message, intendedSetting: similar === TOKEN ? TOKEN : undefined }];
  });
}

function setsToken(path: string): boolean {
  try {
    const { entries } = readEnvFile(path);
    return entries.some(({ name, value }) => value && similarSetting(name, 'file') === TOKEN);
  } catch {
    return false;
  }
}

/** Finds files that should have been named .env. */
function misnamedFiles(sources: SettingSources): Mistake[] {
  return readdirSync(sources.folder).flatMap((name) => {
    const isTxt = /^\.?env\.txt$/i.test(name);
    const isSimilar = name !== '.env' && /^\.?env(\.example|\.local|\.env)?(\.txt)?[ .]*$/i.test(name);
    const hasMissingToken = isSimilar && !sources.isSet(TOKEN) && setsToken(join(sources.folder, name));
    if (!isTxt && !hasMissingToken) return [];
    const hint = isTxt ? ' (Windows may hide the .txt)' : '';
    const message = `"${name}" is not read. Its settings belong in a file named .env${hint}.`;
    return [{ intendedSetting: TOKEN, message }];
  });
}

/** Only a warning, since the variable may be meant for other programs. */
function unusableProxy({ values: { HTTPS_PROXY } }: SettingSources): Mistake[] {
  if (!HTTPS_PROXY || proxyUrl(HTTPS_PROXY)) return [];
  const message =
    'HTTPS_PROXY is not an http:// or https:// address, so the bot connects directly. ' +
    'Write it as http://user:password@host:port, with any @ : / ? # % in the password percent-encoded.';
  return [{ message }];
}

export const findMistakes = (sources: SettingSources): Mistake[] =>
  [emptyOverrides, fileMistakes, misspeltVariables, misnamedFiles, unusableProxy].flatMap((find) =>
    find(sources),
  );
