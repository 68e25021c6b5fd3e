import { join, parse, resolve } from 'node:path';
import { isPostgres } from '../platform/store/address.ts';
import { type Sandbox, startSandbox } from '../sandbox/web/sandbox.ts';
import { DEFAULT_DATABASE, type Settings } from './settings/schema.ts';
import { EXIT_MISCONFIGURED, UserError } from './user-error.ts';

const DEFAULT_PORT = 4747;

/** Adds ".sandbox" to the real database's name, so that the two can never be the same file. */
export function sandboxFile({ DATABASE_URL }: Settings, extension: 'db' | 'json'): string {
  // The sandbox always uses SQLite, and a PostgreSQL URL gives it no path for its files.
  const { dir, name } = parse(isPostgres(DATABASE_URL) ? DEFAULT_DATABASE : DATABASE_URL);
  return join(dir, `${name}.sandbox.${extension}`);
}

export async function openSandbox(settings: Settings): Promise<Sandbox> {
  const stateFile = sandboxFile(settings, 'json');
  const chosen = settings.SANDBOX_PORT;
  try {
    return await startSandbox({ port: chosen ?? DEFAULT_PORT, stateFile });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw new UserError(message, EXIT_MISCONFIGURED);
    if (chosen === undefined) return startSandbox({ port: 0, stateFile });
    throw new UserError(`${message} Change SANDBOX_PORT, or leave it out.`, EXIT_MISCONFIGURED);
  }
}

export const sandboxStartMessage = ({ url }: Sandbox, settings: Settings): string => `\
Play in the local sandbox: ${url}

No DISCORD_TOKEN is set, so this runs on your computer only and is not connected to Discord.
Its matches are stored separately from real ones, in ${sandboxFile(settings, 'db')}. Ctrl+C stops it.
To go live, put DISCORD_TOKEN=your-token in ${resolve('.env')} and start again: see docs/hosting.md.`;
