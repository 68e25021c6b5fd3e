import { describe, expect, test } from 'vitest';
import { awaitedPerson } from '../../src/matches/match.ts';
import { mayBeVoid } from '../../src/matches/play/first-moves.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { buttonsOf, labelsOf, movesOn } from '../support/table.ts';
import { buttonWith } from '../support/visitor.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';
import { begin, newPlayer, Player, pair, pass, playOn } from './players.ts';

async function twoPlayers(options = {}) {
  const world = await startWorld(options);
  return { world, fox: newPlayer(world, { name: 'Fox' }), owl: newPlayer(world, { name: 'Owl' }) };
}

const rematchOn = (message) => buttonsOf(message).find(({ label }) => label === 'Rematch');

describe('/booty play', () => {
  test('works in private on a server, on one without the bot, and in both kinds of direct message', async () => {
    const world = await startWorld({ userInstalls: true });
    const { standIn, fox, owl } = world;
    standIn.installFor(fox);
    const channels = [
      standIn.addChannel(world.server),
      standIn.addChannel(standIn.addGuild({ withoutBot: true })),
      standIn.addChat([fox]),
      standIn.addChat([fox, owl]),
    ];
    const players = channels.map((channel) => new Player(world, fox, world.table(channel)));
    for (const { table } of players)
      expect(labelsOf(await table.command(fox, 'play')).slice(0, 2)).toEqual([
        'Find a game',
        'Play a computer',
      ]);

    await players[0].enter('ranked-computer');
    for (const player of [...players.slice(1), players[0]]) {
      await player.command('play');
      await world.idle();
      expect(players.filter(({ board }) => board)).toEqual([player]);
      const { version } = await player.match();
      await player.move(player.board);
      expect((await player.match()).version).toBeGreaterThan(version);
      expect(player.table.messages()).toEqual([]);
    }
  });

  test('asks once for a name or an alias, which can be changed later', async () => {
    const { fox } = await twoPlayers();
    const question = await fox.tap(await fox.command('play'), 'ranked-find');
    expect(question.content).toMatch(/alias: \*\*Masked \w+ \d{3}\*\*\nYour name here: \*\*Fox\*\*/);
    expect((await fox.click(question, 'ranked-name:false:find')).content).toContain(
      'Looking for an opponent',
    );

    const start = await fox.tap(fox.screen, 'ranked-leave');
    expect(start.content).toContain('You have left the queue');
    const settings = await fox.tap(start, 'ranked-settings');
    expect(settings.content).toContain('Strangers see your alias');
    const back = await fox.tap(await fox.tap(settings, 'ranked-name'), 'ranked-start');
    await fox.tap(back, 'ranked-computer');
    expect((await fox.match()).people).toMatchObject([{ name: 'Fox' }]);
    expect(fox.messages).toHaveLength(1);
  });

  test('a Leave that comes late shows the game, or leaves at no cost if that is already void', async () => {
    const { world, fox, owl } = await twoPlayers();
    const waiting = await fox.enter();
    await owl.enter();
    await fox.click(waiting, 'ranked-leave');
    expect([fox.board.id, (await fox.match()).status]).toEqual([waiting.id, 'playing']);

    await owl.resign();
    expect(fox.screen.content).toContain('is void');
    expect((await fox.click(waiting, 'ranked-leave')).content).toContain('You have left the queue');
    expect(await world.services.ranked.statusOf(fox.user.id)).toEqual({ type: 'free' });
  });

  test('turns both waiting messages into boards, each in its own language', async () => {
    const world = await startWorld();
    const [fox, owl] = [newPlayer(world, { name: 'Fox' }), newPlayer(world, { name: 'Owl', locale: 'hu' })];
    const waiting = await fox.enter('ranked-find', false);
    await owl.enter();
    expect(fox.messages.map(({ id }) => id)).toEqual([waiting.id]);
    expect(fox.board.content).toMatch(/You \S*2:00\S* · \S+ Owl \(1000\)/);
    expect(owl.board.content).toMatch(/Te \S*2:00\S* · \S+ (Álarcos )?\p{L}+ \(1000\)/u);
    expect(labelsOf(fox.board)).toEqual(expect.arrayContaining(['Help', 'Resign']));
    expect(labelsOf(fox.board).join()).not.toMatch(/Hint|Undo/);
    expect(labelsOf(await fox.tap(fox.board, 'help'))).not.toContain('Settings');
  });

  test('lets the one who waits plan their first move', async () => {
    const { fox, owl } = await twoPlayers();
    const [first, second] = await pair(fox, owl);
    await second.click(second.board, second.board.components[0].components[2].custom_id);
    await playOn([first, second], (match) => !mayBeVoid(match));
    expect((await first.match()).game.recent.map(({ cause }) => cause)).toContain('plan');
  });

  test('answers a tap that crossed the start of the game with the board', async () => {
    const { world, fox, owl } = await twoPlayers();
    const waiting = await fox.enter();
    await owl.enter();
    for (const id of ['ranked-leave', 'ranked-computer', 'ranked-find']) {
      await world.standIn.click(fox.user, waiting, id);
      await world.idle();
      expect(fox.messages).toEqual([fox.board]);
    }
    expect((await fox.match()).people).toHaveLength(2);
  });
});

