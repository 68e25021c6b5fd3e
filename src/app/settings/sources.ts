import { join } from 'node:path';
import { EXIT_MISCONFIGURED, UserError } from '../user-error.ts';
import { type EnvFile, readEnvFile } from './env-file.ts';
import { SETTING_NAMES, unquote } from './schema.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Other programs read the proxy's variables in lower case too, so many machines set only those. */
const withProxyNames = (environment: Environment): Environment => ({
  ...(environment.https_proxy && { HTTPS_PROXY: environment.https_proxy }),
  ...(environment.no_proxy && { NO_PROXY: environment.no_proxy }),
  ...environment,
});

/** The settings as unvalidated text, from the environment and a folder's .env. The environment wins. */
export class SettingSources {
  readonly environment: Environment;
  readonly file: EnvFile;

  /** Throws a `UserError` if .env exists and cannot be read. */
  constructor(
    environment: Environment,
    readonly folder: string,
  ) {
    this.environment = withProxyNames(environment);
    const path = join(folder, '.env');
    try {
      this.file = readEnvFile(path);
    } catch (error) {
      throw new UserError(`Cannot read ${path}: ${(error as Error).message}.`, EXIT_MISCONFIGURED);
    }
  }

  /** Every setting by name. An empty one is undefined. */
  get values(): Record<string, string | undefined> {
    return Object.fromEntries(SETTING_NAMES.map((name) => [name, this.#value(name)]));
  }

  isSet(name: string): boolean {
    return this.#value(name) !== undefined;
  }

  /** Whether the host has named the setting, even with an empty value. */
  isGiven(name: string): boolean {
    return name in this.environment || this.file.entries.some((entry) => entry.name === name);
  }

  /** The last line of .env that gives this setting a value. */
  fileEntry(name: string) {
    return this.file.entries.findLast((entry) => entry.name === name && entry.value);
  }

  /** Turns a validation issue into a sentence that says where the setting came from. */
  describe({ path, message }: { path: readonly PropertyKey[]; message: string }): string {
    const name = String(path[0]);
    const source = name in this.environment ? 'the environment' : `.env line ${this.fileEntry(name)?.line}`;
    return `${name} (${source}) ${message}.`;
  }

  #value(name: string): string | undefined {
    return unquote(this.environment[name] ?? this.fileEntry(name)?.value ?? '') || undefined;
  }
}
