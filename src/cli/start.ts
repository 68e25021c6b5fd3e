import { pino } from 'pino';
import { systemClock } from '../clock.ts';
import { startSandbox } from '../sandbox/web/sandbox.ts';
import { openStore } from '../store/store.ts';
import { startApp } from './app.ts';
import { loadSettings } from './settings.ts';
import { EXIT_MISCONFIGURED, UserError } from './user-error.ts';

export async function runStart(): Promise<void> {
  const settings = loadSettings();
  if (!settings.DISCORD_TOKEN && settings.NODE_ENV === 'production') {
    throw new UserError(
      'DISCORD_TOKEN is not set, and with NODE_ENV=production there is no sandbox.',
      EXIT_MISCONFIGURED,
    );
  }
  const sandbox = settings.DISCORD_TOKEN
    ? null
    : await startSandbox({ port: settings.SANDBOX_PORT ?? 4747, stateFile: 'data/sandbox.json' });
  const store = await openStore(sandbox ? 'data/sandbox.db' : settings.DATABASE_URL);
  const app = await startApp({
    token: settings.DISCORD_TOKEN ?? 'sandbox',
    apiUrl: sandbox?.apiUrl ?? settings.DISCORD_API_URL,
    computerDelayMs: settings.COMPUTER_DELAY_MS,
    limits: { perPerson: settings.MAX_MATCHES_PER_PERSON, perServer: settings.MAX_MATCHES_PER_SERVER },
    store,
    clock: systemClock,
    log: pino({ level: settings.LOG_LEVEL }),
  });
  console.log(
    sandbox
      ? `Play in the local sandbox: ${sandbox.url}`
      : `Invite ${app.name} to a server: ${app.inviteUrl}`,
  );

  await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  await app.stop();
  await store.close();
  await sandbox?.close();
}
