import { expect, test } from 'vitest';
import { parseStrip } from '../../src/engine/strip.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { keepWeeklyHeist } from '../../src/matches/queries/heists.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import heist from '../fixtures/weekly-heist.json' with { type: 'json' };
import { drawing } from '../support/danger.ts';
import { rowsOf } from '../support/rows.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { buttonWith } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { plantedRun, ROUND, Trier } from './trying.ts';

/** With `rolls` it is a heist, whose rolls are fixed in advance. */
async function trying(changes = {}, { seed = undefined, rolls = undefined } = {}) {
  const world = await startWorld({ seed });
  const week = weekOf(world.clock.now());
  if (rolls)
    await world.store.write((db) => keepWeeklyHeist(db, { ...heist, rolls: JSON.stringify(rolls), week }));
  const run = await plantedRun(world, changes, rolls && { format: 'heist' });
  const [fox, owl] = [world.fox, world.owl].map((user) => new Trier(world, user, run.table));
  await fox.propose();
  const proposals = async () => (await run.table.stored()).run.proposals ?? [];
  /** Newt has the run play this action. */
  async function play(action) {
    const { id, version } = await run.table.stored();
    await world.standIn.click(
      world.newt,
      (await run.table.settled()).board,
      `vote:${id}:${version}:${action}`,
    );
    await world.idle();
    const { version: now, timer } = await run.table.stored();
    if (now === version) world.clock.advance(timer.at - world.clock.now());
    await run.table.settled((match) => match.version > version);
    await world.idle();
  }
  return { world, table: run.table, fox, owl, proposals, play };
}

test('a voter tries out the round with undo, which changes nothing, and posts it with one tap', async () => {
  const { table, fox, proposals } = await trying();
  const before = await table.stored();
  expect(buttonWith(fox.board, 'try-post')).toBeUndefined();
  expect((await fox.try('1:w', '2:n')).content).toContain('❤️b3 🔷a4');
  await fox.press('try-undo');
  expect((await fox.press('try-undo')).content).toContain('Nothing counts');

  const done = await fox.try(...ROUND);
  expect(done.content).toMatch(/[Rr]eady\*\* 👣\d+ ⚠️1.*\n❤️c4⚠️ 🔷a4 🍀b3 🟧a2 🧙e2\n/);
  expect(done.attachments[0].description).toMatch(
    /\(5\) .* e2\. The next push would bring a hole under Red on c4/,
  );
  expect(labelsOf(done).slice(-4)).toEqual(['Help', 'Undo', 'Text', 'Post']);
  expect(await table.stored()).toEqual(before);

  const posted = await fox.press('try-post');
  expect(await proposals()).toMatchObject([
    { author: { name: 'Fox', text: null }, actions: ROUND, backers: 1 },
  ]);
  expect([posted.content, buttonWith(posted, 'vote')]).toEqual([
    expect.stringContaining('is posted'),
    expect.anything(),
  ]);
  expect(table.messages(fox.user).filter(({ privateTo }) => privateTo)).toHaveLength(1);
});

test('the author is told of a merge, also when the wizard went first, and that their text was left out', async () => {
  const { fox, owl, proposals } = await trying();
  await fox.try(...ROUND);
  await (await fox.write()).send('Trust me');
  await owl.propose();
  await owl.try('1:n', '2:n', '3:n');
  await owl.press('try-pick');
  await owl.try('W:n', '4:n');
  expect((await (await owl.write()).send('Mine')).content).toMatch(
    /Fox had the same plan.*\n.*text was not added/,
  );
  expect(await proposals()).toMatchObject([{ author: { text: 'Trust me' }, backers: 2 }]);
  expect(buttonWith(await owl.press('board'), 'vote')).toBeDefined();
});

test("a plan's text reaches the channel as text, and a look at it leaves the reader's own sketch alone", async () => {
  const { table, fox, owl } = await trying();
  await owl.propose();
  const { components } = await owl.try('1:w');
  await fox.try('1:n');
  await (await fox.write()).send('1. @everyone <@&1> # [a](https://b.c/d) discord.gg/e');
  const plans = table.messages().at(-1);
  const isShow = ({ emoji }) => emoji?.name === '🔍';
  await owl.click(plans, buttonsOf(plans).find(isShow).custom_id);
  const escaped = String.raw`1\. @~everyone \<@~&1\> \# \[a\]\(https\://b.~c/d\) discord.~gg/e`;
  for (const { content } of [plans, owl.board]) expect(content).toContain(escaped.replaceAll('~', '\u200b'));
  expect(await owl.press('board')).toMatchObject({ components });
});

test('a sketch outlasts Help, a second Propose, a restart and its board falling asleep', async () => {
  const { world, fox } = await trying();
  const { content, components } = await fox.try('1:n', '2:n');
  expect((await fox.press('try-help')).content).toContain('🍀 Green');
  expect((await fox.press('try-describe')).content).toContain('(2) Blue stepped to a4');
  expect(await fox.press('try-board')).toMatchObject({ content, components });
  await world.restart();
  expect(await fox.propose()).toMatchObject({ content, components });
  world.clock.advance(14 * MINUTE);
  await world.idle();
  expect(fox.board.content).toContain('asleep');
  expect(await fox.press('try-board')).toMatchObject({ content, components });
});

