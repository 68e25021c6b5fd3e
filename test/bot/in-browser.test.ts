import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../src/assets.ts';
import { describeInBrowser, launchBrowser } from '../support/browser.ts';
import { until } from '../support/table.ts';
import { scratchFolder } from '../support/world.ts';

const MOVE = '[data-custom-id^="play:"]:enabled';
const REMATCH = '[data-custom-id^="rematch:"]';

/** What `npm start` runs, with no token. */
async function startSandbox(folder) {
  const program = ['--import', import.meta.resolve('tsx'), join(packageRoot, 'src/cli/main.ts'), 'start'];
  const env = { PATH: process.env.PATH, SANDBOX_PORT: '0', COMPUTER_DELAY_MS: '0' };
  const child = spawn(process.execPath, program, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const stop = () => {
    child.kill();
    return exited;
  };
  onTestFinished(stop);
  let printed = '';
  child.stdout.on('data', (text) => {
    printed += text;
  });
  return { url: await until(() => printed.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0]), stop };
}

async function tapAnyMove(page) {
  const id = await page.locator(MOVE).first().getAttribute('data-custom-id');
  const button = page.locator(`[data-custom-id="${id}"]`);
  await button.click();
  await button.waitFor({ state: 'detached' });
}

describeInBrowser('a newcomer in the sandbox', () => {
  test('plays a match to its result at phone width, across a restart', { timeout: 300_000 }, async () => {
    const folder = scratchFolder();
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    const first = await startSandbox(folder);
    await page.goto(first.url);
    await page.waitForSelector('[data-run="/booty new"]');
    expect(await page.locator('#scroller').evaluate(({ scrollTop }) => scrollTop)).toBe(0);

    await page.fill('#command', '/booty new length:short die:wild');
    await page.click('#send');
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    for (let taps = 0; taps < 3; taps++) await tapAnyMove(page);
    const waiting = await page.locator(MOVE).first().getAttribute('data-custom-id');

    await page.click('[data-user="Owl"]');
    await page.waitForSelector('[data-user="Owl"][aria-current="true"]');
    await page.locator(MOVE).first().click();
    expect(await page.locator('.message.private').textContent()).toContain('You have no seat');

    await first.stop();
    await page.goto((await startSandbox(folder)).url);
    expect(await page.locator(MOVE).first().getAttribute('data-custom-id')).toBe(waiting);
    for (;;) {
      await page.waitForSelector(`${MOVE}, ${REMATCH}`);
      if (await page.locator(REMATCH).isVisible()) break;
      await tapAnyMove(page);
    }

    expect(await page.locator('[data-message-id]').last().textContent()).toMatch(/wins|share the win/);
    const picture = page.locator('.picture img').first();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(500);
    expect((await picture.boundingBox()).width).toBeLessThanOrEqual(340);
    expect(existsSync(join(folder, 'data/booty-hunter.db'))).toBe(false);
  });
});
