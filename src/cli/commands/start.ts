import type { Logger } from 'pino';
import { createLog } from '../../app/log.ts';
import { ErrorTally, secretsOf } from '../../app/memos/error-tally.ts';
import { withoutSecrets } from '../../app/secrets.ts';
import { loadSettings, NO_TOKEN_IN_PRODUCTION } from '../../app/settings/settings.ts';
import { Shutdown, Stopped } from '../../app/shutdown.ts';
import { EXIT_MISCONFIGURED, UserError } from '../../app/user-error.ts';
import { DatabaseProblem, StorageUnavailable } from '../../platform/store/errors.ts';

function asUserError(error: unknown, log: Logger, token: string | undefined): UserError {
  if (error instanceof UserError) return error;
  if (error instanceof DatabaseProblem)
    return new UserError(error.message, error.transient ? 1 : EXIT_MISCONFIGURED);
  if (error instanceof StorageUnavailable)
    return new UserError(`The database became unavailable during start-up (${error.message}).`);
  log.fatal({ err: error }, 'The bot could not start');
  const [summary] = withoutSecrets(String(error), token).split('\n');
  return new UserError(`Booty Hunter could not start (${summary}). "booty-hunter doctor" may say why.`);
}

export async function runStart(): Promise<void> {
  const settings = loadSettings();
  const token = settings.DISCORD_TOKEN;
  if (!token && settings.NODE_ENV === 'production')
    throw new UserError(NO_TOKEN_IN_PRODUCTION, EXIT_MISCONFIGURED);

  const errors = new ErrorTally(secretsOf(settings));
  const log = createLog(settings.LOG_LEVEL ?? (token ? 'info' : 'warn'), token, undefined, errors.note);
  const shutdown = new Shutdown(log);
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'Unhandled promise rejection'));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'The bot crashed');
    shutdown.crash();
  });

  try {
    // Imported here, so that a signal or a broken native module during loading is handled too.
    const { serve } = await shutdown.unlessStopped(import('../../app/serve.ts'));
    await serve(settings, log, shutdown, errors);
  } catch (error) {
    // These are printed and not logged.
    if (error instanceof UserError || error instanceof DatabaseProblem)
      errors.note({ msg: 'The bot stopped', err: error });
    if (!(error instanceof Stopped)) throw asUserError(error, log, token);
    log.info({ signal: error.message }, 'Stopping');
  } finally {
    await shutdown.run();
  }
  // An abandoned login would otherwise keep the process alive.
  process.exit(0);
}