test('as the run moves on, the board says what happened and keeps the moves that still end where they did', async () => {
  const { fox, play } = await trying();
  await fox.try('1:w', '2:n', '3:n');
  // Green was to hop over Red.
  expect(fox.board.content).toContain('🍀b4');
  await play('1:n');
  expect(fox.board.content).toMatch(/🍀.*\n.*Red.*c4.*\n.*1 of your moves still holds/);
  expect((await fox.try('3:n')).content).toContain('\n🔷a4 🍀b3\n');
  for (const action of ['2:n', '3:nw']) await play(action);
  expect(fox.board.content).toContain('Try again from here');
});

test('a tap that crosses a move of the run still counts, and a doubled one counts once', async () => {
  const { fox, play } = await trying();
  const shown = await fox.try('1:n');
  const { custom_id } = buttonsOf(shown).find((button) => button.custom_id.endsWith(':2:n'));
  await play('1:n');
  for (const _ of [1, 2])
    expect((await fox.click(fox.board, custom_id)).content).toMatch(/\n🔷a4\n.*moved on/);
});

test('a form is posted if the run has followed the plan meanwhile, and else its text is kept', async () => {
  const { fox, owl, play, proposals } = await trying();
  await owl.propose();
  await fox.try('1:n', '2:n');
  await owl.try('1:w', '2:e');
  const [foxForm, owlForm] = [await fox.write(), await owl.write()];
  await play('1:n');
  expect((await owlForm.send('Why: because')).content).toMatch(/Not posted.*\n.*kept under Text/);
  await owl.press('try-help');
  await owl.press('try-board');
  await owl.try('2:s');
  expect((await owl.write()).value).toBe('Why: because');
  await foxForm.send('Onward');
  expect(await proposals()).toMatchObject([{ actions: ['2:n'], author: { text: 'Onward' } }]);
});

test('a paused run takes no plan, and forget-me takes the text that waits', async () => {
  const { world, table, fox } = await trying();
  await fox.try('1:n');
  await table.command(world.moderator, 'pause');
  await world.idle();
  expect((await (await fox.write()).send('A secret')).content).toContain('paused');
  const stored = async () => JSON.stringify(await rowsOf(world, 'boards'));
  expect(await stored()).toContain('A secret');
  await table.press(fox.user, await table.command(fox.user, 'forget-me'), 'Yes, forget me');
  await world.idle();
  expect(await stored()).not.toContain('A secret');
});

test('without pictures, the board in text shows the figures where the sketch leaves them', async () => {
  const { world, fox, play } = await trying();
  await fox.try('1:n', '2:n');
  world.standIn.limitUploads(world.server, true);
  await play('1:n');
  expect(fox.board.content).toMatch(/\n 4 \.2 +\.\S* +\.1/);
});

const pileOf = (strip) => Array(9).fill(parseStrip(strip));
test.each([
  ['moves', (rest) => ({ pile: pileOf(rest) }), ROUND],
  [
    'the first of two pushes',
    (rest) => ({ ...drawing('o....'), rolled: 2, pushes: 2, pile: [parseStrip('o....'), ...pileOf(rest)] }),
    ['push:....o'],
  ],
])('runs that differ only in their pile and rolls show the same, at %s', async (_, changes, actions) => {
  async function screens(rest, seed, rolls) {
    const { world, table, fox } = await trying(changes(rest), { seed, rolls });
    const seen = [];
    const note = ({ content, components, attachments }) =>
      seen.push(
        JSON.stringify([content, components]).replaceAll(table.matchId, 'ID'),
        ...attachments.map(
          ({ id, description }) => description + world.standIn.attachment(id).data.toString('base64'),
        ),
      );
    for (const step of [[], ...actions.map((action) => [action])]) {
      note(await fox.try(...step));
      for (const verb of ['try-help', 'try-describe', 'try-board']) note(await fox.press(verb));
    }
    note(await fox.press('try-undo'));
    return seen;
  }
  expect(await screens('oovoo', 1, [0, 2, 2, 1])).toEqual(await screens('s.<.s', 2, [2, 1, 0, 0]));
});

test("a plan's list of moves marks one on which the figure is eaten", async () => {
  const { fox } = await trying();
  expect((await fox.try('1:ne', '2:n')).content).toContain('❤️d4🐸 🔷a4');
});

test('a vote on the public board, or backing a plan, leaves an unposted plan as it was', async () => {
  const { world, table, fox, owl } = await trying();
  await fox.try(...ROUND.slice(0, 2));
  const sketch = () => buttonWith(fox.board, 'try-post')?.custom_id;
  const before = sketch();
  await fox.tap((await table.settled()).board, 'vote');
  expect([sketch(), fox.board.content]).toEqual([before, expect.stringContaining('Vote counted')]);

  await owl.propose();
  await owl.try(ROUND[0]);
  await owl.press('try-post');
  await world.idle();
  await fox.tap(table.messages().at(-1), 'run-back');
  expect([sketch(), fox.board.content]).toEqual([before, expect.stringContaining('You back plan 1')]);
});
