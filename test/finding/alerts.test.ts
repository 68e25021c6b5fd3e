import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/platform/clock.ts';
import { startWorld } from '../support/world.ts';
import { challenge, forget, isStored, pass, takePings, tap } from './helpers.ts';

async function subscribe(world, users, table = world.table()) {
  const lobby = await table.lobby([world.moderator]);
  for (const user of users)
    await tap(table, user, await table.ask(user, lobby, 'Alerts'), 'Ping me for lobbies');
  await tap(table, world.moderator, lobby, 'Leave');
}

async function pingsForLobby(world, table = world.table()) {
  await table.lobby([world.fox]);
  await pass(world, MINUTE);
  return takePings(world);
}

test('subscribers hear once of a waiting lobby, can stop with one tap, and the alert goes with the lobby', async () => {
  const world = await startWorld();
  const { fox, owl, newt, moth } = world;
  await subscribe(world, [fox, owl, newt, moth]);
  await world.table().command(moth, 'pings', { enabled: false });
  const table = world.table();
  expect(await pingsForLobby(world, table)).toEqual(['Newt', 'Owl']);
  await world.restart();
  await pass(world, 2 * MINUTE);
  const [lobby, alert, ...others] = table.messages();
  expect([alert.content, others, takePings(world)]).toEqual([expect.stringContaining(lobby.id), [], []]);

  expect((await table.ask(owl, alert, 'Stop these pings')).privateTo).toBe(owl.id);
  await tap(table, fox, lobby, 'Leave');
  await pass(world, 2 * MINUTE);
  expect(table.messages()).toHaveLength(1);
  await pass(world, 6 * HOUR);
  expect(await pingsForLobby(world)).toEqual(['Newt']);

  await forget(world, newt);
  expect(await isStored(world, newt)).toBe(false);
});

test('a server alerts ten people an hour, and a person hears once in six hours from all servers', async () => {
  const world = await startWorld();
  const users = Array.from({ length: 12 }, (_, i) => world.standIn.addUser({ name: `Vole ${i}` }));
  const other = world.standIn.addGuild();
  const elsewhere = () => world.table(world.standIn.addChannel(other));
  await subscribe(world, users);
  await subscribe(world, users.slice(0, 1), elsewhere());
  const counts = [(await pingsForLobby(world)).length, (await pingsForLobby(world)).length];
  for (let hour = 1; hour <= 2; hour++) {
    await pass(world, HOUR);
    counts.push((await pingsForLobby(world)).length);
  }
  expect(counts).toEqual([10, 0, 2, 0]);
  expect(await pingsForLobby(world, elsewhere())).toEqual([]);
  await pass(world, 6 * HOUR);
  expect(await pingsForLobby(world, elsewhere())).toEqual(['Vole 0']);
});

test('nobody hears of a full, started, private or stale lobby, or of a challenge', async () => {
  const world = await startWorld();
  const { standIn, fox, owl, newt } = world;
  await subscribe(world, [newt]);
  await world.table().lobby([fox, owl], { seats: 2 });
  await world.table().begin([fox], { pace: 'relaxed' });
  await challenge(world, fox, owl);
  const thread = standIn.addThread(standIn.addChannel(world.server), {
    isPrivate: true,
    ownerId: standIn.bot.id,
  });
  expect(await pingsForLobby(world, world.table(thread))).not.toContain('Newt');

  await world.table().lobby([fox]);
  await world.restart(() => world.clock.advance(HOUR));
  await world.idle();
  expect(takePings(world)).toEqual([]);
  expect(await pingsForLobby(world)).toEqual(['Newt']);
});
