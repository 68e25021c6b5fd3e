import { describe, expect, test } from 'vitest';
import { sceneOfRequest } from '../../src/bot/messages/game/request-scene.ts';
import { DAY, HOUR, SECOND } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

async function begin(names, options = {}) {
  const world = await startWorld();
  const table = await world.table().begin(
    names.map((name) => world[name]),
    options,
  );
  await table.turn();
  let read = 0;
  return {
    ...world,
    world,
    table,
    playTo: (round) => table.play(({ game }) => game.position.round >= round),
    lastText: () => table.messages().at(-1).content,
    async end(user) {
      await table.press(user, await table.command(user, 'end'), 'Yes, end it');
      await world.idle();
    },
    /** Those who were pinged since this was last asked. */
    async pinged() {
      await world.idle();
      const { notifications } = world.standIn;
      const ids = notifications.slice(read).map(({ userId }) => userId);
      read = notifications.length;
      return ids.sort();
    },
  };
}

describe('when the last opponent has left a rated match', () => {
  test('one tap claims the win, also after a restart, and nobody else can', async () => {
    const { world, table, playTo, lastText, fox, owl, newt } = await begin(['fox', 'owl']);
    expect(labelsOf((await playTo(6)).board)).not.toContain('Claim win');
    await table.leave(owl);
    await world.restart();
    const { board } = await table.turn();
    expect(board.content).toContain('Owl left');
    expect((await table.ask(owl, board, 'Claim win')).content).toContain('You left');
    expect((await table.ask(newt, board, 'Claim win')).content).toContain('no seat');

    await table.press(fox, board, 'Claim win');
    const ended = await table.settled(({ stopReason }) => stopReason === 'claimed');
    expect(ended.board.content).toContain('Fox wins!');
    expect(lastText()).toMatch(/Fox wins!\nThe win was claimed in round 6.*Fox.*up 105\n.*Owl.*down 105/s);
    expect(lastText()).not.toContain('Ended early');

    const exported = await world.services.archive.export(ended.match);
    const headlineAfter = (actions) => sceneOfRequest({ ...exported, actions }).value.words.outcome;
    expect([exported.actions, exported.actions.slice(0, -1)].map(headlineAfter)).toEqual(['Fox wins!', null]);
  });

  test.each(['end', 'leave'])('/booty %s offers the win, and not a loss', async (command) => {
    const { world, table, playTo, fox, owl } = await begin(['fox', 'owl']);
    await playTo(6);
    await table.leave(owl);
    await table.press(fox, await table.command(fox, command), 'Claim the win');
    await table.settled(({ stopReason }) => stopReason === 'claimed');
    expect((await world.services.records.stats(world.server.id, fox.id)).totals.wins).toBe(1);
  });
});

test('the win can be claimed from somebody who stays away for over three rounds', async () => {
  const { world, table, playTo, lastText, fox, owl } = await begin(['fox', 'owl']);
  await playTo(5);
  const owlNow = async () => (await table.stored()).people.find(({ userId }) => userId === owl.id);
  while ((await owlNow()).presence === 'here') {
    if ((await table.turn()).user.id === fox.id) await table.decide();
    else world.clock.advance(92 * SECOND);
    await world.idle();
  }
  const { goneIn } = await owlNow();
  expect(labelsOf((await playTo(goneIn + 3)).board)).not.toContain('Claim win');
  await table.press(fox, (await playTo(goneIn + 4)).board, 'Claim win');
  await table.settled(({ stopReason }) => stopReason === 'claimed');
  expect(lastText()).toMatch(/Fox wins!.*Fox.*up 105\n.*Owl\*\* \(\D*away\).*down 105/s);
});

test('the board and Help tell who has left, and two who stay have nothing to claim', async () => {
  const { table, playTo, newt, moth } = await begin(['fox', 'owl', 'newt']);
  await table.leave(newt);
  const { board } = await table.turn();
  expect(board.content).toContain('Newt left; a computer plays on.');
  expect(labelsOf(board)).not.toContain('Claim win');
  expect((await playTo(3)).board.content).not.toContain('Newt left');
  expect(await table.helpText(moth)).toContain('Newt has left, so a computer plays that seat.');
});

test.each([
  [['fox', 'owl'], 'you cannot come back'],
  [['fox'], 'so it closes'],
])('leaving an unrated match of %s is confirmed, with its cost', async (names, cost) => {
  const { table, fox } = await begin(names, { mode: 'coop' });
  const question = await table.command(fox, 'leave');
  expect(question.content).toContain(cost);
  await table.press(fox, question, 'Keep playing');
  expect((await table.stored()).people[0].presence).toBe('here');
});

describe('a moderator', () => {
  test('is a player in their own match, even after leaving it', async () => {
    const { table, end, moderator } = await begin(['moderator', 'fox', 'owl']);
    expect((await table.command(moderator, 'end')).content).toContain('Ask to end this match?');
    await end(moderator);
    await table.leave(moderator);
    expect((await table.command(moderator, 'end')).content).toContain('You left');
    expect((await table.stored()).status).toBe('playing');
  });

  test("who ends others' match costs them no rating, and both are told so", async () => {
    const { world, table, playTo, lastText, moderator, newt } = await begin(['fox', 'owl', 'newt']);
    await playTo(5);
    await table.leave(newt);
    expect((await table.command(moderator, 'end')).content).toContain('No rating changes');
    await table.end();
    expect(lastText()).toMatch(/a moderator stopped it.*Not rated/s);
    expect(await world.services.records.ratingChanges(table.matchId)).toEqual([]);
  });
});

describe('a relaxed match', () => {
  const relaxed = async () => {
    const match = await begin(['fox', 'owl'], { pace: 'relaxed' });
    const { user } = await match.table.turn();
    await match.pinged();
    return { ...match, mover: user, waiter: user.id === match.fox.id ? match.owl : match.fox };
  };

  test('pings once for a request to end, and for the end, and /booty me shows both', async () => {
    const { world, table, end, pinged, mover, waiter } = await relaxed();
    await end(mover);
    expect(await pinged()).toEqual([waiter.id]);
    await table.press(mover, await table.command(mover, 'end'), 'Withdraw');
    await end(mover);
    await world.restart();
    expect(await pinged()).toEqual([]);
    expect((await table.command(waiter, 'me')).content).toMatch(/Waiting for you.*You are asked to end it/s);

    await end(waiter);
    expect(await pinged()).toContain(mover.id);
    expect((await table.command(mover, 'me')).content).toMatch(/Ended lately.*ended early in round 1/s);
    world.clock.advance(8 * DAY);
    expect((await table.command(mover, 'me')).content).not.toContain('Ended lately');
  });

  test('pings the last person when the other leaves, and nobody for their own claim', async () => {
    const { table, pinged, mover, waiter } = await relaxed();
    await table.leave(waiter);
    expect(await pinged()).toEqual([mover.id]);
    expect((await table.command(mover, 'me')).content).toContain('You can claim the win');
    await table.press(mover, (await table.turn()).board, 'Claim win');
    expect(await pinged()).toEqual([]);
  });

  test('that closes for want of play says so, and pings only those who want pings', async () => {
    const { world, table, pinged, lastText, fox, owl } = await relaxed();
    await world.services.accounts.setPings(owl.id, false);
    while ((await table.stored()).status === 'playing') {
      world.clock.advance(13 * HOUR);
      await world.idle();
    }
    await pinged();
    world.clock.advance(8 * DAY);
    expect(await pinged()).toEqual([fox.id]);
    expect(lastText()).toContain('nothing happened for too long');
  });
});
