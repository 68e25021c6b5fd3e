import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { openSandboxWithBot } from './with-bot.ts';

describeInBrowser('alerts in the sandbox', () => {
  test('a follower who skips a day is called by direct message, which leads to the board', async () => {
    const page = await openSandboxWithBot();
    const see = (text) => page.locator('#messages').getByText(text).first().waitFor();
    await page.locator('#place', { hasText: 'general' }).waitFor();
    await page.fill('#command', '/booty run');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Follow', exact: true }).click();
    await see('You follow this run');

    await page.click('#open-controls');
    await page.getByRole('button', { name: 'Next day' }).click();
    await page.locator('#channels .badge').click();
    await see('needs your vote');
    await page.getByRole('link', { name: 'Go and vote' }).click();
    await see('Community run');
    expect(await page.locator('#place').textContent()).toContain('general');
  });
});
