import { EXIT_MISCONFIGURED, UserError } from '../user-error.ts';
import { findMistakes } from './mistakes.ts';
import { type Settings, settingsSchema } from './schema.ts';
import { type Environment, SettingSources } from './sources.ts';

export interface SettingsReport {
  /** Null if there are errors, because falling back to a default could mean using the wrong database. */
  readonly settings: Settings | null;
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
}

export const NO_TOKEN_IN_PRODUCTION =
  'DISCORD_TOKEN is not set, and with NODE_ENV=production there is no sandbox. ' +
  'Put DISCORD_TOKEN=your-token in .env: docs/hosting.md says where to get one.';

function validate(sources: SettingSources): SettingsReport {
  const parsed = settingsSchema.safeParse(sources.values);
  const errors = (parsed.error?.issues ?? []).map((issue) => sources.describe(issue));
  const warnings: string[] = [];
  for (const { isError, message } of findMistakes(sources)) (isError ? errors : warnings).push(message);
  return { settings: parsed.success && errors.length === 0 ? parsed.data : null, errors, warnings };
}

/** Reads the settings from the environment and the folder's .env, and lists every error and warning. */
export function readSettings(environment: Environment, folder: string): SettingsReport {
  try {
    return validate(new SettingSources(environment, folder));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { settings: null, errors: [error.message], warnings: [] };
  }
}

/** This process's settings. Prints the warnings, and throws if there are errors. */
export function loadSettings(): Settings {
  const { settings, errors, warnings } = readSettings(process.env, process.cwd());
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  if (!settings) throw new UserError(errors.join('\n'), EXIT_MISCONFIGURED);
  return settings;
}
