import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { endOf, seasonAt } from '../../src/records/ranked/seasons/rules.ts';
import { SUNNY, setText } from '../sets/support.ts';
import { botProgram } from '../support/bot-process.ts';
import { describeInBrowser, launchBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const MOVE = '[data-custom-id^="play:"]:enabled';
const REMATCH = '[data-custom-id^="rematch:"]';

async function phonePage() {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return browser.newPage({ viewport: { width: 390, height: 600 } });
}

/** What `npm start` runs, with no token. */
async function startSandbox(folder) {
  const program = [...botProgram(), 'start'];
  const env = { PATH: process.env.PATH, SANDBOX_PORT: '0', COMPUTER_DELAY_MS: '0' };
  const child = spawn(process.execPath, program, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const stop = () => {
    child.kill();
    return exited;
  };
  onTestFinished(stop);
  for await (const line of createInterface({ input: child.stdout })) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (url) return { url, stop };
  }
  throw new Error('The sandbox ended without printing its address.');
}

/** Plays on to the result through the page's API, which costs far less than a browser that paints every move. */
async function finishMatch(url) {
  let clicked = '';
  for await (const _change of (await fetch(`${url}/api/events`)).body) {
    const { user, channel, messages } = await (await fetch(`${url}/api/chat`)).json();
    const buttons = messages.flatMap(({ id: messageId, components }) =>
      components.flatMap((row) => row.components).map((button) => ({ messageId, ...button })),
    );
    if (buttons.some(({ custom_id }) => custom_id.startsWith('rematch:'))) return;
    const move = buttons.find(({ custom_id, disabled }) => custom_id.startsWith('play:') && !disabled);
    if (!move || move.custom_id === clicked) continue;
    clicked = move.custom_id;
    const response = await fetch(`${url}/api/click`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        userId: user.id,
        channelId: channel.id,
        messageId: move.messageId,
        customId: clicked,
      }),
    });
    expect(await response.json()).toEqual({});
  }
}

async function tapAnyMove(page) {
  const id = await page.locator(MOVE).first().getAttribute('data-custom-id');
  const button = page.locator(`[data-custom-id="${id}"]`);
  await button.click();
  await button.waitFor({ state: 'detached' });
}

