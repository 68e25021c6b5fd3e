import { ComponentType } from 'discord.js';
import { expect, test } from 'vitest';
import { hasBrowser } from '../support/browser.ts';
import { crawlEveryScreen } from '../support/crawl.ts';
import { Crawler } from '../support/crawler.ts';
import { startWorld } from '../support/world.ts';

// With a browser, test/phone/every-screen makes the same crawl and measures each screen too.
test.skipIf(hasBrowser)('every enabled button on every screen gets a proper answer', () =>
  crawlEveryScreen('en-US'),
);

test.each([
  ['nonsense', 'button is out of date'],
  ['rules-page:nowhere', 'button is out of date'],
])('the crawler reports the button %s', async (id, problem) => {
  const world = await startWorld();
  const crawler = new Crawler();
  await crawler.explore('a broken screen', async () => {
    const table = world.table();
    const message = await table.command(world.fox, 'rules');
    const components = [{ components: [{ type: ComponentType.Button, custom_id: id }] }];
    return { table, user: world.fox, message: { ...message, components } };
  });
  expect(crawler.problems).toEqual([expect.stringContaining(problem)]);
});
