import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TOKEN_PATTERN } from '../secrets.ts';
import { type EnvEntry, readEnvFile } from './env-file.ts';
import { proxyUrl } from './proxy.ts';
import { SETTING_NAMES } from './schema.ts';
import { CRITICAL_SETTINGS, similarSetting, TOKEN } from './similar-names.ts';
import type { SettingSources } from './sources.ts';

/** Something that looks like an attempt to give a setting, but does not have that effect. */
export interface Mistake {
  readonly message: string;
  /** Otherwise it is a warning. */
  readonly isError: boolean;
}

const MAX_MALFORMED_LINES_SHOWN = 5;
/** The bot loses nothing without these. */
const MISSPELLING_ONLY_WARNS = ['PRIVACY_URL', 'SUPPORT_URL'];
const ASSIGNMENT = new RegExp(`(${SETTING_NAMES.join('|')})=`);
/** What `echo … >> .env` leaves when the file's last line is a comment with no line break. */
const ASSIGNMENT_AFTER_A_WORD = new RegExp(`[a-z\\d.]${ASSIGNMENT.source}`);

const error = (message: string): Mistake => ({ message, isError: true });
const containsToken = (text: string) => text.search(TOKEN_PATTERN) >= 0;
/** The sandbox uses no proxy and no real database, so what other programs leave in the environment does not stop it. */
const isLive = (sources: SettingSources) => sources.isSet(TOKEN);

function unknownName({ line, name, value }: EnvEntry, sources: SettingSources): Mistake {
  const meant = similarSetting(name, 'file')?.setting ?? (containsToken(`${name} ${value}`) ? TOKEN : null);
  // A longer name may be a pasted token.
  const shown = /^[\w-]{1,24}$/.test(name) ? name : 'this name';
  return {
    message: `.env line ${line}: ${shown} is not a setting.${meant ? ` Did you mean ${meant}?` : ''}`,
    isError: meant !== null && !MISSPELLING_ONLY_WARNS.includes(meant) && !sources.isSet(meant),
  };
}