describeInBrowser('a newcomer in the sandbox', () => {
  test('is offered the tutorial on the first screen, in the language of the browser', async () => {
    const folder = scratchFolder();
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 390, height: 600 }, locale: 'hu-HU' });
    await page.goto((await startSandbox(folder)).url);
    const { y, height } = await page.getByRole('button', { name: 'Gyorstalpaló' }).boundingBox();
    expect(y + height).toBeLessThan((await page.locator('#composer').boundingBox()).y);

    await page.getByRole('button', { name: 'games' }).click();
    await page.click('[data-run="/booty új"]');
    await page.getByRole('button', { name: 'Beszállok' }).waitFor();
    await page.fill('#command', '/booty új x:1');
    await page.getByRole('button', { name: 'Küldés' }).click();
    await page.getByText('nincs „x” nevű opciója').waitFor();

    await page.getByRole('button', { name: 'English' }).click();
    await page.reload();
    await page.getByPlaceholder('Type / as Fox').fill('/booty learn');
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByText('Step and jump').waitFor();
  });

  test('skips to the end of the season', async () => {
    const page = await phonePage();
    const { url } = await startSandbox(scratchFolder());
    await page.goto(url);
    await page.getByRole('button', { name: 'Play now' }).waitFor();
    const now = async () => (await (await fetch(`${url}/api/chat`)).json()).now;
    const end = endOf(seasonAt(await now()));
    await page.click('#open-controls');
    await page.getByRole('button', { name: 'End of season' }).click();
    await page.locator('#controls').waitFor({ state: 'hidden', timeout: 240_000 });
    expect(seasonAt(await now())).toBe(seasonAt(end));
  });

  test('skips a day, in which a challenge expires and the home gets its puzzle, and restarts', async () => {
    const folder = scratchFolder();
    const page = await phonePage();
    const first = await startSandbox(folder);
    await page.goto(first.url);
    await page.getByRole('button', { name: 'Play now' }).waitFor();
    for (const line of ['/booty settings home:#general', '/booty new opponent:@Owl']) {
      await page.fill('#command', line);
      await Promise.all([page.waitForResponse('**/api/command'), page.click('#send')]);
    }
    const accept = page.getByRole('button', { name: 'Accept' });
    await accept.waitFor();
    const chatAt = async ({ url }) => (await fetch(`${url}/api/chat?user=Owl`)).json();
    const before = await chatAt(first);

    await page.click('#open-controls');
    await page.getByRole('button', { name: 'Next day' }).click();
    await page.locator('#controls').waitFor({ state: 'hidden', timeout: 90_000 });
    await accept.waitFor({ state: 'detached' });
    const after = await chatAt(first);
    const posts = after.messages.filter(({ createdAt }) => createdAt > before.now);
    expect(posts.filter(({ content }) => /puzzle/i.test(content))).not.toEqual([]);

    await first.stop();
    const restarted = await chatAt(await startSandbox(folder));
    expect(restarted.now).toBeGreaterThan(before.now + DAY);
    expect(restarted.messages.map(({ id }) => id)).toEqual(after.messages.map(({ id }) => id));
  });

  test('sees a cup through to its podium, with a crowd that plays by itself', async () => {
    const folder = scratchFolder();
    const page = await phonePage();
    await page.goto((await startSandbox(folder)).url);
    await page.getByRole('button', { name: 'Play now' }).waitFor();
    async function control(name) {
      await page.click('#open-controls');
      await page.getByRole('button', { name }).click();
      await page.locator('#controls').waitFor({ state: 'hidden', timeout: 240_000 });
    }
    await page.fill('#command', '/booty cup system:knockout');
    await page.click('#send');
    const start = page.getByRole('button', { name: 'Start', exact: true });
    await start.waitFor();
    await control('Have five more people join the cup');
    await start.click();
    await page.getByRole('link', { name: 'Table 2' }).waitFor();
    await control('+10 minutes');
    await page.getByText('is the champion!').waitFor();
  });

  test('plays a match to its result at phone width, across a restart', async () => {
    const folder = scratchFolder();
    const page = await phonePage();
    const first = await startSandbox(folder);
    await page.goto(first.url);
    await page.getByRole('button', { name: 'Play now' }).waitFor();

    await page.fill('#command', '/booty new length:short die:wild');
    await page.click('#send');
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    for (let taps = 0; taps < 2; taps++) await tapAnyMove(page);
    const waiting = await page.locator(MOVE).first().getAttribute('data-custom-id');

    await page.click('[data-user="Owl"]');
    await page.waitForSelector('[data-user="Owl"][aria-current="true"]');
    await page.locator(MOVE).first().click();
    expect(await page.locator('.message.private').textContent()).toContain('You have no seat');

    await first.stop();
    const second = await startSandbox(folder);
    await page.goto(second.url);
    expect(await page.locator(MOVE).first().getAttribute('data-custom-id')).toBe(waiting);
    await tapAnyMove(page);
    await page.goto('about:blank');
    await finishMatch(second.url);
    await page.goto(second.url);
    await page.waitForSelector(REMATCH);

    expect(await page.locator('[data-message-id]').last().textContent()).toMatch(/wins|share the win/);
    const picture = page.locator('.picture img').last();
    expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(
      500,
    );
    expect((await picture.boundingBox()).width).toBe(306);
    expect(existsSync(join(folder, 'data/booty-hunter.db'))).toBe(false);
  });
});

describeInBrowser('own sets in the sandbox', () => {
  test('one is pasted and one attached, and the command line suggests them', async () => {
    const { url } = await startSandbox(scratchFolder());
    const page = await phonePage();
    await page.goto(url);
    await page.locator('.picture img').first().waitFor();
    await page.fill('#command', '/booty sets');
    await page.click('#send');
    await page.getByRole('button', { name: 'Paste a set' }).click();
    await page.fill('#modal textarea', setText({ name: '<b>Pasted</b>' }));
    await page.getByRole('button', { name: 'Submit' }).click();
    await page.locator('#messages').getByText('<b>Pasted</b>').waitFor();

    await page.fill('#command', '/booty sets file:');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Choose a file').click(),
    ]);
    await chooser.setFiles({
      name: 'Két szó.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(SUNNY.join('\r\n')),
    });
    await expect.poll(() => page.inputValue('#command')).toContain('Két szó.txt');
    await page.click('#send');
    await page.locator('#messages').getByText('Két szó').waitFor();

    await page.fill('#command', '/booty new set:szó');
    await page.locator('#suggestions').getByText('Két szó').click();
    await page.click('#send');
    await expect.poll(() => page.locator('#messages').innerText()).toContain('the set “Két szó”, unranked');
  });
});
