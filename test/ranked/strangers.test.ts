import { expect, test } from 'vitest';
import { buttonWith } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { begin, newPlayer, pass, playOn } from './players.ts';

/** Gives a function that lists, as text, every request since now that was sent by the token of one user's taps. */
function watchRequests(world) {
  const { standIn, requests } = world;
  const from = requests.length;
  const senders = new Map();
  for (const act of ['command', 'click']) {
    const original = standIn[act];
    standIn[act] = async (user, ...rest) => {
      const interaction = await original.call(standIn, user, ...rest);
      senders.set(interaction.id, user.id);
      return interaction;
    };
  }
  return ({ id }) => {
    const readers = new Map();
    return requests.slice(from).flatMap((request) => {
      const [, route, first, token] = /\/(interactions|webhooks)\/(\d+)\/(\w+)/.exec(request.path) ?? [];
      if (route === 'interactions') readers.set(token, senders.get(first));
      expect(readers.get(token), `the reader of ${request.path}`).toBeDefined();
      return readers.get(token) === id ? JSON.stringify(request.body ?? {}) : [];
    });
  };
}

test("nothing that reaches a player holds their opponent's id, server or hidden name", async () => {
  const world = await startWorld();
  const players = [
    newPlayer(world, { name: 'Quillon' }),
    newPlayer(world, { name: 'Zebedee', locale: 'hu' }),
  ];
  const [quillon, zebedee] = players;
  await world.idle();
  const sentTo = watchRequests(world);

  await quillon.enter('ranked-find', false);
  await pass(world, 12);
  await zebedee.enter('ranked-find', false);
  await playOn(players, ({ game }) => game.position.round > 2);
  for (const player of players)
    await player.tap(await player.tap(await player.tap(player.board, 'help'), 'describe'), 'board');
  await playOn(players);
  expect((await quillon.match()).status).toBe('finished');

  for (const player of players) {
    const result = player.board;
    let page = await player.tap(result, 'review');
    page = await player.tap(page, 'review-page');
    if (buttonWith(page, 'review-again')) await player.tap(page, 'review-again');
    if (buttonWith(result, 'achievements-new')) await player.tap(result, 'achievements-new');
    for (const command of ['me', 'stats', 'history']) await player.command(command);
    await player.tap(result, 'ranked-rematch');
  }
  await quillon.resign();
  for (const player of players) {
    const complaint = await player.tap(await player.tap(player.board, 'ranked-complain'), 'ranked-report', [
      'cheating',
    ]);
    await player.tap(await player.tap(complaint, 'ranked-block'), 'ranked-blocks');
  }

  for (const [reader, { user, table }] of [players, players.toReversed()]) {
    const text = sentTo(reader.user).join('\n');
    const { alias } = (await reader.match()).people.find(({ userId }) => userId === user.id);
    expect(text).toMatch(new RegExp(`"description":"[^"]* ${alias.number}`));
    for (const secret of [user.id, user.name, table.channel.guildId, table.channel.id])
      expect(text).not.toContain(secret);
  }
});

test('a name that is shown can neither ping nor link, and is cut to fit', async () => {
  const world = await startWorld();
  const names = ['@everyone <@123456789012345678>', '[x](https://evil.example/a) **b'];
  const [one, other] = names.map((name) => newPlayer(world, { name }));
  await begin(one, other);
  const texts = [one.board.content, other.board.content];
  await one.resign();
  await one.tap(one.board, 'ranked-rematch');
  for (const player of [one, other]) {
    await player.tap(player.board, 'ranked-complain');
    texts.push(...player.messages.map(({ content }) => content));
  }
  const shown = texts.join('\n');
  expect(shown).toContain('everyone');
  expect(shown).toContain('…');
  expect(shown).not.toMatch(/@everyone|<@\d|https:\/\/|(?<!\\)\]\(|\*\*b/);
});
