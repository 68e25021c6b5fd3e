import { expect, test } from 'vitest';
import { CLICK_LIMIT } from '../../src/bot/interactions/click-limit.ts';
import { LESSON_NAMES, LESSONS } from '../../src/practice/lessons/lessons.ts';
import { descriptionText } from '../support/description.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

const SOLUTIONS = {
  moving: ['1:n 1:ne', 'hopped over Blue to d3'],
  frogs: ['1:ne', 'hopped over 2 frogs to e4'],
  sunstones: ['1:nw 1:e', 'warded off a frog'],
  floor: ['1:ne push:s...o', 'pushed a strip in'],
  wizard: ['W:ne', 'rescued Red**, now on e4'],
  coins: ['1:s', 'banked a coin'],
  theft: ['1:e 1:s', 'You win'],
};

const movesOn = (message) =>
  buttonsOf(message)
    .filter(({ custom_id, disabled }) => custom_id.startsWith('learn-play:') && !disabled)
    .map(({ custom_id }) => custom_id);

async function setUp() {
  const world = await startWorld();
  const { standIn, fox } = world;
  const table = world.table();
  const learner = {
    world,
    table,
    message: await table.command(fox, 'learn'),
    /** Taps a button by its label, its id or the end of its id. */
    async tap(key) {
      const before = learner.message;
      const { custom_id } = buttonsOf(before).find(
        (part) => part.label === key || `:${part.custom_id}`.endsWith(`:${key}`),
      );
      await standIn.click(fox, before, custom_id);
      learner.message = await until(() => {
        const now = table.reread(before, fox);
        return now.edits > before.edits && now;
      });
    },
    async play(keys) {
      for (const key of keys) await learner.tap(key);
    },
    skipTo: (name) => learner.play(Array(LESSON_NAMES.indexOf(name)).fill('Skip')),
    async replyTo(id, message = learner.message, click = standIn.click) {
      const reply = await (await click(fox, message, id)).reply();
      expect(reply.privateTo).toBe(fox.id);
      return reply;
    },
  };
  return learner;
}

test('a newcomer solves every lesson in private, and one more tap begins the first stage', async () => {
  const learner = await setUp();
  const { world, table } = learner;
  for (const [index, name] of LESSON_NAMES.entries()) {
    const [taps, narration] = SOLUTIONS[name];
    if (index > 0) await learner.tap('Next');
    expect(learner.message.content).toContain(`${index + 1}/7`);
    await learner.play(taps.split(' '));
    expect(learner.message.content).toContain('✅');
    expect(learner.message.content).toContain(narration);
    expect(learner.message.attachments).toHaveLength(1);
  }
  expect(table.messages()).toEqual([]);

  await learner.tap('Play now');
  const [match] = await world.services.practice.openMatchesOf(world.fox.id);
  expect(match.practice).toEqual({ stage: 'first-coin' });
  expect(match.game.position.rules.goal).toBe(LESSONS.theft.start.rules.goal);
  expect(learner.message.content).toContain('Fox to move pawn 1');
  expect(table.messages()).toEqual([]);
});

test.each(LESSON_NAMES)('every way through %s ends within three taps', async (name) => {
  const learner = await setUp();
  await learner.skipTo(name);
  const start = learner.message.content;
  const endings = new Set();
  const paths = movesOn(learner.message).map((id) => [id]);
  for (const path of paths) {
    await learner.play(path);
    const { message } = learner;
    const moves = movesOn(message);
    paths.push(...moves.map((id) => [...path, id]));
    if (moves.length > 0) expect(path.length).toBeLessThan(3);
    else endings.add(message.content.includes('✅') ? 'solved' : labelsOf(message)[0]);

    if (labelsOf(message).includes('Try again')) await learner.tap('Try again');
    else {
      learner.message = await learner.table.command(learner.world.fox, 'learn');
      await learner.skipTo(name);
    }
    expect(learner.message.content).toBe(start);
  }
  expect([...endings].sort()).toEqual(['Try again', 'solved']);
});

test('a wrong move tells what happened, with a nudge for that mistake', async () => {
  const learner = await setUp();
  await learner.play(['Skip', '1:n']);
  expect(learner.message.content).toMatch(/eaten by a frog.*\n💡 A red arrow/);
  await learner.play(['Skip', 'Skip', '1:n', 'push:s...o']);
  expect(learner.message.content).toMatch(/fell\*\* into the hole on c3.*\n💡 What is above you/);
});

test('a lesson goes on after a restart', async () => {
  const learner = await setUp();
  await learner.tap('1:n');
  await learner.world.restart();
  await learner.tap('1:ne');
  expect(learner.message.content).toContain('✅');
});

test('skipping every lesson still leads to a match', async () => {
  const learner = await setUp();
  await learner.play(Array(7).fill('Skip'));
  // Skip was in the last row, so a double tap on it cannot open a match.
  expect(learner.message.components.map((row) => labelsOf({ components: [row] }))).toEqual([
    ['Play now'],
    ['Rules'],
  ]);
  expect(learner.message.attachments).toEqual([]);
});

test('skipping a lesson is no move, so it counts toward the click limit', async () => {
  const learner = await setUp();
  for (let clicks = 2; clicks < CLICK_LIMIT.clicks; clicks++)
    await learner.table.command(learner.world.fox, 'privacy');
  await learner.tap('Skip');
  await learner.tap('Skip');
  expect(learner.message.content).toContain(`${CLICK_LIMIT.clicks} clicks`);
});

test('Help and Describe tell of the lesson as it stands', async () => {
  const learner = await setUp();
  const { table, world } = learner;
  await learner.skipTo('floor');
  await learner.tap('1:ne');
  const [, ...goal] = learner.message.content.split('\n');
  await learner.tap('Help');
  expect(learner.message.content).toContain(goal.join('\n'));
  await learner.tap('Back to the board');
  expect(await descriptionText(table, world.fox, learner.message)).toMatch(
    /The new strip can lie these ways[\s\S]*Here: d3 Red/,
  );
});

test('made-up ids are refused, and a doubled tap changes nothing', async () => {
  const learner = await setUp();
  const { table, world } = learner;
  for (const id of [
    'learn-lesson',
    'learn-lesson:constructor:next',
    'learn-play:moving',
    'learn-play:moving::0:1',
    'learn-play:moving::0:1:s',
    'learn-play:moving::0:2:n',
    'learn-play:moving:1_n:1:1',
    'learn-play:moving:1_up:1:1:n',
    'learn-play:coins:1:e:1:s',
    'learn-help:moving:1_s',
    'learn-play:floor:1_ne:1:roll:2',
    'learn-play:frogs:1_ne:1:1:s',
  ])
    expect((await learner.replyTo(id, learner.message, world.standIn.clickPlanted)).content, id).toContain(
      'button is out of date',
    );

  await learner.tap('1:n');
  const { content, components } = table.reread(learner.message, world.fox);
  const doubled = await world.standIn.click(world.fox, learner.message, 'learn-play:moving::0:1:n');
  await world.idle();
  expect(doubled.replies()).toEqual([]);
  expect(table.reread(learner.message, world.fox)).toMatchObject({ content, components });

  const lobby = await table.lobby([world.owl]);
  for (const id of ['learn-lesson:frogs:next', 'learn-play:frogs::0:1:ne', 'learn-end', 'rules-page:2'])
    expect((await learner.replyTo(id, lobby)).content).toContain('changed nothing');
  expect(table.reread(lobby).content).toBe(lobby.content);
});
