import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playRequest } from '../../src/engine/request.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { rowCounts } from '../support/rows.ts';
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