describe('waiting', () => {
  test('offers a named and rated computer, with its face', async () => {
    const { fox } = await twoPlayers();
    const waiting = await fox.enter();
    const [, name, rating] = /🤖 \*\*(.+)\*\* \((\d+)\), a computer, .* rated/.exec(waiting.content);
    expect(waiting.attachments[0].description).toBe(`Computer, ${name}, Rating ${rating}`);
    const board = await fox.tap(waiting, 'ranked-computer');
    expect(board.id).toBe(waiting.id);
    expect(board.content).toContain(`🤖 ${name} (${rating})`);
    expect(await fox.world.services.ranked.countWaiting()).toBe(0);
  });

  test('keeps the count true, also after a restart', async () => {
    const { world, fox, owl } = await twoPlayers();
    await (await begin(fox, owl))[0].resign();
    await fox.tap(await fox.tap(fox.board, 'ranked-complain'), 'ranked-block');
    expect((await fox.enter()).content).toContain('Nobody else is waiting');
    expect((await owl.command('play')).content).toContain('1 person was waiting');
    expect((await owl.enter()).content).toContain('1 other person is waiting');
    await pass(world, 2);
    expect(fox.screen.content).toContain('1 other person is waiting');
    expect(fox.screen.attachments).toHaveLength(1);

    const { edits } = fox.screen;
    await pass(world, 30);
    expect(fox.screen.edits).toBe(edits);
    await world.restart();
    await owl.tap(owl.screen, 'ranked-leave');
    await pass(world, 2);
    expect(fox.screen.content).toContain('Nobody else is waiting');
  });

  test('in a crowd of 10,000, stays true without an edit for each arrival', async () => {
    const { world, fox } = await twoPlayers();
    await fox.enter();
    await pass(world, 2);
    const write = (work) => world.store.write(work).then(() => pass(world, 2));
    const [own] = await world.store.read((db) => db.selectFrom('ranked_places').selectAll().execute());
    // Each is out of everybody's range.
    const stranger = (n) => ({
      ...own,
      user_id: `${n}`,
      id: `${n}`,
      rating: 2000 + 100 * n,
      since: own.lapses_at,
    });
    const arrive = (from, count) =>
      write((db) =>
        db
          .insertInto('ranked_places')
          .values(Array.from({ length: count }, (_, n) => stranger(from + n)))
          .execute(),
      );
    const leaveAbove = (n) =>
      write((db) => db.deleteFrom('ranked_places').where('rating', '>=', stranger(n).rating).execute());

    await arrive(0, 2000);
    expect(fox.screen.content).toContain('At least 1,000 other people are waiting');
    const { edits } = fox.screen;
    for (let from = 2000; from < 10_000; from += 2000) await arrive(from, 2000);
    await leaveAbove(1000);
    expect(fox.screen.edits).toBe(edits);
    await leaveAbove(999);
    expect(fox.screen.content).toContain('At least 100 other people are waiting');
    await leaveAbove(9);
    expect(fox.screen.content).toContain('\n9 other people are waiting');
  });

  test('lets no slow recount overwrite what came after it', async () => {
    const { world, fox } = await twoPlayers();
    await fox.enter();
    await world.restart();
    world.standIn.faults.add({ method: 'PATCH', path: /webhooks/, status: 429, retryAfterMs: 300 });
    world.clock.advance(2000);
    await until(() => world.requests.some(({ status }) => status === 429), 'the recount to be held up');
    await fox.tap(fox.screen, 'ranked-leave');
    expect(world.requests.filter(({ method, status }) => method === 'PATCH' && status === 200)).toHaveLength(
      1,
    );
    expect(fox.screen.content).toContain('You have left the queue');
  });

  test('moves with the command, and says when the place has lapsed', async () => {
    const { world, fox } = await twoPlayers();
    const first = await fox.enter();
    await fox.command('play');
    await world.idle();
    expect(fox.messages).toHaveLength(1);
    expect(fox.screen.id).not.toBe(first.id);

    world.clock.advance(12 * MINUTE);
    await world.idle();
    expect(fox.screen.content).toContain('your place in the queue has lapsed');
    expect(fox.screen.attachments).toEqual([]);
    expect((await fox.tap(fox.screen, 'ranked-find')).content).toContain('Looking for an opponent');
  });

  test('calls somebody who has waited a while, until their first move', async () => {
    const { world, fox, owl } = await twoPlayers();
    await fox.enter();
    await pass(world, 12);
    await owl.enter();
    expect(fox.screen.content).toBe(`🔔 <@${fox.user.id}>, your game is on!`);
    expect(world.requests.at(-1).body.allowed_mentions.users).toEqual([fox.user.id]);
    expect(fox.table.messages()).toEqual([]);
    expect(owl.messages).toHaveLength(1);

    await playOn([fox, owl], ({ game }) => game.plies > 2);
    expect(fox.messages).toEqual([fox.board]);
  });

  test('keeps a call that has become the board', async () => {
    const { world, fox, owl } = await twoPlayers();
    await fox.enter();
    await pass(world, 12);
    await owl.enter();
    const call = fox.screen;
    await fox.tap(call, 'board');
    await playOn([fox, owl], ({ game }) => game.plies > 2);
    expect(fox.messages.map(({ id }) => id)).toEqual([call.id]);
    expect(fox.board).toBeDefined();
  });

  test('ends with forget-me', async () => {
    const { world, fox } = await twoPlayers();
    const waiting = await fox.enter();
    await world.services.accounts.forget(fox.user.id);
    await pass(world, 12);
    expect(fox.table.reread(waiting, fox.user)).toBeUndefined();
  });
});

