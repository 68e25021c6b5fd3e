import { InteractionResponseType } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

const TEXT_BOARD = { attachments: [], content: expect.stringContaining('```') };

test('where Discord limits uploads, a match is played on a text board until it stops doing so', async () => {
  const world = await startWorld();
  const { standIn, server, fox, owl } = world;
  standIn.limitUploads(server, true);
  const table = await world.table().begin([fox, owl], { pace: 'relaxed' });
  expect((await table.turn()).board).toMatchObject(TEXT_BOARD);
  await table.decide();
  expect((await table.turn()).board).toMatchObject(TEXT_BOARD);
  expect(await world.table().command(fox, 'run')).toMatchObject({ ...TEXT_BOARD, privateTo: null });

  standIn.limitUploads(server, false);
  world.clock.advance(10 * MINUTE);
  await table.decide();
  expect((await table.turn()).board.attachments).toHaveLength(1);
});

test('with uploads limited, other answers come without their pictures, say why, and cost one refused upload', async () => {
  const { standIn, server, fox, requests, ...world } = await startWorld();
  standIn.limitUploads(server, true);
  const table = world.table();
  const answers = [await table.command(fox, 'leaderboard'), await table.command(fox, 'rules')];
  await table.press(fox, answers[1], 'Next');
  const bare = { attachments: [], content: expect.stringContaining('limited file uploads') };
  expect([...answers, table.reread(answers[1], fox)]).toMatchObject([
    { ...bare, privateTo: null },
    { ...bare, privateTo: fox.id },
    { ...bare, edits: 1 },
  ]);
  expect(requests.filter(({ code }) => code === 400001)).toHaveLength(1);
  const elsewhere = world.table(standIn.addChannel(standIn.addGuild()));
  expect((await elsewhere.command(fox, 'rules')).attachments).toHaveLength(1);
});

/** Sends `/booty leaderboard`, and lets its picture take 4 s to arrive. */
async function askWithSlowUpload(world, table) {
  const slow = world.standIn.faults.add({ uploadDelayMs: 4 * SECOND });
  const asking = world.standIn.command(world.fox, table.channel, 'booty leaderboard');
  await until(() => slow.hits);
  world.clock.advance(1500);
  await asking;
  world.clock.advance(2500);
  await world.idle();
}

test('a public answer stays public when its upload is slow', async () => {
  const world = await startWorld();
  const table = world.table();
  await askWithSlowUpload(world, table);
  expect(table.messages(world.fox)).toMatchObject([{ privateTo: null, loading: false, attachments: [{}] }]);
});

test('an error stays private when a public answer was already promised', async () => {
  const world = await startWorld();
  const table = world.table();
  world.standIn.faults.add({ status: 403, code: 40004, method: 'PATCH' });
  await askWithSlowUpload(world, table);
  expect(table.messages(world.fox)).toMatchObject([
    { privateTo: world.fox.id, content: expect.stringContaining('Try again') },
  ]);
});

test("somebody else's slow upload turns no public answer private, and loses no ping", async () => {
  const world = await startWorld();
  const { standIn, moderator } = world;
  const role = standIn.addRole(world.server, 'Crew');
  const slow = standIn.faults.add({ uploadDelayMs: 2 * SECOND });
  const asking = standIn.command(world.fox, world.table().channel, 'booty rules');
  await until(() => slow.hits);
  world.clock.advance(2 * SECOND);
  await asking;
  await world.idle();

  const table = world.table();
  await table.command(moderator, 'run', { role: role.id });
  expect(standIn.notifications).toMatchObject([{ roleId: role.id }]);
  const asked = await standIn.command(world.owl, table.channel, 'booty leaderboard');
  expect(asked.callbackType).toBe(InteractionResponseType.DeferredChannelMessageWithSource);
  expect(await asked.reply()).toMatchObject({ privateTo: null, attachments: [{}] });
});
