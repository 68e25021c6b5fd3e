import { describe, expect, test } from 'vitest';
import { dayOf } from '../../src/practice/daily/puzzle.ts';
import { solveToday, storeEasyPuzzles } from '../posts/support.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** By the verb of its button, how to get a message with something to share. */
const RESULTS = {
  async 'daily-share'(world, fox) {
    await storeEasyPuzzles(world, [dayOf(world.clock.now())]);
    await solveToday({ daily: world.services.daily, clock: world.clock, serverId: null }, fox.user);
    return fox.command('daily');
  },
  'solo-share': (_world, fox) => fox.win('first-coin'),
  async 'replay-share'(world, fox) {
    await fox.table.begin([world.fox, world.owl], { length: 'short' });
    await fox.table.play(({ game }) => game.position.round > 2);
    await fox.table.end();
    return fox.click(fox.table.messages().at(-1), `replay:${fox.table.matchId}`);
  },
};

describe.each(Object.keys(RESULTS))('%s', (verb) => {
  test('is not spent by a post that Discord refuses or does not confirm', async () => {
    const world = await startWorld();
    const fox = new Visitor(world, world.fox);
    const result = await RESULTS[verb](world, fox);
    const before = fox.table.messages().length;
    for (const [fault, told] of [
      [{ status: 400, code: 200_000 }, 'did not let me post'],
      [{ status: 403, code: 50_013 }, 'did not let me post'],
      [{ status: 500 }, 'did not confirm'],
    ]) {
      world.standIn.faults.add({ method: 'POST', path: /^\/webhooks\//, ...fault });
      expect((await fox.tap(result, verb)).content).toContain(told);
    }
    expect((await fox.tap(result, verb)).privateTo).toBeNull();
    expect((await fox.tap(result, verb)).content).toMatch(/already shared|a few minutes ago/);
    expect(fox.table.messages()).toHaveLength(before + 1);
  });
});

test.each(['daily-share', 'solo-share'])('%s is not spent where Discord makes it private', async (verb) => {
  const world = await startWorld({ userInstalls: true });
  const { standIn } = world;
  standIn.installFor(world.fox);
  await world.idle();
  const fox = new Visitor(
    world,
    world.fox,
    world.table(standIn.addChannel(standIn.addGuild({ withoutBot: true }))),
  );
  const result = await RESULTS[verb](world, fox);
  standIn.denyPermissions(fox.table.channel, ['UseExternalApps']);
  expect((await fox.tap(result, verb)).content).toContain('Only you can see that');
  expect(fox.table.messages()).toEqual([]);
  standIn.denyPermissions(fox.table.channel, []);
  await fox.tap(result, verb);
  expect(fox.table.messages()).toHaveLength(1);
});
