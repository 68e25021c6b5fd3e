import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';

import { openSandboxWithBot } from './with-bot.ts';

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
