import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { rowsOf } from '../support/rows.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { hostOf } from './support.ts';

const hasLine = ({ content }) => content.includes('📣');
const editsIn = ({ requests }) => requests.filter(({ method }) => method === 'PATCH');

async function pass(world, ms) {
  for (const step of [ms, SECOND, SECOND]) {
    world.clock.advance(step);
    await world.idle();
  }
}

test('a line reaches open boards as plain text, survives a restart, and ends by itself', async () => {
  const world = await startWorld();
  const { fox, owl, standIn } = world;
  const [lobby, ended, solo] = [world.table(), world.table(), new Visitor(world, owl)];
  const match = await world.table().begin([fox, owl], { pace: 'relaxed' });
  await lobby.lobby([fox]);
  await (await ended.begin([fox, owl])).end();
  const stage = await solo.tap(await solo.command('solo'), 'solo-begin');
  const boardOf = async (table) => (await table.settled()).board;
  const own = () => solo.table.reread(stage, owl);
  const pings = standIn.notifications.length;

  await hostOf(world).announce(`**Down** @everyone <@${fox.id}>`);
  await pass(world, 0);
  const line = `\n-# 📣 \\*\\*Down\\*\\* @\u200beveryone \\<@\u200b${fox.id}\\>`;
  for (const { content } of [await boardOf(match), await boardOf(lobby), own()])
    expect(content.slice(-line.length)).toBe(line);
  expect(ended.messages().filter(hasLine)).toEqual([]);
  expect(standIn.notifications).toHaveLength(pings);

  const edits = editsIn(world).length;
  await world.restart();
  await pass(world, 0);
  expect(editsIn(world)).toHaveLength(edits);
  await match.decide();
  expect(hasLine(await boardOf(match))).toBe(true);

  // A private board that falls asleep could never lose the line.
  await pass(world, 14 * MINUTE);
  expect(hasLine(own())).toBe(false);
  await pass(world, HOUR);
  expect(hasLine(await boardOf(match))).toBe(false);
  expect((await rowsOf(world, 'jobs')).filter(({ type }) => type === 'show-bulletin')).toEqual([]);
});

test('boards get it at a pace, live ones first, and lose it even if the bot was stopped when it was taken down', async () => {
  const world = await startWorld();
  const host = hostOf(world);
  const tables = Array.from({ length: 20 }, () => world.table());
  for (const [i, table] of tables.entries())
    await table.lobby([world.standIn.addUser({ name: `Vole ${i}` })], { pace: 'relaxed' });
  const live = await world.table().begin([world.fox, world.owl]);
  const shown = () => [live, ...tables].filter((table) => table.messages().some(hasLine));

  await host.announce('Back soon');
  expect([shown()[0] === live, shown().length]).toEqual([true, 8]);
  await pass(world, 0);
  expect(shown()).toHaveLength(21);

  await world.restart(() => host.announce(null));
  await pass(world, 0);
  await pass(world, 0);
  expect(shown()).toEqual([]);
});
