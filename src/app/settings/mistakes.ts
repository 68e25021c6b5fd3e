import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { TOKEN_SHAPE } from '../secrets.ts';
import { type EnvEntry, type EnvFile, readEnvFile } from './env-file.ts';
import { SETTING_NAMES } from './schema.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Something that looks like an attempt at a setting and sets nothing. */
export interface Slip {
  readonly message: string;
  /** The setting that the bot must not go on without, given this slip. */
  readonly meant?: string;
}

const TOKEN = 'DISCORD_TOKEN';
const TOKEN_ALIAS = /^(DISCORD(BOT|API|APP)?(TOKEN|KEY)|BOTTOKEN)$/;
/** Shorter names are too close to those of other programs for a guess. */
const GUESSABLE_LENGTH = 11;

const letters = (name: string) => name.toUpperCase().replace(/[^A-Z0-9]/g, '');
const holdsToken = (text: string) => text.search(TOKEN_SHAPE) >= 0;

function nearest(name: string, inFile: boolean): string | undefined {
  const typed = letters(name);
  if (TOKEN_ALIAS.test(typed) || (inFile && typed === 'TOKEN')) return TOKEN;
  return SETTING_NAMES.find((known) => {
    const allowed = inFile || letters(known).length >= GUESSABLE_LENGTH ? 2 : 0;
    return distance(typed, letters(known)) <= allowed;
  });
}

function entrySlip({ line, name, value, cutShort }: EnvEntry, all: readonly EnvEntry[]): Slip[] {
  const where = `.env line ${line}`;
  if (!SETTING_NAMES.includes(name)) {
    const meant = nearest(name, true) ?? (holdsToken(`${name} ${value}`) ? TOKEN : undefined);
    const shown = /^[\w-]{1,24}$/.test(name) ? name : 'this name';
    return [
      { meant, message: `${where}: ${shown} is not a setting.${meant ? ` Did you mean ${meant}?` : ''}` },
    ];
  }
  if (name !== TOKEN && holdsToken(value)) {
    return [{ meant: TOKEN, message: `${where}: ${name} holds a token, which belongs in ${TOKEN}.` }];
  }
  if (cutShort)
    return [{ message: `${where}: ${name} ends at the #. Quote the value if that is part of it.` }];
  const last = all.findLast((other) => other.name === name && other.value);
  if (!value || !last || last.value === value) return [];
  return [{ message: `${where}: ${name} is set again on line ${last.line}, which wins.` }];
}

export const fileSlips = ({ entries, strayLines }: EnvFile): Slip[] => [
  ...strayLines.slice(0, 5).map((line) => ({
    meant: TOKEN,
    message: `.env line ${line} is not of the form NAME=value. A token is written ${TOKEN}=your-token.`,
  })),
  ...entries.flatMap((entry) => entrySlip(entry, entries)),
];

/** The environment is shared with other programs, so only a near miss of an unset setting counts. */
export function environmentSlips(environment: Environment, isSet: (name: string) => boolean): Slip[] {
  return Object.keys(environment).flatMap((name) => {
    const meant = SETTING_NAMES.includes(name) || !environment[name] ? undefined : nearest(name, false);
    if (!meant || isSet(meant)) return [];
    const message = `The environment has ${name}, which is not a setting. Did you mean ${meant}?`;
    return [{ message, meant: meant === TOKEN ? TOKEN : undefined }];
  });
}

function setsToken(path: string): boolean {
  try {
    return readEnvFile(path).entries.some(({ name, value }) => value && nearest(name, true) === TOKEN);
  } catch {
    return false;
  }
}

/** Files that were meant to be .env. */
export function misnamedFiles(folder: string, isSet: (name: string) => boolean): Slip[] {
  return readdirSync(folder).flatMap((name) => {
    const isText = /^\.?env\.txt$/i.test(name);
    const isAlike = name !== '.env' && /^\.?env(\.example|\.local|\.env)?(\.txt)?[ .]*$/i.test(name);
    if (!isText && !(isAlike && !isSet(TOKEN) && setsToken(join(folder, name)))) return [];
    const hint = isText ? ' (Windows may hide the .txt)' : '';
    return [
      { meant: TOKEN, message: `"${name}" is not read. Its settings belong in a file named .env${hint}.` },
    ];
  });
}
