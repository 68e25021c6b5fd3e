import { join } from 'node:path';
import { EXIT_MISCONFIGURED, UserError } from '../user-error.ts';
import { type EnvFile, readEnvFile } from './env-file.ts';
import { type Environment, environmentSlips, fileSlips, misnamedFiles } from './mistakes.ts';
import { SETTING_NAMES, type Settings, settingsSchema, unquoted } from './schema.ts';

export interface SettingsReport {
  /** Null if there are errors: a default in place of a mistake would be the wrong database or server. */
  readonly settings: Settings | null;
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
}

export const NO_TOKEN_IN_PRODUCTION =
  'DISCORD_TOKEN is not set, and with NODE_ENV=production there is no sandbox. ' +
  'Put DISCORD_TOKEN=your-token in .env: docs/hosting.md says where to get one.';

function interpret(file: EnvFile, environment: Environment, folder: string): SettingsReport {
  const saved = (name: string) => file.entries.findLast((entry) => entry.name === name && entry.value);
  const textOf = (name: string) => unquoted(environment[name] ?? saved(name)?.value ?? '') || undefined;
  const isSet = (name: string) => textOf(name) !== undefined;
  const sourceOf = (name: string) =>
    name in environment ? 'the environment' : `.env line ${saved(name)?.line}`;

  const parsed = settingsSchema.safeParse(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, textOf(name)])),
  );
  const errors = (parsed.error?.issues ?? []).map(
    ({ path: [name], message }) => `${String(name)} (${sourceOf(String(name))}) ${message}.`,
  );
  const warnings = SETTING_NAMES.filter((name) => saved(name) && name in environment && !isSet(name)).map(
    (name) => `${name} is empty in the environment, which wins over .env.`,
  );
  const slips = [
    ...fileSlips(file),
    ...environmentSlips(environment, isSet),
    ...misnamedFiles(folder, isSet),
  ];
  for (const { meant, message } of slips) (meant && !isSet(meant) ? errors : warnings).push(message);
  return { settings: parsed.success && errors.length === 0 ? parsed.data : null, errors, warnings };
}

/** The settings from the environment and the folder's .env, with all that is wrong or odd about them. */
export function readSettings(environment: Environment, folder: string): SettingsReport {
  const path = join(folder, '.env');
  let file: EnvFile;
  try {
    file = readEnvFile(path);
  } catch (error) {
    return { settings: null, errors: [`Cannot read ${path}: ${(error as Error).message}.`], warnings: [] };
  }
  return interpret(file, environment, folder);
}

/** This process's settings. Prints what is odd, and throws what is wrong. */
export function loadSettings(): Settings {
  const { settings, errors, warnings } = readSettings(process.env, process.cwd());
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  if (!settings) throw new UserError(errors.join('\n'), EXIT_MISCONFIGURED);
  return settings;
}
