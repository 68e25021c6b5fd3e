import { ComponentType } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { Crawler } from '../support/crawler.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { startWorld } from '../support/world.ts';

/** Each has a world of its own, since some move the clock by days. */
const SUBJECTS = Object.values(import.meta.glob('./screens/*.ts', { eager: true }));

test('every enabled button on every screen gets a proper answer', async () => {
  const crawler = new Crawler();
  let verbs = [];
  for (const { screens, options } of SUBJECTS) {
    const world = await startWorld({ computerDelayMs: DAY, ...options });
    await storeWeeklyHeists(world);
    for (const [name, open] of Object.entries(await screens(world))) await crawler.explore(name, open);
    ({ verbs } = world.app);
    await world.stop();
  }

  expect(crawler.problems).toEqual([]);
  expect(verbs).toContain('play');
  expect(verbs.filter((verb) => !crawler.pressedVerbs.has(verb))).toEqual([]);
});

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