/** A comment has a space before its #. A path may have one too, so there it also needs one after it. */
const isCutShort = ({ name, aroundHash }: EnvEntry) =>
  (name === 'DATABASE_URL' ? /\S#|#\S/ : /\S#/).test(aroundHash);

function entryMistakes(entry: EnvEntry, sources: SettingSources): Mistake[] {
  const { line, name, value } = entry;
  const where = `.env line ${line}`;
  if (!SETTING_NAMES.includes(name)) return [unknownName(entry, sources)];
  const joined = ASSIGNMENT.exec(value)?.[1];
  if (joined)
    return [error(`${where}: the value of ${name} contains ${joined}=. Give each a line of its own.`)];
  if (name !== TOKEN && containsToken(value))
    return [error(`${where}: ${name} contains a token, which belongs in ${TOKEN}.`)];

  const isInEffect = !(name in sources.environment);
  if (isCutShort(entry)) {
    const advice =
      'If that is part of the value, put the value in single quotes. A comment has a space on each side of its #';
    return [{ message: `${where}: ${name} ends at the #. ${advice}.`, isError: isInEffect }];
  }
  const last = sources.fileEntry(name);
  if (!value || !last || last.value === value) return [];
  const again = `${where}: ${name} is set again on line ${last.line}`;
  return isInEffect && CRITICAL_SETTINGS.includes(name)
    ? [error(`${again}, to another value. Delete one of them.`)]
    : [{ message: `${again}, which wins.`, isError: false }];
}

const fileMistakes = (sources: SettingSources): Mistake[] => [
  // Such a line may be any setting, or the end of the value above it.
  ...sources.file.malformedLines
    .slice(0, MAX_MALFORMED_LINES_SHOWN)
    .map((line) =>
      error(
        `.env line ${line} is not of the form NAME=value, as in ${TOKEN}=your-token. A comment starts with #.`,
      ),
    ),
  ...sources.file.entries.flatMap((entry) => entryMistakes(entry, sources)),
];

const settingsInComments = (sources: SettingSources): Mistake[] =>
  sources.file.comments.flatMap(({ line, text }) => {
    const name = ASSIGNMENT_AFTER_A_WORD.exec(text)?.[1];
    if (!name || sources.isSet(name)) return [];
    return [
      error(`.env line ${line}: ${name} is joined to the end of a comment. Give it a line of its own.`),
    ];
  });

const emptyOverrides = (sources: SettingSources): Mistake[] =>
  SETTING_NAMES.filter(
    (name) => sources.fileEntry(name) && name in sources.environment && !sources.isSet(name),
  ).map((name) => {
    const message = `${name} is empty in the environment, which wins over .env.`;
    const isError = CRITICAL_SETTINGS.includes(name) && isLive(sources);
    return { message: isError ? `${message} Remove it from one of them.` : message, isError };
  });

/** Other programs use the environment too, so a name only counts if it resembles a setting that is not given. */
function misspeltVariables(sources: SettingSources): Mistake[] {
  return Object.entries(sources.environment).flatMap(([name, value]) => {
    const similar = SETTING_NAMES.includes(name) || !value ? undefined : similarSetting(name, 'environment');
    if (!similar || (similar.isSynonym && !isLive(sources))) return [];
    const { setting } = similar;
    if (setting === TOKEN ? sources.isSet(TOKEN) : sources.isGiven(setting)) return [];
    const way = setting === TOKEN ? '' : ` If not, add the line ${setting}= to .env, to use its default.`;
    const message = `The environment has ${name}, which is not a setting. Did you mean ${setting}?${way}`;
    return [{ message, isError: CRITICAL_SETTINGS.includes(setting) }];
  });
}

function settingsIn(path: string): string[] {
  try {
    const { entries } = readEnvFile(path);
    return entries.flatMap(({ name, value }) => (value && similarSetting(name, 'file')?.setting) || []);
  } catch {
    return [];
  }
}

/** Finds files that should have been named .env. */
function misnamedFiles(sources: SettingSources): Mistake[] {
  return readdirSync(sources.folder).flatMap((name) => {
    if (name === '.env' || !/^\.?env(\.example|\.local|\.env)?(\.txt)?[ .]*$/i.test(name)) return [];
    const isTxt = /^\.?env\.txt$/i.test(name);
    // Beside a real .env, an example or another program's file may name any database.
    const needed = isTxt || !existsSync(join(sources.folder, '.env')) ? CRITICAL_SETTINGS : [TOKEN];
    const hasMissingSetting = settingsIn(join(sources.folder, name)).some(
      (setting) => needed.includes(setting) && !sources.isSet(setting),
    );
    if (!isTxt && !hasMissingSetting) return [];
    const hint = isTxt ? ' (Windows may hide the .txt)' : '';
    const message = `"${name}" is not read. Its settings belong in a file named .env${hint}.`;
    return [{ message, isError: hasMissingSetting || !isLive(sources) }];
  });
}

function unusableProxy(sources: SettingSources): Mistake[] {
  const { HTTPS_PROXY } = sources.values;
  if (!HTTPS_PROXY || proxyUrl(HTTPS_PROXY)) return [];
  const message =
    'is not an http:// or https:// address. ' +
    'Write it as http://user:password@host:port, with any @ : / ? # % in the password percent-encoded';
  const isError = isLive(sources) || !('HTTPS_PROXY' in sources.environment);
  return [{ message: sources.describe({ path: ['HTTPS_PROXY'], message }), isError }];
}

export const findMistakes = (sources: SettingSources): Mistake[] =>
  [emptyOverrides, fileMistakes, settingsInComments, misspeltVariables, misnamedFiles, unusableProxy].flatMap(
    (find) => find(sources),
  );