describe('the result', () => {
  test('tells each side who won, why, and what became of their rating', async () => {
    const { fox, owl } = await twoPlayers();
    await begin(fox, owl);
    await fox.resign();
    expect(fox.board.content).toMatch(
      /You lost to Owl \(1000\).*\n.*Fox resigned.*\n.*\*\*\d+\*\*, down \d+/,
    );
    expect(owl.board.content).toMatch(/You beat Fox \(1000\).*\n.*Fox resigned.*\n.*\*\*\d+\*\*, up \d+/);

    const { points } = await fox.world.services.records.ranked.of(fox.user.id);
    const start = await fox.command('play');
    expect(start.content).toContain(`provisional rating is **${points}**`);
    expect((await fox.tap(start, 'ranked-last')).content).toContain('You lost to Owl');
    expect((await owl.tap(owl.board, 'ranked-next')).content).toContain('Looking for an opponent');
  });

  test('says why a game changed no rating', async () => {
    const { world, fox, owl } = await twoPlayers();
    await begin(fox, owl);
    await fox.resign();
    await world.store.write((db) =>
      db
        .updateTable('ranked_ratings')
        .set({ mu: 50, rating: 2000 })
        .where('user_id', '=', owl.user.id)
        .execute(),
    );
    for (const player of [fox, owl]) await player.tap(player.board, 'ranked-rematch');
    await playOn([fox, owl], (match) => !mayBeVoid(match));
    await fox.resign();
    for (const { board } of [fox, owl]) expect(board.content).toMatch(/unchanged\n.*400 or more below/);
  });

  test('tells each side the truth about a void game', async () => {
    const { world, fox, owl } = await twoPlayers();
    const [absent, present] = await pair(fox, owl);
    expect(absent.board.content).toContain('Move in time, or it is void');
    await pass(world, 32);
    expect(absent.board.content).toMatch(/void.*\nYou did not move in time.*\n.*Yours is up <t:/);
    expect(present.board.content).toMatch(/void.*\nYour opponent did not move in time[^\n]*$/);

    expect((await absent.tap(absent.board, 'ranked-next')).content).toContain('Yours is up');
    expect((await present.tap(present.board, 'ranked-next')).content).toContain('Looking for an opponent');
    await pass(world, 60);
    await absent.tap(absent.screen, 'ranked-find');
    expect(awaitedPerson(await absent.match())).toBeDefined();
  });

  test('shows a wish for a rematch at once, and begins it when both want it', async () => {
    const { fox, owl } = await twoPlayers();
    const [first, second] = await begin(fox, owl);
    const result = await fox.resign();
    expect((await fox.tap(result, 'ranked-rematch')).content).toContain('If Owl wants it too');
    expect(owl.board.content).toContain('Fox wants a rematch');
    expect(rematchOn(fox.board).disabled).toBe(true);

    await fox.tap(fox.screen, 'ranked-leave');
    expect(owl.board.content).not.toContain('rematch');
    await fox.tap(fox.board, 'ranked-rematch');
    await owl.tap(owl.board, 'ranked-rematch');
    expect(movesOn(second.screen)).not.toEqual([]);
    expect(buttonWith(first.screen, 'give-up')).toBeDefined();
    expect(owl.messages).toHaveLength(2);
    expect(owl.messages[0].content).not.toContain('rematch');
  });

  test('tells both when an offer lapses', async () => {
    const { world, fox, owl } = await twoPlayers();
    await begin(fox, owl);
    await fox.tap(await fox.resign(), 'ranked-rematch');
    world.clock.advance(2 * MINUTE);
    await world.idle();
    expect(fox.screen.content).toContain('Your offer of a rematch has lapsed');
    expect(owl.board.content).not.toContain('rematch');
  });

  test('blocks and reports the opponent, and the block can be lifted', async () => {
    const { world, fox, owl } = await twoPlayers();
    await begin(fox, owl);
    const screen = await fox.tap(await fox.resign(), 'ranked-complain');
    const theirs = owl.board;
    expect((await fox.tap(screen, 'ranked-report', ['stalling'])).content).toContain('Reported');
    expect((await fox.tap(fox.screen, 'ranked-report', ['name'])).content).toContain('already reported');
    expect(
      await world.store.read((db) => db.selectFrom('ranked_reports').selectAll().execute()),
    ).toMatchObject([{ opponent_id: owl.user.id, reason: 'stalling' }]);

    expect((await fox.tap(fox.screen, 'ranked-block')).content).toContain('Blocked.');
    expect(rematchOn(fox.board).disabled).toBe(true);
    expect(owl.board).toMatchObject({ content: theirs.content, components: theirs.components });

    const list = await fox.tap(fox.screen, 'ranked-blocks');
    const [{ label, value }] = buttonWith(list, 'ranked-unblock').options;
    expect(label).toBe('Owl');
    expect((await fox.tap(list, 'ranked-unblock', [value])).content).toContain('You have blocked nobody');
  });
});

