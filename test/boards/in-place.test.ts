import { expect, test } from 'vitest';
import { CLICK_LIMIT } from '../../src/bot/interactions/click-limit.ts';
import { AT_PAR, setUp as setUpPuzzle } from '../daily/set-up.ts';
import { labelsOf } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const privateOnes = ({ table, user }) => table.messages(user).filter(({ privateTo }) => privateTo);

const SCREENS = {
  'a stage': async (fox) => [await fox.begin('first-coin'), ''],
  'a lesson': async (fox) => [await fox.command('learn'), 'learn-'],
  'the puzzle': async (fox) => [await fox.command('daily'), 'daily-'],
};

test.each(Object.keys(SCREENS))('an error appears on the board of %s, and on its Help', async (name) => {
  const { world, table } = await setUpPuzzle();
  const fox = new Visitor(world, world.fox, table);
  const [board, prefix] = await SCREENS[name](fox);
  const help = await fox.tap(board, `${prefix}help`);
  expect(labelsOf(help)).not.toContain('Learn in a minute');
  const useUpClicks = async () => {
    const elsewhere = new Visitor(world, world.fox);
    for (let i = 0; i < CLICK_LIMIT.clicks; i++) await elsewhere.command('privacy');
  };
  for (const verb of ['board', 'help']) {
    await useUpClicks();
    const [before] = privateOnes(fox);
    await fox.tap(before, prefix + verb);
    const [{ content, components, attachments }, ...others] = privateOnes(fox);
    expect(content).toContain(`${CLICK_LIMIT.clicks} clicks`);
    expect(content.split('\n')[0]).toBe(before.content.split('\n')[0]);
    expect([components, attachments, others]).toEqual([before.components, before.attachments, []]);
    world.clock.advance(CLICK_LIMIT.seconds * 1000);
    await world.idle();
    await fox.tap(privateOnes(fox)[0], prefix + verb);
  }
});

test('a button of a puzzle that was finished in another message shows the result in its own', async () => {
  const { world, table, open, play } = await setUpPuzzle();
  const fox = new Visitor(world, world.fox, table);
  const copies = [await open(), await open(), await open()];
  const result = await play(await open(), AT_PAR);
  for (const [i, verb] of ['daily-play', 'daily-help', 'daily-give-up'].entries())
    expect(await fox.tap(copies[i], verb)).toMatchObject({ id: copies[i].id, content: result.content });
});

test("the second of two taps on a lesson's Help stays on its screen", async () => {
  const world = await startWorld();
  const fox = new Visitor(world, world.fox);
  const lesson = await fox.command('learn');
  const help = await fox.tap(lesson, 'learn-help');
  await fox.click(help, buttonWith(lesson, 'learn-help').custom_id);
  expect(privateOnes(fox)).toMatchObject([{ content: expect.stringContaining(help.content) }]);
});

test("an onlooker's Help leads to the lessons", async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  const newt = new Visitor(world, world.newt, table);
  const help = await newt.tap((await table.settled()).board, 'help');
  expect((await newt.tap(help, 'learn')).content).toContain('1/7');
});
