import { describe, expect, test } from 'vitest';
import { personIn } from '../../src/matches/match.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { advanceUntil } from '../faults/two-matches.ts';
import { labelsOf, movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

async function duel(pace) {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { pace });
  const pinged = () => world.standIn.notifications.map(({ userId }) => userId);
  return { world, table, pinged, ...(await table.turn()) };
}

async function missDecision(world, table) {
  const { match } = await table.turn();
  world.clock.advance(match.timer.at - world.clock.now() + 2 * SECOND);
  return table.settled(({ version }) => version > match.version);
}

describe('live', () => {
  test('shows the deadline, and pings only when it is near', async () => {
    const { world, table, pinged, board, user } = await duel('live');
    world.standIn.notifications.length = 0;
    expect(board.content).toContain(`<t:${world.clock.now() / 1000 + 90}:R>`);
    world.clock.advance(64 * SECOND);
    await table.settled();
    expect(pinged()).toEqual([]);

    world.clock.advance(SECOND);
    await table.settled(({ timer }) => timer.reminded);
    expect(pinged()).toEqual([user.id]);
    expect(table.messages()).toHaveLength(2);

    await table.decide();
    expect(table.messages().map(({ id }) => id)).toEqual([board.id]);
  });

  test('a computer makes a missed move, and after two keeps the seat until its player returns', async () => {
    const { world, table, user } = await duel('live');
    const first = await missDecision(world, table);
    expect(first.board.content).toContain(`${user.name} ran out of time`);
    expect(personIn(first.match, user.id).presence).toBe('here');

    await missDecision(world, table);
    const { board, match } = await table.play(({ game }) => game.position.round === 3);
    expect(board.content).toContain(`${user.name} is away`);
    expect(
      new Set(match.game.recent.filter(({ seat }) => seat === 0).map(({ cause }) => cause)),
    ).not.toContain('person');

    await table.press(user, board, "I'm back");
    await table.decide();
    await table.play((now) => now.game.recent.some(({ seat, cause }) => seat === 0 && cause === 'person'));
    expect((await table.stored()).status).toBe('playing');
  });

  test('a move between two misses starts the count again', async () => {
    const { world, table, user } = await duel('live');
    await missDecision(world, table);
    await table.decide();
    await table.play(({ game }) => game.position.toMove[0] === 2);
    expect(personIn((await missDecision(world, table)).match, user.id)).toMatchObject({
      presence: 'here',
      misses: 1,
    });
  });

  test.each([90, 91.999, 92])(
    'a click at %d s is either the move or refused, never both',
    async (seconds) => {
      const { world, table, board, user } = await duel('live');
      world.clock.advance(65 * SECOND);
      await table.settled(({ timer }) => timer.reminded);

      world.clock.advance((seconds - 65) * SECOND - 1);
      const click = world.standIn.click(user, board, movesOn(board)[0].custom_id);
      world.clock.advance(1);
      const answer = await click;
      const { match } = await table.settled(({ version }) => version > 1);
      const causes = match.game.recent.map(({ cause }) => cause);

      expect(seconds < 92 ? [['person']] : [['person'], ['timeout']]).toContainEqual(causes);
      if (causes[0] === 'person') expect(answer.replies()).toEqual([]);
      else expect((await answer.reply()).content).toContain('The board has changed');
    },
  );

  test("the bot's downtime costs nobody a turn", async () => {
    const { world, table } = await duel('live');
    world.clock.advance(30 * SECOND);
    await world.restart(() => world.clock.advance(3 * HOUR));

    const { match, board } = await table.settled(({ timer }) => timer.at > world.clock.now());
    expect([match.game.plies, match.timer.at - world.clock.now()]).toEqual([0, 60 * SECOND]);
    expect(board.content).toContain(`<t:${match.timer.at / 1000}:R>`);
  });

  test('with everyone away the match pauses, resumes on a tap, and in the end frees the channel', async () => {
    const world = await startWorld();
    const table = await world.table().begin([world.fox]);
    const missTwice = async () => {
      await missDecision(world, table);
      return missDecision(world, table);
    };
    const { match, board } = await missTwice();
    expect(match.status).toBe('paused');
    expect((await table.ask(world.owl, board, 'Resume')).content).toContain('no seat');

    await table.press(world.fox, board, 'Resume');
    expect(await table.decide()).toBe(true);
    await missTwice();
    world.clock.advance(6 * HOUR);
    expect((await table.settled(({ status }) => status === 'closed')).board.components).toEqual([]);
    expect(labelsOf(await table.command(world.owl, 'new'))).toContain('Join');
  });

  test('an idle lobby closes, counting from its last change', async () => {
    const world = await startWorld();
    const table = world.table();
    const lobby = await table.lobby([world.fox]);
    world.clock.advance(29 * MINUTE);
    await table.press(world.owl, lobby, 'Join');
    await table.settled();
    world.clock.advance(29 * MINUTE);
    expect((await table.settled()).match.status).toBe('lobby');

    world.clock.advance(MINUTE);
    expect((await table.settled(({ status }) => status === 'closed')).board.content).toContain('closed');
  });
});

