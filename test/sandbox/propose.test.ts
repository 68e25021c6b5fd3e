import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { openSandboxWithBot } from './with-bot.ts';

describeInBrowser('a plan in the sandbox', () => {
  test('is tried out, and posted with a text that stays text', async () => {
    const page = await openSandboxWithBot();
    const tap = (name) => page.getByRole('button', { name }).last().click();
    const seen = (text) => page.locator('#messages').getByText(text).last();

    await page.locator('#place', { hasText: 'general' }).waitFor();
    await page.fill('#command', '/booty run');
    await page.keyboard.press('Enter');
    await tap('Propose');
    await seen('Nothing counts until you post it').waitFor();
    await tap('b1');
    await seen('Go on, or post this much').waitFor();
    await tap('Undo');
    await seen('Nothing counts until you post it').waitFor();
    await tap('a1');
    await seen('Go on, or post this much').waitFor();
    await tap('Text');
    await page.getByLabel('Why this plan?').fill('**Up** https://example.com/a @everyone');
    await page.keyboard.press('Enter');

    await page.getByRole('button', { name: 'Back this plan' }).waitFor();
    const text = seen('**Up** https://example.');
    await text.waitFor();
    expect(await text.locator('a, .mention').count()).toBe(0);
  });
});
