import { expect, test } from 'vitest';
import { CupHall } from '../support/cup-hall.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { runIn } from './voting.ts';

/** Owl holds the server's role for organisers. */
async function withOrganiser() {
  const world = await startWorld();
  const { standIn, server, moderator, owl } = world;
  const table = world.table();
  const role = standIn.addRole(server, 'Hosts');
  standIn.giveRole(server, role, owl);
  await world.idle();
  const settings = await table.command(moderator, 'settings', { organiser: role.id });
  return { ...world, world, table, role, settings };
}

test('an organiser changes, pauses and ends a run, also after a restart, but not a match of others', async () => {
  const { world, table, role, settings, fox, owl } = await withOrganiser();
  expect(settings.content).toContain(`moderators and <@&${role.id}>`);
  await runIn(world, table);
  await world.restart();
  expect((await table.command(fox, 'pause')).content).toContain('Only an organiser');
  expect((await table.command(owl, 'run', { vote: 60 })).content).toContain('1 minute');
  expect((await table.command(owl, 'pause')).content).toContain('is paused');
  await table.press(owl, (await table.settled()).board, 'Resume');
  await table.settled(({ status }) => status === 'playing');
  await table.press(owl, await table.command(owl, 'end'), 'Yes, end it');
  const { board } = await table.settled(({ status }) => status === 'closed');
  expect(board.content).toContain('an organiser stopped it');

  const other = await world.table().begin([fox]);
  expect((await other.command(owl, 'end')).content).toContain('Only the players or a moderator');
  expect((await other.command(owl, 'settings')).content).toContain('Manage Server');
});

test('an organiser can neither moderate a run nor hide a player', async () => {
  const { world, table, fox, owl, moderator } = await withOrganiser();
  await runIn(world, table);
  const { board } = await table.settled();
  const planted = async (user, id) => (await new Visitor(world, user, table).clickPlanted(board, id)).content;
  for (const id of [`run-moderate:${table.matchId}`, `hide-set:${fox.id}:true`]) {
    expect(await planted(owl, id)).toContain('Only a moderator');
    expect(await planted(moderator, id)).not.toContain('Only a moderator');
  }
});

test('an organiser opens a cup, answers for its start, and calls it off', async () => {
  const { world, owl } = await withOrganiser();
  const cups = Object.assign(new CupHall(world, {}), { moderator: owl });
  await cups.tap(owl, await cups.open({ start: 'fri 8 UTC' }), 'cup-when');
  cups.cupId = (await world.services.cups.openIn(cups.hall.channel.id)).id;
  await cups.settle();
  await cups.manage(':call-off', 'yes-cup-do');
  expect((await cups.cup()).status).toBe('called-off');
});

test('an organiser has only those roles pinged that they could ping', async () => {
  const { world, table, standIn, server, moderator, owl } = await withOrganiser();
  standIn.setOverwrite(table.channel, owl, { deny: ['MentionEveryone'] });
  const quiet = standIn.addRole(server, 'Quiet', { mentionable: false });
  const open = standIn.addRole(server, 'Open', { mentionable: true });
  await world.idle();
  expect((await table.command(owl, 'run', { role: quiet.id })).content).toContain('You cannot ping');

  await table.command(moderator, 'run', { role: quiet.id });
  table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  expect((await table.command(owl, 'run', { vote: 3600 })).content).toContain('You cannot ping');
  await table.end();
  await world.idle();
  await table.press(owl, table.messages().at(-1), 'Rematch');
  await world.idle();
  expect((await world.services.matches.openIn(table.channel.id)).run.roleId).toBeNull();
  expect((await table.command(owl, 'run', { role: open.id })).content).toContain('now pings');
});

test.each([
  [
    '@everyone',
    ({ table, moderator, server }) => table.command(moderator, 'settings', { organiser: server.id }),
  ],
  ['reset', ({ table, moderator }) => table.command(moderator, 'settings', { reset: true })],
  ['deleting the role', ({ standIn, server, role }) => standIn.deleteRole(server, role)],
])('%s leaves cups and runs to the moderators', async (_, clear) => {
  const setting = await withOrganiser();
  const { world, table, moderator, owl } = setting;
  await clear(setting);
  await world.idle();
  expect((await table.command(owl, 'cup')).content).toContain('No cup is open');
  expect((await table.command(moderator, 'settings')).content).not.toContain('organised by');
});
