import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Sandbox, startSandbox } from '../../src/sandbox/web/sandbox.ts';
import { describeInBrowser, launchBrowser } from '../support/browser.ts';
import { picture, startToyBot } from './web-bot.ts';

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1200, height: 800 } };

describeInBrowser('the sandbox page', () => {
  let browser: Browser;
  let page: Page;
  let folder: string;
  let sandbox: Sandbox;
  let bot: Awaited<ReturnType<typeof startToyBot>>;
  let errors: string[];

  async function visit(device = DESKTOP) {
    page = await browser.newPage(device);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (entry) => /Content Security|Trusted/.test(entry.text()) && errors.push(entry.text()));
    await page.goto(sandbox.url);
    await page.locator('#welcome').waitFor();
  }
  async function type(line) {
    await page.fill('#command', line);
    await page.click('#send');
  }
  async function become(name) {
    await page.click(`[data-user="${name}"]`);
    await page.locator(`[data-user="${name}"][aria-current="true"]`).waitFor();
  }
  const sees = (text) => page.getByText(text).waitFor();
  const general = () => bot.client.channels.cache.find((channel) => channel.name === 'general');
  const size = (selector) => page.locator(selector).evaluate((node) => [node.clientWidth, node.clientHeight]);

  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  beforeEach(async () => {
    errors = [];
    folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
    sandbox = await startSandbox({ port: 0, stateFile: join(folder, 'state.json') });
    bot = await startToyBot(sandbox.apiUrl);
  });
  afterEach(async () => {
    await page.close();
    await bot.client.destroy();
    await sandbox.close();
    rmSync(folder, { recursive: true });
    expect(errors).toEqual([]);
  });

  test('a newcomer on a phone is playing after one tap', async () => {
    await visit(PHONE);
    await page.getByText('Local sandbox, not Discord').tap();
    await sees('docs/hosting.md');
    await page.getByText('Local sandbox, not Discord').tap();
    await page.tap('[data-run="/toy board"]');
    await page.getByAltText('The board on turn 1').waitFor();
    expect((await size('.picture img'))[0]).toBe(340);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await page.isDisabled('[data-custom-id="locked"]')).toBe(true);
    await page.tap('.picture');
    expect((await size('#viewer img'))[0]).toBe(390);
    await page.tap('#viewer button');
    await page.tap('#slash');
    for (const name of [/toy echo/, /^who:/, /@Owl/]) await page.getByRole('option', { name }).tap();
    await page.tap('#send');
    await sees('who="Owl"');
  });

  test('commands that are registered later appear by themselves', async () => {
    await visit();
    await bot.client.application.commands.set([{ name: 'late', description: 'A newcomer' }]);
    await expect.poll(() => page.locator('.chip strong').allTextContents()).toEqual(['/late']);
  });

  test('commands are completed by keyboard, checked, and sent with typed options', async () => {
    await visit();
    await page.keyboard.type('/ec');
    for (const key of ['Enter', 'Tab', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    expect(await page.inputValue('#command')).toBe('/toy echo mode:coop ');
    await page.keyboard.type('seats:9\n');
    await sees('seats must be at most 4.');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('3 fast:true role:@Players where:#general\n');
    await sees('en-US mode="coop" seats=3 fast=true role="Players" where="general"');
    await become('Hare');
    await type('/toy visszhang mód:Közös');
    await sees('hu mode="coop"');
  });

  test('a new picture keeps its element, the focus and the place in the chat', async () => {
    await visit();
    await type('/toy board');
    const image = await page.getByAltText('The board on turn 1').elementHandle();
    expect(await size('.picture img')).toEqual([400, 350]);
    await general().send(`${'filler\n'.repeat(80)}end`);
    await sees('filler');
    await page.focus('[data-custom-id="next:1"]');
    const place = await image.boundingBox();
    await page.keyboard.press('Enter');
    await page.locator('[data-custom-id="next:2"]:focus').waitFor();
    expect(await image.getAttribute('alt')).toBe('The board on turn 2');
    await general().send('One more');
    await sees('New messages');
    expect(await image.boundingBox()).toEqual(place);
    await page.selectOption('[data-custom-id="colour"]', 'blue');
    await sees('in blue');
  });

  test('a picture in an embed is smaller, as on Discord', async () => {
    await visit();
    const embeds = [{ description: '**Framed**', image: { url: 'attachment://board.png' } }];
    await general().send({ embeds, files: [picture(1)] });
    await sees('Framed');
    expect(await size('.picture img')).toEqual([343, 300]);
  });

  test('a private reply is seen by one user, who can dismiss it', async () => {
    await visit();
    await type('/toy board');
    await page.click('[data-custom-id="secret"]');
    await sees('Only you can see this');
    await become('Owl');
    expect(await page.getByText('Psst').count()).toBe(0);
    await become('Fox');
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.getByText('Psst').waitFor({ state: 'detached' });
  });

  test('a slow bot is thinking, and a silent one has failed', async () => {
    await visit();
    await type('/toy slow');
    await sees('is thinking…');
    await expect.poll(() => bot.thinking).toHaveLength(1);
    await bot.thinking[0].editReply('Done');
    await page.getByText('is thinking…').waitFor({ state: 'detached' });
    await type('/toy board');
    await page.click('[data-custom-id="ignored"]');
    await type('/toy admin reset');
    await expect.poll(() => page.getByText('This interaction failed').count()).toBe(2);
    expect(await page.inputValue('#command')).toBe('/toy admin reset');
    await general().messages.edit(
      await page.getAttribute('.message >> nth=-1', 'data-message-id'),
      'Moved on',
    );
    await page.locator('.failure:visible').waitFor({ state: 'detached' });
  });

  test('the page says when the sandbox stops, and carries on when it is back', async () => {
    await visit();
    await bot.client.destroy();
    await sandbox.close();
    await sees('This page will reconnect');
    sandbox = await startSandbox({
      port: Number(new URL(sandbox.url).port),
      stateFile: join(folder, 'state.json'),
    });
    bot = await startToyBot(sandbox.apiUrl);
    await page.locator('#status').waitFor({ state: 'hidden' });
    await page.click('[data-run="/toy board"]');
    await sees('Turn 1');
  });

  test('text stays text, times tick, and only a real ping is highlighted', async () => {
    await visit();
    const { user } = await (await fetch(`${sandbox.url}/api/chat?user=Owl`)).json();
    const content = `<@${user.id}> <img src=x> <t:${Math.floor(Date.now() / 1000)}:R>`;
    await general().send({ content, allowedMentions: { parse: [] } });
    const loud = await general().send(content);
    await expect.poll(() => page.locator('[data-user="Owl"] .badge').allTextContents()).toEqual(['1']);
    expect(await page.locator('.pinged, .content img').count()).toBe(0);
    await become('Owl');
    expect(await page.getAttribute('.pinged >> nth=0', 'data-message-id')).toBe(loud.id);
    const shown = await page.textContent('.pinged .content');
    expect(shown).toMatch(/^@Owl <img src=x> .*second/);
    await expect.poll(() => page.textContent('.pinged .content')).not.toBe(shown);
  });

  test('a message link jumps inside the page, and a file downloads', async () => {
    await visit();
    await type('/toy thread');
    await page.getByRole('link', { name: 'Go there' }).click();
    await page.locator('.message:focus', { hasText: 'Over here' }).waitFor();
    expect(page.url().startsWith(sandbox.url)).toBe(true);
    await page.reload();
    await sees('Over here');
    await type('/toy file');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('.file')]);
    expect(readFileSync(await download.path(), 'utf8')).toBe('<p>hi</p>');
  });
});
