import { expect, test } from 'vitest';
import { SECOND } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

async function match(count) {
  const world = await startWorld();
  const users = [world.fox, world.owl, world.newt].slice(0, count);
  const table = await world.table().begin(users);
  await table.turn();
  async function askToEnd(user) {
    const question = await table.command(user, 'end');
    await table.press(user, question, 'Yes, end it');
    await world.idle();
    return table.reread(question, user);
  }
  return { ...world, world, table, askToEnd, lastMessage: () => table.messages().at(-1) };
}

test('players end a match once all have confirmed', async () => {
  const { table, askToEnd, lastMessage, fox, owl, newt } = await match(2);
  expect((await table.command(newt, 'end')).content).toContain('Only the players or a moderator');

  await table.press(fox, await table.command(fox, 'end'), 'Keep playing');
  expect(labelsOf((await table.settled()).board)).not.toContain('End it');
  await askToEnd(fox);
  const { board } = await table.settled(({ status }) => status === 'playing');
  expect(board.content).toContain('Fox wants to end the match.');
  expect(await table.helpText(owl)).toContain(
    'Fox wants to end the match. The others can agree until the end of round 3.',
  );

  await table.press(owl, await table.ask(owl, board, 'End it'), 'Yes, end it');
  await table.settled(({ stopReason }) => stopReason === 'agreed');
  expect(lastMessage().content).toContain('agreed to stop');
});

test('a request to end lapses after its round, and the board says so', async () => {
  const { table, askToEnd, fox, owl } = await match(2);
  await askToEnd(fox);
  expect((await table.play(({ game }) => game.position.round === 3)).board.content).toContain(
    'Fox wants to end',
  );
  const { board } = await table.play(({ game }) => game.position.round === 4);
  expect(board.content).toContain('A request to end the match has lapsed.');
  expect(await table.helpText(owl)).toContain('The request of Fox to end the match has lapsed.');
  expect(labelsOf(board)).not.toContain('End it');

  expect((await table.command(owl, 'end')).content).toContain('This match is rated');
  await askToEnd(owl);
  expect((await table.stored()).status).toBe('playing');
});

test('a request to end can be withdrawn, from its answer or by asking again', async () => {
  const { table, askToEnd, fox, owl } = await match(2);
  await table.press(fox, await askToEnd(fox), 'Withdraw');
  expect((await table.settled()).board.content).not.toContain('wants to end');

  await askToEnd(fox);
  await table.press(fox, await table.command(fox, 'end'), 'Withdraw');
  await askToEnd(owl);
  expect((await table.stored()).status).toBe('playing');
});

test('when two have asked and the third leaves, the match ends', async () => {
  const { table, askToEnd, fox, owl, newt } = await match(3);
  await askToEnd(fox);
  await askToEnd(owl);
  await table.leave(newt);
  expect((await table.settled()).match).toMatchObject({ status: 'closed', stopReason: 'agreed' });
});

test.each(['before', 'after'])(
  'a request made %s the other player went away is no agreement',
  async (when) => {
    const { world, table, askToEnd, lastMessage, fox, owl } = await match(2);
    const asker = (await table.turn()).user.id === fox.id ? owl : fox;
    if (when === 'before') await askToEnd(asker);
    for (const _ of ['first miss', 'second miss']) {
      world.clock.advance(92 * SECOND);
      await world.idle();
    }
    if (when === 'after') await askToEnd(asker);

    expect((await table.stored()).stopReason).toBe('ended-alone');
    expect(lastMessage().content).toContain('one player stopped it while nobody else was playing');
  },
);

test('leaving a rated match is confirmed, with its cost', async () => {
  const { table, fox, newt } = await match(2);
  expect((await table.command(newt, 'leave')).content).toContain('no seat');
  const question = await table.command(fox, 'leave');
  expect(question.content).toContain('can cost you rating');
  await table.press(fox, question, 'Keep playing');
  expect((await table.stored()).people[0].presence).toBe('here');

  await table.leave(fox);
  expect((await table.stored()).people[0].presence).toBe('left');
  expect((await table.command(fox, 'leave')).content).toContain('You left this match');
});

test('a rated match that everybody abandons gets a result, and an unrated one ends quietly', async () => {
  const { world, table, lastMessage, fox, owl, newt } = await match(2);
  await table.play(({ game }) => game.position.round === 5);
  const questions = [await table.command(fox, 'leave'), await table.command(owl, 'leave')];
  await table.press(fox, questions[0], 'Yes, leave');
  await table.press(owl, questions[1], 'Yes, leave');
  const alone = await world.table().begin([newt]);
  await alone.leave(newt);
  await world.idle();

  expect(lastMessage().content).toMatch(/everyone left[\s\S]*rating/i);
  expect(alone.messages()).toHaveLength(1);
});

test('forget-me redraws a live board, picture and all', async () => {
  const { world, table, fox, owl } = await match(2);
  const waiting = (await table.turn()).user.id === fox.id ? owl : fox;
  await table.leave(waiting);
  const { board } = await table.play(({ game }) => game.position.round > 2);
  await table.press(waiting, await table.command(waiting, 'forget-me'), 'Yes, forget me');
  await world.idle();

  expect(table.reread(board).content).not.toContain(waiting.name);
  expect(table.reread(board).attachments[0].id).not.toBe(board.attachments[0].id);
});

test('a moderator ends a match alone, after confirming', async () => {
  const { table, moderator } = await match(2);
  const question = await table.command(moderator, 'end');
  expect((await table.stored()).status).toBe('playing');

  await table.press(moderator, question, 'Yes, end it');
  expect((await table.settled()).match).toMatchObject({ status: 'closed', stopReason: 'moderator' });
});
