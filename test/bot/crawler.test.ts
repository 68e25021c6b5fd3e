import { ComponentType } from 'discord.js';
import { expect, test } from 'vitest';
import { MATCH_SCREEN } from '../../src/bot/requests/game-screen.ts';
import { DAY } from '../../src/platform/clock.ts';
import { Crawler } from '../support/crawler.ts';
import { startWorld } from '../support/world.ts';

const DECLARED_VERBS = Object.values(import.meta.glob('../../src/bot/features/*/buttons.ts', { eager: true }))
  .flatMap(Object.values)
  .concat(MATCH_SCREEN)
  .flatMap((declared) => (declared.buttons ? Object.values(declared.buttons) : declared))
  .flatMap(({ verb }) => verb ?? []);
/** Each has a world of its own, since some move the clock by days. */
const SUBJECTS = Object.values(import.meta.glob('./screens/*.ts', { eager: true }));
const ALWAYS_DISABLED = ['learn-pick', 'learn-progress'];

test('every enabled button on every screen gets a proper answer', async () => {
  const crawler = new Crawler();
  for (const { screens, options } of SUBJECTS) {
    const world = await startWorld({ computerDelayMs: DAY, ...options });
    for (const [name, open] of Object.entries(await screens(world))) await crawler.explore(name, open);
    await world.stop();
  }

  expect(crawler.problems).toEqual([]);
  expect(DECLARED_VERBS.filter((verb) => !crawler.pressedVerbs.has(verb)).sort()).toEqual(
    ALWAYS_DISABLED.sort(),
  );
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