test("a manager's switch ends the waits on the server and closes every way in, but lets a game be finished", async () => {
  const world = await startWorld();
  const table = world.table();
  const [fox, owl, newt, moth, manager] = [world.fox, world.owl, world.newt, world.moth, world.moderator].map(
    (user) => new Player(world, user, table),
  );
  await begin(fox, owl);
  const result = await fox.resign();
  await newt.enter('ranked-computer');
  await moth.enter();
  const start = await owl.command('play');

  const all = await manager.tap(await manager.command('settings'), 'settings-all');
  expect((await manager.tap(all, 'allow-ranked')).content).toContain('**Ranked games:** switched off');
  const answers = [
    moth.screen,
    await moth.command('play'),
    await fox.tap(result, 'ranked-next'),
    await fox.tap(result, 'ranked-rematch'),
    await owl.tap(start, 'ranked-find'),
    await owl.click(start, 'ranked-computer'),
  ];
  for (const { content } of answers) expect(content).toContain('switched ranked games off');
  expect((await moth.command('help')).content).not.toContain('booty play');
  expect(buttonWith(await moth.command('me'), 'ranked')).toBeUndefined();
  expect(labelsOf(await world.table().lobby([world.moth])).at(-1)).toBe('Alerts');
  expect(await world.services.ranked.countWaiting()).toBe(0);
  expect(buttonWith(await newt.command('play'), 'give-up')).toBeDefined();

  await manager.tap(manager.screen, 'allow-ranked');
  expect((await moth.enter()).content).toContain('Looking for an opponent');
});

test('help, /booty me, a lonely or expired lobby and a stage lead to ranked play', async () => {
  const { world, fox } = await twoPlayers();
  const leadsOn = async (message) =>
    expect(labelsOf(await fox.tap(message, 'ranked'))).toContain('Find a game');
  expect((await fox.command('help')).content).toContain('booty play');
  await leadsOn(await fox.command('me'));
  await leadsOn(await fox.giveUp(await fox.begin('first-coin')));
  await leadsOn(await fox.table.lobby([fox.user]));
  world.clock.advance(30 * MINUTE);
  await world.idle();
  await leadsOn((await fox.table.settled(({ status }) => status === 'closed')).board);

  await fox.enter('ranked-computer');
  const me = await fox.command('me');
  expect(me.content).toContain('Your ranked game is under way');
  expect(buttonWith(await fox.tap(me, 'ranked'), 'give-up')).toBeDefined();
});
