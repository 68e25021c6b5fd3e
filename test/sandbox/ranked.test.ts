import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../src/app/app.ts';
import { openDatabase } from '../../src/app/open-database.ts';
import { startSandbox } from '../../src/sandbox/web/sandbox.ts';
import { describeInBrowser, launchBrowser } from '../support/browser.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

async function openSandboxWithBot() {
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

describeInBrowser('ranked play in the sandbox', () => {
  test('two people on different servers meet', async () => {
    const page = await openSandboxWithBot();
    const tap = (name) => page.getByRole('button', { name, exact: true }).last().click();
    const see = (text) => page.locator('#messages').getByText(text).first().waitFor();
    async function become(name) {
      await page.click(`[data-user="${name}"]`);
      await page.locator(`[data-user="${name}"][aria-current="true"]`).waitFor();
    }
    async function findGame() {
      await page.fill('#command', '/booty play');
      await page.keyboard.press('Enter');
      await tap('Find a game');
      await tap('Show my name');
    }

    await page.locator('#place', { hasText: 'general' }).waitFor();
    await findGame();
    await see('Nobody else is waiting');

    await page.click('#open-controls');
    await page.click('#add-guild');
    await page.getByText('Sandbox 2 › # general').waitFor();
    await become('Owl');
    await findGame();
    await see('Fox (1000)');

    await become('Fox');
    await page.click('#open-controls');
    await tap('Sandbox');
    await see('Owl (1000)');
    expect(await page.getByRole('button', { name: 'Resign' }).count()).toBe(1);
  });
});
