import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { startApp } from '../../src/app/app.ts';
import { openDatabase } from '../../src/app/open-database.ts';
import { startSandbox } from '../../src/sandbox/web/sandbox.ts';
import { launchBrowser } from '../support/browser.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

export async function openSandboxWithBot() {
  const folder = scratchFolder();
  const log = pino({ level: 'silent' });
  const sandbox = await startSandbox({
    port: 0,
    stateFile: join(folder, 'state.json'),
    clock: new ManualClock(),
  });
  const store = await openDatabase(join(folder, 'sandbox.db'), log);
  const { clock, apiUrl } = sandbox;
  const limits = { perPerson: 5, perServer: 5 };
  const app = await startApp({ store, clock, log, apiUrl, token: 'sandbox', computerDelayMs: 0, limits });
  sandbox.follow(app);
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await app.stop();
    await store.close();
    await sandbox.close();
  });
  const page = await browser.newPage({ viewport: { width: 900, height: 800 } });
  await page.goto(sandbox.url);
  return page;
}
