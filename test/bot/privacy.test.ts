import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playRequest } from '../../src/engine/request.ts';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { digestOf } from '../../src/platform/digest.ts';
import { follow, skip, tap, toldTo } from '../alerts/helpers.ts';
import { AT_PAR, setUp } from '../daily/set-up.ts';
import { forget } from '../finding/helpers.ts';
import { hostOf } from '../host/support.ts';
import { Moderator } from '../moderation/support.ts';
import { playPlannedRun } from '../runs/planned-run.ts';
import { votersOf, wholeLine } from '../runs/proposing.ts';
import { runIn } from '../runs/voting.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { rowCounts, rowsOf } from '../support/rows.ts';
import { Visitor } from '../support/visitor.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

test("/booty forget-me leaves no trace of a person, and keeps others' matches intact", async () => {
  const world = await startWorld();
  const { owl, newt } = world;
  const forgotten = world.standIn.addUser({ name: 'Pangolin' });
  const past = await world.table().begin([forgotten, owl], { length: 'short' });
  const { match: finished } = await past.finish();
  const running = await world.table().begin([forgotten, owl], { length: 'short' });
  const waiting = world.table();
  await waiting.lobby([forgotten, newt]);
  await past.command(forgotten, 'pings');

  await past.press(forgotten, await past.command(forgotten, 'forget-me'), 'Keep my data');
  expect((await past.stored()).people[0].name).toBe('Pangolin');
  await past.press(forgotten, await past.command(forgotten, 'forget-me'), 'Yes, forget me');

  expect((await waiting.settled()).board.content).toContain('**Newt** (host)');
  expect((await running.finish()).match.status).toBe('finished');
  const exported = await world.services.archive.export(await past.stored());
  expect(playRequest(exported).value.last).toEqual(finished.game.position);
  expect(exported.players.map(({ name }) => name).sort()).toEqual(['Owl', null]);

  await world.stop();
  const bytes = readFileSync(world.database);
  expect([forgotten.id, 'Pangolin', owl.id].map((text) => bytes.includes(text))).toEqual([
    false,
    false,
    true,
  ]);
});

async function tablesWith(world, pattern) {
  const tables = [];
  for (const name of Object.keys(await rowCounts(world.store)))
    if (pattern.test(JSON.stringify(await rowsOf(world, name)))) tables.push(name);
  return tables.sort();
}

// A ban takes a person out of their games by itself, which would hide what forget-me leaves in those.
test.each([false, true])(
  'forget-me leaves only hashes of a planner, follower, solver and organiser (banned: %s)',
  async (isBanned) => {
    const { world, table: puzzles, open, play } = await setUp();
    const { standIn, fox, owl, newt, moth, moderator } = world;
    const offer = await tap(puzzles, fox, await play(await open(), AT_PAR), 'Remind me');
    await tap(puzzles, fox, offer, 'Remind me');
    await playPlannedRun(new MatchMaker(world), [fox, owl], { channelId: world.table().channel.id });

    const role = standIn.addRole(world.server, 'Keepers', { permissions: ['ManageMessages'] });
    standIn.giveRole(world.server, role, fox);
    await new Moderator(world, fox).bar(moth);
    const elsewhere = world.table(standIn.addChannel(standIn.addGuild({})));
    await world.idle();
    await new Moderator(world, moderator, elsewhere).bar(fox);
    const hall = world.table();
    await hall.command(moderator, 'run', { start: '12h' });
    await world.idle();
    await new Visitor(world, fox, hall).tap(hall.messages()[0], 'run-join');

    // In a classic run their plan has just been played. In the week's try one is open, and they back another's.
    await storeWeeklyHeists(world);
    const { table: classic } = await runIn(world, world.table(), { vote: 43_200 });
    await follow(classic, fox);
    await votersOf(world, classic).post(fox, ['1:n'], { text: 'Secret idea' });
    await world.catchUp();
    const { table: heist } = await runIn(world, world.table(), { format: 'heist', vote: 43_200 }, 'owl');
    await follow(heist, fox);
    await skip(world, 2 * HOUR, HOUR);
    expect(toldTo(world, fox)).not.toEqual([]);
    const line = wholeLine((await heist.stored()).game.position);
    const { post, back } = votersOf(world, heist);
    await post(fox, line, { text: 'Secret idea' });
    await post(newt, line.slice(0, 1));
    await back(owl, 1);
    await back(fox, 2);
    await world.catchUp();
    await skip(world, MINUTE);

    const trace = new RegExp(`Fox|Secret idea|${fox.id}|${standIn.chatWith(fox).id}`);
    // Discord itself names whoever typed a command, so only the bot's own part of a message counts.
    const ownParts = ({ content, components, attachments }) => [content, components, attachments];
    const shown = () =>
      [hall, classic, heist].map((table) => trace.test(JSON.stringify(table.messages().map(ownParts))));
    expect(shown()).toEqual([true, true, true]);
    if (isBanned) await hostOf(world).ban(fox);
    expect(await tablesWith(world, trace)).toEqual(
      expect.arrayContaining([
        ...['bars', 'daily_scores', 'deeds', 'matches', 'proposals', 'votes'],
        ...(isBanned ? ['bans'] : ['alerts', 'run_entrants']),
      ]),
    );

    await forget(world, fox);
    await skip(world, MINUTE);
    expect(await tablesWith(world, trace)).toEqual([]);
    expect(shown()).toEqual([false, false, false]);
    expect(await tablesWith(world, new RegExp(digestOf(fox.id)))).toEqual([
      ...(isBanned ? ['bans'] : []),
      'bars',
      'forgotten_people',
    ]);
    expect((await heist.stored()).run.proposals).toMatchObject([
      { author: null, backers: 1 },
      { author: { name: 'Newt' }, backers: 1 },
    ]);
  },
);

test("a server's data goes 30 days after the bot is removed, and another's stays", async () => {
  const world = await startWorld();
  const other = world.table(world.standIn.addChannel(world.standIn.addGuild()));
  await (await other.begin([world.fox], { length: 'short' })).finish();
  const kept = await rowCounts(world.store);
  const table = await world.table().begin([world.owl, world.newt], { length: 'short' });
  await table.finish();
  await table.command(world.moderator, 'settings', { mode: 'coop' });

  world.standIn.removeBot(world.server);
  await until(() =>
    world.store.read((db) =>
      db.selectFrom('guilds').select('id').where('removed_at', '>', 0).executeTakeFirst(),
    ),
  );
  await world.restart();
  await world.idle();
  for (let day = 1; day < 30; day++) {
    world.clock.advance(DAY);
    await world.idle();
  }
  world.clock.advance(DAY - HOUR);
  await world.idle();
  expect(await table.stored()).not.toBeNull();

  world.clock.advance(HOUR);
  await expect.poll(() => rowCounts(world.store)).toEqual(kept);
});

test('a server that invites the bot back in time keeps its data', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox]);
  world.standIn.removeBot(world.server);
  await until(async () => (await table.stored()).status === 'paused');

  await world.restart(() => {
    world.standIn.restoreBot(world.server);
    world.clock.advance(40 * DAY);
  });
  await table.press(world.fox, (await table.settled((_, display) => !display.blocked)).board, 'Resume');
  expect(await table.decide()).toBe(true);
});
