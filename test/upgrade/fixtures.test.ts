import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playRequest } from '../../src/engine/request.ts';
import { Author } from '../sets/support.ts';
import { CupHall } from '../support/cup-hall.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { expectCommunityIntact, expectCommunityToGoOn, restoreCommunity } from './community.ts';
import { expectRankedGameToGoOn } from './ranked.ts';

const FOLDER = join(import.meta.dirname, '../fixtures/databases');
const FIXTURES = readdirSync(FOLDER).flatMap((file) => file.match(/^(.*)\.db$/)?.[1] ?? []);

/** These buttons take seconds, and the fixtures that have them begin with the same two games, so each presses those of one. */
const isLeftToNextFixture = (name, matchIndex, id) =>
  /^(replay|review):/.test(id) && matchIndex === (FIXTURES.indexOf(name) + 1) % 2;

test.each(FIXTURES)('the database of schema %s opens intact, and its posted buttons work', async (name) => {
  const facts = JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));
  const database = join(scratchFolder(), 'old.db');
  copyFileSync(join(FOLDER, `${name}.db`), database);
  // The seed differs from the one that made the fixture, whose match ids it would otherwise repeat.
  const world = await startWorld({
    seed: 2,
    database,
    clock: new ManualClock(facts.now + 1000),
    started: false,
    userInstalls: true,
  });
  const { standIn } = world;
  const server = standIn.addGuild({ id: facts.guildId });
  const users = facts.users.map((user) => standIn.addUser(user));
  const tables = facts.matches.map(({ id, channelId }) =>
    Object.assign(world.table(standIn.addChannel(server, { id: channelId })), { matchId: id }),
  );
  const cups = facts.cup && restoreCup(world, server, facts.cup);
  const community = facts.community && restoreCommunity(world, facts.community);
  await world.start();
  // First, because its clocks are running.
  if (facts.ranked) await expectRankedGameToGoOn(world, facts.ranked);
  if (community) await expectCommunityIntact(community, facts.community);

  expect(await world.services.accounts.wantsPings(users[1].id)).toBe(false);
  expect((await world.services.servers.settings(server.id)).defaults).toEqual({ die: 'wild' });
  if (facts.stats)
    expect(await world.services.records.stats(server.id, users[0].id)).toMatchObject(facts.stats);
  await expect.poll(() => world.services.records.achievements(users[0].id)).toContain('first-coin');
  for (const [i, { status, version, plies, buttons }] of facts.matches.entries()) {
    const table = tables[i];
    const match = await table.stored();
    expect([match.status, match.version, match.game?.plies ?? 0]).toEqual([status, version, plies]);

    if (match.kind === 'run') {
      const { board } = await table.settled((_, display) => table.reread({ id: display.messageId }));
      await standIn.click(
        users[1],
        board,
        buttons.find((id) => id.endsWith(match.run.tally[0].action)),
      );
      expect((await table.stored()).run.tally).toEqual([{ ...match.run.tally[0], votes: 2 }]);
      continue;
    }
    if (status === 'lobby' || status === 'playing') {
      // This stand-in never saw the old board, so the bot posts it again.
      const { board } = await table.settled((_, display) => table.reread({ id: display.messageId }));
      const host = users.find(({ id }) => id === match.people[0].userId);
      const clicker = status === 'lobby' ? host : (await table.turn()).user;
      await standIn.click(
        clicker,
        board,
        buttons.find((id) => /^(play|start):/.test(id)),
      );
      await table.settled((now) => now.version > version);
      // Once an old lobby has started, it is a match like any other, and need not be played out.
      if (status === 'lobby') await table.end();
      else expect((await table.finish()).match.status).toBe('finished');
    }
    const ended = await table.stored();
    expect(playRequest(await world.services.archive.export(ended)).value.last).toEqual(ended.game.position);

    const anyMessage = await table.command(users[0], 'rules');
    const visitor = new Visitor(world, users[0], table);
    for (const id of buttons) {
      if (isLeftToNextFixture(name, i, id)) continue;
      // These ids have changed, and no match needs them to play on.
      if (/^(leaders|describe):/.test(id)) {
        expect((await visitor.clickPlanted(anyMessage, id)).content).toContain('out of date');
        continue;
      }
      const picked = id.startsWith('level:') ? ['all easy'] : undefined;
      await expectProperAnswer(visitor, anyMessage, id, picked);
    }
  }
  if (facts.sets) await expectSetsToOpen(new Author(world, world.moderator, tables[0]), facts.sets);
  if (cups) await expectCupToGoOn(cups, facts.cup);
  if (facts.solo) await expectPrivateGamesToGoOn(world, users.slice(0, 2), facts.solo);
  if (community) await expectCommunityToGoOn(community, facts.community);
});

async function expectProperAnswer(visitor, message, id, picked = undefined) {
  expect((await visitor.clickPlanted(message, id, picked)).content, id).not.toMatch(
    /do not know|out of date|went wrong/,
  );
}

async function expectSetsToOpen(author, { stored, revert }) {
  expect(await author.stored()).toEqual(stored);
  await author.clickPlanted(await author.command('sets'), revert);
  expect(await author.stored()).toMatchObject([{ name: stored[0].name, goal: 2 }]);
}

async function expectPrivateGamesToGoOn(world, users, { ladder, chatId, buttons }) {
  expect(await world.services.practice.ladderOf(users[0].id)).toEqual(ladder);
  for (const user of users) world.standIn.installFor(user);
  const chat = world.table(world.standIn.addChat(users, { id: chatId }));
  const [host, guest] = users.map((user) => new Visitor(world, user, chat));
  const boards = [await host.tap(await host.command('solo'), 'solo-begin'), await host.command('new')];
  const idsOf = (ids) => ids.map((id) => id.split(':').slice(1, 3));
  expect(idsOf(boards.map((board) => buttonWith(board, 'play').custom_id))).toEqual(idsOf(buttons));
  for (const board of boards)
    expect((await host.playOut(board, { others: [guest] })).content).toContain('win');
}

function restoreCup(world, server, { id, channelId, threadId, users }) {
  const { standIn } = world;
  const hall = world.table(standIn.addChannel(server, { id: channelId }));
  standIn.addThread(hall.channel, { id: threadId });
  return Object.assign(new CupHall(world, { server }), {
    cupId: id,
    hall,
    users: users.map((user) => standIn.addUser(user)),
  });
}

async function expectCupToGoOn(cups, { channelId, buttons, hallOfFame, weekly }) {
  const { world, server, moderator } = cups;
  const { homes, records, weeklyCups } = world.services;
  expect((await homes.find(server.id)).channelId).toBe(channelId);
  expect(await records.hallOfFame(server.id)).toMatchObject(hallOfFame);
  expect(await weeklyCups.find(server.id)).toMatchObject(weekly);
  await cups.settle();
  for (const id of buttons)
    await expectProperAnswer(new Visitor(world, moderator, cups.hall), cups.message, id);
  await cups.playRound();
  await cups.waitForTimer();
  expect([(await cups.cup()).rounds.length, (await cups.tables()).length]).toEqual([2, 1]);
}
