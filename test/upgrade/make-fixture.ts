import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Author, setText } from '../sets/support.ts';
import { CupHall } from '../support/cup-hall.ts';
import { buttonWith, friendsIn, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { gatherCommunity } from './community.ts';
import { playRankedGames } from './ranked.ts';

const name = process.env.MAKE_FIXTURE;

// Not a check: `MAKE_FIXTURE=<last migration's number> npm test` keeps a database of this version for the upgrade test.
test('makes a database fixture', async () => {
  const path = new URL(`../fixtures/databases/${name}`, import.meta.url).pathname;
  expect(existsSync(`${path}.db`), 'A fixture is never made twice').toBe(false);
  const world = await startWorld({ userInstalls: true });
  const { fox, owl, newt, moth } = world;
  const tables = Array.from({ length: 8 }, () => world.table());
  const [duel, team, running, relaxed, lobby, ended, sprint, ownSet] = tables;
  await (await duel.begin([fox, owl], { length: 'short' })).play();
  await (await team.begin([fox, owl, newt], { mode: 'coop', length: 'short' })).play();
  await (await running.begin([fox, newt, moth], { length: 'short' })).play(
    ({ game }) => game.position.round > 9,
  );
  await (await relaxed.begin([owl], { mode: 'coop', pace: 'relaxed', length: 'short' })).play(
    ({ version }) => version > 20,
  );
  await lobby.lobby([moth, fox], { die: 'wild', length: 'short' });
  await ended.begin([newt, moth]);
  await ended.press(world.moderator, await ended.command(world.moderator, 'end'), 'Yes, end it');
  await (await sprint.begin([fox, moth], { format: 'sprint' })).decide();
  const author = new Author(world);
  await author.attach(setText({ goal: 2 }));
  const setPage = await author.attach(setText());
  await (await ownSet.begin([owl, newt], { set: 'Sunny' })).decide();
  const sets = { stored: await author.stored(), revert: buttonWith(setPage, 'set-revert').custom_id };
  await lobby.command(owl, 'pings');
  await lobby.command(world.moderator, 'settings', { die: 'wild' });

  const run = world.table();
  await run.command(moth, 'run', { vote: 3600 });
  run.matchId = (await world.services.matches.openIn(run.channel.id)).id;
  await run.press(fox, (await run.settled()).board, 'b1');
  const puzzle = await lobby.command(fox, 'daily');
  await lobby.press(fox, puzzle, 'Give up');
  await world.idle();
  await lobby.press(fox, lobby.reread(puzzle, fox), 'Yes, give up');
  await world.idle();

  // A home, a cup that is over, and a weekly one whose first round is being played.
  const cups = new CupHall(world, { people: 4 });
  await cups.begin({ system: 'knockout' });
  await cups.settleRound();
  await cups.hall.command(cups.moderator, 'settings', { home: cups.hall.channel.id });
  await cups.open({ name: 'Friday Frogs', start: '2h', weekly: true });
  await cups.join();
  await cups.manage(':start', 'yes-cup-do');
  await cups.settle();
  const { services, server } = world;
  const cup = {
    id: cups.cupId,
    channelId: cups.hall.channel.id,
    threadId: cups.threads[0].id,
    users: cups.users,
    buttons: cups.message.components.flatMap((row) => row.components).map(({ custom_id }) => custom_id),
    hallOfFame: await services.records.hallOfFame(server.id),
    weekly: await services.weeklyCups.find(server.id),
  };
  // A won stage, and a stage and a duel in a chat that are both under way.
  const alone = new Visitor(world, fox);
  await alone.win('first-coin');
  const [host, guest] = friendsIn(world, [fox, owl]);
  const boards = [
    await alone.begin('leapfrog'),
    await guest.accept(await host.command('new', { format: 'sprint' })),
  ];
  const solo = {
    ladder: await services.practice.ladderOf(fox.id),
    chatId: host.table.channel.id,
    buttons: boards.map((board) => buttonWith(board, 'play').custom_id),
  };
  const community = await gatherCommunity(world);
  // Saved, so that the upgrade test can check that later versions report the same stats.
  const stats = await world.services.records.stats(world.server.id, fox.id);

  const matches = [];
  for (const table of [...tables, run]) {
    const { match } = await table.settled();
    const { id, status, version, game } = match;
    const { channelId } = await world.services.matches.firstBoardOf(match);
    const buttons = table.messages().flatMap(({ components }) => components.flatMap((row) => row.components));
    const enabled = buttons.filter(({ disabled }) => !disabled).map(({ custom_id }) => custom_id);
    matches.push({ id, channelId, status, version, plies: game?.plies ?? 0, buttons: enabled });
  }
  const ranked = await playRankedGames(world);
  await world.stop();
  copyFileSync(world.database, `${path}.db`);
  const facts = {
    now: world.clock.now(),
    guildId: world.server.id,
    users: [fox, owl, newt, moth],
    matches,
    stats,
    cup,
    solo,
    sets,
    ranked,
    community,
  };
  writeFileSync(`${path}.json`, `${JSON.stringify(facts, null, 2)}\n`);
});