describe('relaxed', () => {
  test('each turn is one new board that pings its player, however many steps it has', async () => {
    const { world, table, pinged, board, user } = await duel('relaxed');
    expect(board.content).toContain(`<t:${(world.clock.now() + DAY) / 1000}:R>`);
    await table.decide();
    expect(pinged()).toEqual([user.id]);
    expect((await table.turn()).board.id).toBe(board.id);

    await table.decide();
    const next = await table.turn();
    expect(pinged()).toEqual([user.id, next.user.id]);
    expect(next.board.id).not.toBe(board.id);
    expect(table.messages()).toEqual([next.board]);
  });

  test('one reminder comes near the deadline, a restart repeats no ping, and a missed move deletes the reminder', async () => {
    const { world, table, pinged, user } = await duel('relaxed');
    world.clock.advance(21 * HOUR);
    await table.settled(({ timer }) => timer.reminded);
    await world.restart();
    world.clock.advance(2 * HOUR);
    await table.settled();
    expect(pinged()).toEqual([user.id, user.id]);

    const { board } = await missDecision(world, table);
    expect(table.messages()).toEqual([board]);
  });

  test('downtime in the middle of a turn is given back, over several restarts', async () => {
    const { world, table, match } = await duel('relaxed');
    for (const hours of [5, 4]) {
      world.clock.advance(HOUR);
      await world.restart(() => world.clock.advance(hours * HOUR));
    }
    world.clock.advance(13 * HOUR + MINUTE);
    const later = await table.settled(({ timer }) => timer.at > match.timer.at);
    expect([later.match.game.plies, later.match.timer.at]).toEqual([0, match.timer.at + 9 * HOUR]);
  });

  test('a timeout that leaves the same player to act pings them again, and so does going away', async () => {
    const { world, table, pinged, user } = await duel('relaxed');
    const first = await missDecision(world, table);
    expect(first.board.content).toMatch(new RegExp(`<@${user.id}>.*<t:${first.match.timer.at / 1000}:R>`));
    // The turn, its reminder, and the new deadline.
    expect(pinged()).toEqual([user.id, user.id, user.id]);

    await missDecision(world, table);
    const { board, user: next } = await table.turn();
    expect(pinged().slice(4).sort()).toEqual([user.id, next.id].sort());
    expect(board.content).toContain(`<@${user.id}> is away`);
    await table.decide();
    await world.restart();
    await world.idle();
    expect(pinged().filter((id) => id === user.id)).toHaveLength(5);
  });

  test('somebody who plays alone is told when the match pauses for them', async () => {
    const world = await startWorld();
    const table = await world.table().begin([world.fox], { pace: 'relaxed' });
    await missDecision(world, table);
    const { match, board } = await missDecision(world, table);
    expect(match.status).toBe('paused');
    expect(world.standIn.notifications.at(-1)).toMatchObject({ userId: world.fox.id, messageId: board.id });
  });

  test.each([
    [1, 1],
    [10, 2],
  ])('after an undo and %d minutes, the next player has had %d pings', async (minutes, pings) => {
    const { world, table, pinged, user } = await duel('relaxed');
    await table.decide();
    await table.decide();
    const next = await table.turn();
    await table.press(user, next.board, 'Undo');
    await world.idle();
    world.clock.advance(minutes * MINUTE);
    await table.decide();
    expect(pinged()).toEqual([user.id, ...Array(pings).fill(next.user.id)]);
  });

  test('an undo does not ping the player who made it', async () => {
    const world = await startWorld({ computerDelayMs: 1000 });
    const table = await world.table().begin([world.fox], { pace: 'relaxed', seats: 2 });
    const moveOn = () =>
      advanceUntil(world, SECOND, async () => (await table.stored()).timer.kind === 'decide');
    await moveOn();
    while ((await table.stored()).timer.kind === 'decide') await table.decide();
    const before = world.standIn.notifications.length;
    await table.press(world.fox, (await table.settled()).board, 'Undo');
    await world.idle();
    expect([(await table.stored()).timer.kind, world.standIn.notifications.length]).toEqual([
      'decide',
      before,
    ]);
  });

  test("the reminder's link follows the board, without a new ping", async () => {
    const { world, table, pinged, user } = await duel('relaxed');
    world.clock.advance(21 * HOUR);
    await world.idle();
    const reminder = table.messages().at(-1);
    const board = await table.command(user, 'board');
    await world.idle();
    expect(table.reread(reminder).content).toMatch(new RegExp(`/${board.id}$`));
    expect(pinged()).toEqual([user.id, user.id]);
  });

  test('a player whose clock is restarted by somebody else is pinged', async () => {
    const { world, table, pinged, user } = await duel('relaxed');
    for (const change of ['removeBot', 'restoreBot']) {
      world.standIn[change](world.server);
      await world.idle();
    }
    await table.press(
      user.id === world.fox.id ? world.owl : world.fox,
      (await table.settled()).board,
      'Resume',
    );
    await world.idle();
    expect(pinged()).toEqual([user.id, user.id]);
  });

  test('nobody who turned pings off is pinged', async () => {
    const world = await startWorld();
    const table = world.table();
    expect((await table.command(world.fox, 'pings')).content).toContain('Pings are off');
    await table.begin([world.fox, world.owl], { pace: 'relaxed' });
    for (let decisions = 0; decisions < 5; decisions++) {
      world.clock.advance(22 * HOUR);
      await table.settled(({ timer }) => timer.reminded);
      await table.decide();
    }
    expect(new Set(world.standIn.notifications.map(({ userId }) => userId))).toEqual(new Set([world.owl.id]));
    expect((await table.command(world.fox, 'pings')).content).toContain('Pings are on');
  });
});
