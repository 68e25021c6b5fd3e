import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { Crowd } from '../../src/sandbox/web/crowd.ts';
import { labelsOf } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { backButtonsOn, startPlanning } from './planning.ts';
import { choicesOn } from './voting.ts';

const backersOf = async (table) => (await table.stored()).run.proposals.map(({ backers }) => backers);
const pictured = ({ attachments }) => attachments.map(({ description }) => description.split(',')[0]);

test('a plan stands below the board with its picture, its author and their text, which pings nobody', async () => {
  const { world, table, post, plans, fox, owl } = await startPlanning();
  await post(fox, 0, `@everyone **go** <@${owl.id}>`);
  expect(table.messages()).toEqual([(await table.settled()).board, plans()]);
  expect(plans().content).toMatch(/\*\*Plan 1 · Fox\*\* 👣\d+ · @/);
  expect(plans().content).toContain('@\u200beveryone \\*\\*go\\*\\* \\<@\u200b');
  expect(labelsOf(plans())).toEqual(['Plan 1', 'Back this plan', 'Help', 'Propose', 'Vote']);
  expect([pictured(plans()), world.standIn.notifications]).toEqual([['Plan 1'], []]);
});

test('a backer is told what they back, and can go over to another plan or to an arrow', async () => {
  const { world, table, post, pass, plans, backIdOf, fox, owl, newt } = await startPlanning();
  await post(fox, 0);
  await post(owl, 1);
  const voter = new Visitor(world, newt, table);
  const own = await voter.click(plans(), backIdOf(1));
  expect([own.privateTo, own.content]).toEqual([newt.id, expect.stringContaining('You back plan 1.')]);
  await pass(2 * SECOND);
  expect(plans().content).not.toContain('×');

  const first = await voter.tap(own, 'run-plans');
  expect([pictured(first), buttonWith(first, 'run-back')]).toEqual([['Plan 1'], undefined]);
  const second = await voter.tap(first, 'run-plan');
  expect(first.content).toContain('**Plan 1 · Fox** ×2');
  expect(second.content).toMatch(/^\*\*Plan 2 · Owl\*\*\n.*\n-# 👣 \d+ steps to go in all\n/);
  const changed = await voter.tap(second, 'run-back');
  expect([changed.id, changed.content]).toEqual([own.id, expect.stringContaining('You back plan 2.')]);
  expect(await backersOf(table)).toEqual([1, 2]);

  const [next] = (await table.stored()).run.proposals[1].actions;
  const arrow = choicesOn(changed).find(({ custom_id }) => !custom_id.endsWith(next));
  expect((await voter.click(changed, arrow.custom_id)).content).toContain('Your vote');
  expect(await backersOf(table)).toEqual([1, 1]);
});

test('the two leaders and the newest are shown in rows that stay put, and nothing tells which leads', async () => {
  const { world, table, post, pass, plans, backIdOf, fox, owl, newt, moth, moderator } =
    await startPlanning();
  const numbers = () => backButtonsOn(plans()).map(({ custom_id }) => Number(custom_id.split(':')[2]));
  for (const [variant, user] of [fox, owl, newt].entries()) await post(user, variant);
  const { id } = plans();
  await pass(11 * SECOND);
  await post(moth, 3);
  expect([numbers(), pictured(plans()), table.messages().length]).toEqual([[4, 2, 1], ['Plan 4'], 2]);
  expect(plans().id).not.toBe(id);

  await pass(MINUTE);
  const { components } = plans();
  await world.standIn.click(moderator, plans(), backIdOf(2));
  await pass(2 * SECOND);
  expect([numbers(), pictured(plans())]).toEqual([[4, 2, 1], ['Plan 4']]);
  expect(plans().components).toEqual(components);
});

test("each move of a majority's plan gets its picture at the bottom, under its author's name", async () => {
  const { world, table, post, passTimer, plans, backIdOf, played, fox, owl, newt } = await startPlanning(
    {},
    { computerDelayMs: SECOND },
  );
  await post(owl, 1);
  const actions = await post(fox, 0);
  await world.standIn.click(newt, plans(), backIdOf(2));
  const old = plans();
  const boards = [];
  for (const _ of actions) {
    await passTimer();
    expect(table.messages()).toHaveLength(1);
    boards.push(table.messages()[0]);
  }
  expect((await played()).slice(0, actions.length)).toEqual(actions);
  expect(new Set(boards.map(({ attachments }) => attachments[0].description)).size).toBe(actions.length);
  for (const { content } of boards.slice(0, -1)) expect(content).toContain("**Playing Fox's plan**");
  expect(boards.at(-1).content).toContain("That was Fox's plan.");

  const late = async (number) =>
    (await new Visitor(world, owl, table).clickPlanted(boards.at(-1), backButtonsOn(old)[number].custom_id))
      .content;
  expect(await late(0)).toContain('plan 2 was chosen already');
  expect(await late(1)).toContain('That plan was played, or has lapsed.');
});

test('the plans come back when deleted, lose a forgotten author, and go while the run is paused or over', async () => {
  const { world, table, post, plans, fox, owl, moderator } = await startPlanning();
  await post(owl, 1);
  await post(fox, 0, 'My secret');
  world.standIn.deleteMessage(plans());
  await world.idle();
  expect(plans().content).toContain('My secret');

  await table.press(fox, await table.command(fox, 'forget-me'), 'Yes, forget me');
  await world.idle();
  expect(JSON.stringify(table.messages())).not.toMatch(/Fox|My secret/);
  for (const count of [1, 2]) {
    await table.command(moderator, 'pause');
    await world.idle();
    expect(table.messages()).toHaveLength(count);
  }
  await table.end();
  expect(plans()).toBeUndefined();
});

test('a post of the plans whose answer was lost before a restart is not made twice', async () => {
  const { world, table, post, pass, plans, fox, owl } = await startPlanning();
  await post(fox, 0);
  const fault = world.standIn.faults.add({ method: 'POST', path: /messages$/, drop: 'after', times: 100 });
  world.standIn.deleteMessage(plans());
  await world.idle();
  await world.restart(() => {
    fault.remove();
    world.clock.advance(10 * MINUTE);
  });
  await pass(SECOND);
  expect(table.messages()).toEqual([(await table.settled()).board, plans()]);
  await post(owl, 1);
  expect(table.messages()).toHaveLength(2);
});

test("the sandbox's crowd backs plans once it has been asked to", async () => {
  const { world, table, post, pass, fox } = await startPlanning();
  const crowd = new Crowd(world.standIn, world.clock, () => [table.channel]);
  crowd.start();
  await post(fox, 0);
  await pass(SECOND);
  expect([await backersOf(table), crowd.joinRunIn(table.channel)]).toEqual([[1], true]);
  for (let i = 0; i < 7; i++) {
    await pass(SECOND);
    await crowd.whenAnswered();
  }
  crowd.stop();
  expect(await backersOf(table)).toEqual([6]);
});
