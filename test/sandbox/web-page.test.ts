import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ThreadChannel } from 'discord.js';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/web/sandbox.ts';
import { describeInBrowser, launchBrowser } from '../support/browser.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { row } from './bodies.ts';
import { picture, startToyBot } from './toy-bot.ts';
import { COMMANDS } from './toy-commands.ts';

const PHONE = { viewport: { width: 390, height: 600 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 900, height: 600 } };

describeInBrowser('the sandbox page', () => {
  const clock = new ManualClock();
  const errors = [];
  let browser: Browser;
  let page: Page;
  let folder: string;
  let sandbox: Sandbox;
  let bot: Awaited<ReturnType<typeof startToyBot>>;
  let channel: ThreadChannel;

  async function start(port) {
    sandbox = await startSandbox({ port, stateFile: join(folder, 'state.json'), clock });
    // The first visit makes the guild.
    await fetch(`${sandbox.url}/api/chat`);
    bot = await startToyBot(sandbox.apiUrl);
  }
  async function stop() {
    await bot.client.destroy();
    await sandbox.close();
  }
  async function newPage(device) {
    const created = await browser.newPage(device);
    created.on('pageerror', (error) => errors.push(error.message));
    created.on(
      'console',
      (entry) => /Content Security|Trusted/.test(entry.text()) && errors.push(entry.text()),
    );
    return created;
  }
  async function visit() {
    await page.goto(`${sandbox.url}/#user=Fox&channel=${channel.id}`);
    await waitForText(`Welcome to #${channel.name}`);
  }
  async function type(line) {
    await page.fill('#command', line);
    await page.keyboard.press('Enter');
  }
  async function switchUser(name) {
    await page.click(`[data-user="${name}"]`);
    await page.locator(`[data-user="${name}"][aria-current="true"]`).waitFor();
  }
  const waitForText = (text) => page.getByText(text).waitFor();
  const size = (selector) => page.locator(selector).evaluate((node) => [node.clientWidth, node.clientHeight]);

  // Loading the page is costly, so the tests share it, and each has a new thread to itself.
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
    await start(0);
    browser = await launchBrowser();
    page = await newPage(DESKTOP);
  });
  afterAll(async () => {
    await browser.close();
    await stop();
    rmSync(folder, { recursive: true });
  });
  beforeEach(async ({ task }) => {
    const general = bot.client.channels.cache.get('120000000000000001');
    channel = await general.threads.create({ name: task.id });
    await visit();
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));

  test('a newcomer on a phone is playing after one tap', async () => {
    const desktop = page;
    page = await newPage(PHONE);
    onTestFinished(async () => {
      await page.close();
      page = desktop;
    });
    await visit();
    await page.getByText('Local sandbox, not Discord').tap();
    await waitForText('docs/hosting.md');
    await page.getByText('Local sandbox, not Discord').tap();
    await page.tap('[data-run="/toy board"]');
    await page.getByAltText('The board on turn 1').waitFor();
    expect((await size('.picture img'))[0]).toBe(306);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await page.isDisabled('[data-custom-id="locked"]')).toBe(true);
    await page.tap('.picture');
    expect((await size('#viewer img'))[0]).toBe(390);
    await page.tap('#viewer button');
    await page.tap('#slash');
    for (const name of [/toy echo/, /^who:/, /@Owl/]) await page.getByRole('option', { name }).tap();
    await page.tap('#send');
    await waitForText('who="Owl"');
  });

  test('a new address is followed even if a load rewrites it before the page is told', async () => {
    await page.evaluate(() => {
      const before = location.href;
      location.hash = 'user=Owl';
      history.replaceState(null, '', before);
    });
    await waitForText('You are Owl.');
    expect(page.url()).toContain('user=Owl');
  });

  test('commands that are registered later appear by themselves', async () => {
    onTestFinished(() => bot.client.application.commands.set(COMMANDS));
    await bot.client.application.commands.set([{ name: 'late', description: 'A newcomer' }]);
    await waitForText('/late');
    expect(await page.locator('.chip strong').allTextContents()).toEqual(['/late']);
  });

  test('commands are completed by keyboard, checked, and sent with typed options', async () => {
    await page.fill('#command', '');
    await page.focus('[data-run="/toy echo"]');
    await page.keyboard.type('/ec');
    for (const key of ['Enter', 'Tab', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    expect(await page.inputValue('#command')).toBe('/toy echo mode:coop ');
    await page.keyboard.type('seats:9\n');
    await waitForText('seats must be at most 4.');
    await page.keyboard.press('Backspace');
    await page.keyboard.insertText('3 fast:true role:@Players where:#general');
    await page.keyboard.press('Enter');
    await waitForText('en-US mode="coop" seats=3 fast=true role="Players" where="general"');
    await switchUser('Hare');
    await type('/toy visszhang mód:Közös');
    await waitForText('hu mode="coop"');
  });

  test('a new picture keeps its element, the focus and the place in the chat', async () => {
    await type('/toy board');
    const image = await page.getByAltText('The board on turn 1').elementHandle();
    expect(await size('.picture img')).toEqual([400, 350]);
    await channel.send(`${'filler\n'.repeat(80)}end`);
    await waitForText('filler');
    await page.focus('[data-custom-id="next:1"]');
    const place = await image.boundingBox();
    await page.keyboard.press('Enter');
    await page.locator('[data-custom-id="next:2"]:focus').waitFor();
    expect(await image.getAttribute('alt')).toBe('The board on turn 2');
    await channel.send('One more');
    await waitForText('New messages');
    expect(await image.boundingBox()).toEqual(place);
    await page.selectOption('[data-custom-id="colour"]', 'blue');
    await waitForText('in blue');
  });

  test('a picture in an embed is smaller, as on Discord', async () => {
    const embeds = [{ description: '**Framed**', image: { url: 'attachment://board.png' } }];
    await channel.send({ embeds, files: [picture(1)] });
    await waitForText('Framed');
    expect(await size('.picture img')).toEqual([343, 300]);
  });

  test('a private reply is seen by one user, who can dismiss it', async () => {
    await type('/toy board');
    await page.click('[data-custom-id="secret"]');
    await waitForText('Only you can see this');
    await switchUser('Owl');
    expect(await page.getByText('Psst').count()).toBe(0);
    await switchUser('Fox');
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.getByText('Psst').waitFor({ state: 'detached' });
  });

  test('a deferred reply shows as thinking, and an unacknowledged interaction as failed', async () => {
    const [[slow]] = await Promise.all([once(bot.handled, 'slow'), type('/toy slow')]);
    await waitForText('is thinking…');
    await slow.editReply('Done');
    await page.getByText('is thinking…').waitFor({ state: 'detached' });
    await type('/toy board');
    await Promise.all([once(bot.handled, 'ignored'), page.click('[data-custom-id="ignored"]')]);
    await Promise.all([once(bot.handled, 'reset'), type('/toy admin reset')]);
    clock.advance(3000);
    await page.getByText('This interaction failed').nth(1).waitFor();
    expect(await page.inputValue('#command')).toBe('/toy admin reset');
    await channel.messages.edit(await page.getAttribute('.message >> nth=-1', 'data-message-id'), 'Moved on');
    await page.locator('.failure:visible').waitFor({ state: 'detached' });
  });

  test('the page says when the sandbox stops, and carries on when it is back', async () => {
    await type('/toy board');
    await waitForText('Turn 1');
    await stop();
    await waitForText('This page will reconnect');
    // Ids are made from the time, and those of the saved threads must not come up again.
    clock.advance(1000);
    await start(Number(new URL(sandbox.url).port));
    await page.locator('#status').waitFor({ state: 'hidden' });
    await page.getByAltText('The board on turn 1').evaluate((image) => image.decode());
    await page.click('[data-custom-id="next:1"]');
    await waitForText('Turn 2');
  });

  test('HTML stays text, relative times update, and only a real ping is highlighted', async () => {
    const { user } = await (await fetch(`${sandbox.url}/api/chat?user=Owl`)).json();
    const content = `<@${user.id}> <img src=x> <t:${Math.floor(sandbox.clock.now() / 1000)}:R>`;
    await channel.send({ content, allowedMentions: { parse: [] } });
    const ping = await channel.send(content);
    await page.locator(`[data-message-id="${ping.id}"]`).waitFor();
    expect(await page.locator('[data-user="Owl"] .badge').allTextContents()).toEqual(['1']);
    expect(await page.locator('.pinged, .content img').count()).toBe(0);
    expect(await page.locator('.notified').allTextContents()).toEqual(['🔔 Owl']);
    await switchUser('Owl');
    expect(await page.getAttribute('.pinged >> nth=0', 'data-message-id')).toBe(ping.id);
    const shown = await page.textContent('.pinged .content');
    expect(shown).toMatch(/^@Owl <img src=x> .*second/);
    await page.locator('.pinged .content', { hasNotText: shown }).waitFor();
  });

  test('a command mention fills in the command, and a channel mention leads there', async () => {
    await channel.send(
      `</toy board:${bot.client.application.commands.cache.first().id}> <#${channel.parentId}>`,
    );
    await page.click('button.mention');
    await page.click('#send');
    await waitForText('Turn 1');
    await page.click('a.mention');
    await page.locator('#place', { hasText: '# general' }).waitFor();
  });

  test('a channel select lists the channels of its types, and sends the chosen one', async () => {
    const default_values = [{ id: channel.parentId, type: 'channel' }];
    await channel.send({
      components: [row({ type: 8, custom_id: 'where', channel_types: [0], default_values })],
    });
    expect(await page.inputValue('select')).toBe(channel.parentId);
    expect(await page.locator('option:enabled').allTextContents()).toEqual(['#general', '#games']);
    const [[chosen]] = await Promise.all([once(bot.handled, 'where'), page.selectOption('select', '#games')]);
    await chosen.deferUpdate();
    expect(chosen.channels.first().name).toBe('games');
  });

  test('the next day runs timers at their time, moves countdowns, and gets a date line', async () => {
    const start = sandbox.clock.now();
    await channel.send(`Ends <t:${Math.floor((start + DAY + 3 * HOUR) / 1000)}:R>`);
    const ranAt = new Promise((resolve) => sandbox.clock.after(HOUR, () => resolve(sandbox.clock.now())));
    await waitForText('in 1 day');
    await page.click('#open-controls');
    await page.getByRole('button', { name: 'Next day' }).click();
    await waitForText('in 3 hours');
    expect(await ranAt).toBe(start + HOUR);
    await channel.send('Good morning');
    await page.locator('.message[data-new-day]', { hasText: 'Good morning' }).waitFor();
  });

  test('the bot can be forbidden to write in a channel, and allowed again', async () => {
    const toggle = async () => {
      await page.click('#open-controls');
      await Promise.all([
        once(bot.client, 'channelUpdate'),
        page.getByText('may not write in #general').click(),
      ]);
      await page.locator('#controls').waitFor({ state: 'hidden' });
    };
    await toggle();
    await expect(channel.send('Hello')).rejects.toMatchObject({ code: 50013 });
    await toggle();
    await channel.send('Hello');
  });

  test('a new server gets the bot, and the first one is still there', async () => {
    await page.click('#open-controls');
    const [[guild]] = await Promise.all([once(bot.client, 'guildCreate'), page.click('#add-guild')]);
    await guild.systemChannel.send('Thanks for having me');
    await waitForText('Thanks for having me');
    await page.click('#open-controls');
    await page.getByRole('button', { name: 'Sandbox', exact: true }).click();
    await waitForText('Sandbox › # general');
  });

  test('a message link jumps inside the page, and a file downloads', async () => {
    await type('/toy thread');
    await page.getByRole('link', { name: 'Go there' }).click();
    await page.locator('.message:focus', { hasText: 'Over here' }).waitFor();
    expect(page.url().startsWith(sandbox.url)).toBe(true);
    await page.reload();
    await waitForText('Over here');
    await type('/toy file');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('.file')]);
    expect(readFileSync(await download.path(), 'utf8')).toBe('<p>hi</p>');
  });
});
