import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ReplayRenderer } from '../../src/bot/features/records/replay/renderer.ts';
import { pictureOf } from '../../src/bot/messages/game/board-picture.ts';
import { tellEvents } from '../../src/bot/messages/game/narration.ts';
import { lineupOfReplay, seatsOfReplay } from '../../src/bot/messages/game/replay-text.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { runRender } from '../../src/cli/commands/render.ts';
import { Background } from '../../src/platform/background.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { storyOf } from '../../src/records/replays/story.ts';
import { compiledWorker } from '../support/compile-once.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { buttonsOf } from '../support/table.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';
import { frameCount } from './decode.ts';

const words = wordsFor('en');

async function endedMatch(enough = ({ game }) => game.position.round > 6, replayRenderer = undefined) {
  const world = await startWorld({ replayRenderer });
  const table = await world.table().begin([world.fox, world.owl], { length: 'short' });
  await table.play(enough);
  await table.end();
  return { world, table };
}

const click = (table, id, user = table.world.newt) =>
  table.world.standIn.clickPlanted(user, table.messages()[0], id);
const replyTo = async (table, id) => {
  const asked = await click(table, id);
  await table.world.idle();
  return asked.replies().at(-1).content;
};
const bytesOf = (world, message) => world.standIn.attachment(message.attachments[0].id).data;

async function watch(table) {
  const asked = await click(table, `replay:${table.matchId}`);
  const gif = await until(() => asked.replies().find(({ attachments }) => attachments.length > 0));
  await table.world.idle();
  return gif;
}

test('Replay privately shows the GIF that the command line makes, and a button the chart', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { length: 'short' });
  const { match } = await table.finish();
  const gif = await watch(table);
  const story = await table.ask(world.newt, gif, 'Win chances');

  expect(gif.content).toMatch(/^### Replay: .*win/);
  expect(story.content).toMatch(/Turning point\.\*\* Round \d+: .+ went from \d+% to \d+%/);
  expect([gif, story].map(({ attachments }) => attachments[0])).toMatchObject([
    { filename: 'replay.gif', description: expect.stringContaining('win') },
    { filename: 'chances.png', description: expect.stringContaining('Fox: ') },
  ]);
  expect([table.reread(gif), table.reread(story)]).toEqual([undefined, undefined]);
  expect(frameCount(bytesOf(world, gif))).toBeGreaterThan(match.game.plies);

  const [input, output] = ['export.json', 'replay.GIF'].map((name) => join(scratchFolder(), name));
  writeFileSync(input, JSON.stringify(await world.services.archive.export(match)));
  await runRender(input, { output });
  expect((await readFile(output)).equals(bytesOf(world, gif))).toBe(true);
});

test('Replay says at once that it is being made, and a double tap makes one', async () => {
  const { world, table } = await endedMatch(({ game }) => game.plies > 2);
  const id = `replay:${table.matchId}`;
  const first = await click(table, id);
  expect(first.replies()).toMatchObject([
    { privateTo: world.newt.id, content: expect.stringContaining('Making') },
  ]);
  for (const _ of ['while it is made', 'just afterwards'])
    expect(await replyTo(table, id)).toContain('just asked');
  const gifs = () =>
    table.messages(world.newt).filter(({ attachments }) => attachments[0]?.filename === 'replay.gif');
  expect(gifs().map((message) => message.id)).toEqual([first.replies()[0].id]);

  world.clock.advance(MINUTE);
  await watch(table);
  expect(gifs()).toHaveLength(2);
});

test('sharing posts the GIF for all, but not over and over', async () => {
  const { world, table } = await endedMatch();
  const gif = await watch(table);
  expect(gif.content).toContain('Ended unfinished');

  const shared = await table.ask(world.newt, gif, 'Share in channel');
  expect(table.reread(shared).content).toContain('Newt shared a replay');
  expect(bytesOf(world, shared).equals(bytesOf(world, gif))).toBe(true);
  expect((await table.ask(world.moth, shared, 'Step by step')).content).toContain('The game begins');

  expect((await table.ask(world.newt, gif, 'Share in channel')).content).toContain('a few minutes ago');
  await world.clock.advance(10 * MINUTE);
  expect((await table.ask(world.newt, gif, 'Share in channel')).attachments).toHaveLength(1);
});

test('the viewer steps through the real boards, across a restart too', async () => {
  const { world, table } = await endedMatch();
  const { game } = await world.services.archive.replay(await table.stored());
  const gif = await watch(table);
  let viewer = await table.ask(world.newt, gif, 'Step by step');
  const disabled = () => buttonsOf(viewer).flatMap(({ label, disabled }) => (disabled ? label : []));
  async function press(label) {
    const before = viewer.content;
    const [menu] = buttonsOf(viewer);
    const option = menu.options.find((one) => one.label === label);
    if (option) await world.standIn.click(world.newt, viewer, menu.custom_id, [option.value]);
    else await table.press(world.newt, viewer, label);
    await until(() => table.reread(viewer, world.newt).content !== before);
    viewer = table.reread(viewer, world.newt);
    return Number(/step (\d+) of/.exec(viewer.content)[1]);
  }

  expect(table.reread(viewer)).toBeUndefined();
  expect(disabled()).toEqual(['Previous']);
  expect([await press('Next'), await press('Next round'), await press('Next')]).toEqual([1, 5, 6]);
  const { position, events } = game.steps[5];
  const board = pictureOf(words, { position, events, seats: seatsOfReplay(words, game), mover: null });
  expect(viewer.content).toContain(tellEvents(words, lineupOfReplay(game), events));
  expect(bytesOf(world, viewer).equals(board.data)).toBe(true);
  expect(viewer.attachments).toMatchObject([{ description: board.description }]);

  await world.restart();
  expect([await press('Round 2'), await press('Previous'), await press('The start')]).toEqual([5, 4, 0]);
  expect(await press('The turning point')).toBe(storyOf(game).turning.ply);
  expect(viewer.content).toContain('This is the turning point');
  expect(await press('The end')).toBe(game.steps.length);
  expect(disabled()).toEqual(['Next', 'Next round']);
});

test('only matches that are over, on this server, are shown', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  const elsewhere = world.table(world.standIn.addChannel(world.standIn.addGuild()));
  await elsewhere.lobby([world.moth]);
  const id = table.matchId;
  const ids = [`replay:${id}`, `replay-share:${id}`, `replay-steps:${id}:0`, `replay-step:${id}:0:1:next`];

  await table.decide();
  for (const each of ids) expect(await replyTo(table, each)).toContain('still going');
  await table.end();
  for (const each of ids) expect(await replyTo(elsewhere, each)).toContain('no such match');
  expect(await replyTo(table, 'replay:nothing')).toContain('no such match');
  for (const odd of ['replay', `replay-steps:${id}`, `replay-step:${id}:0:9999`, `replay-step:${id}:-1:0`])
    expect(await replyTo(table, odd)).toContain('button is out of date');
});

test('a match without moves has no replay', async () => {
  const { table } = await endedMatch(() => true);
  expect(await replyTo(table, `replay:${table.matchId}`)).toContain('before anyone moved');
});

test.each([
  ['has an illegal move', sql`update actions set action = '1:s' where ply = (select min(ply) from actions)`],
  ['leads elsewhere', sql`delete from actions where ply = (select max(ply) from actions)`],
])('a log that %s gets a clear reply', async (_, damage) => {
  const { world, table } = await endedMatch(({ game }) => game.plies > 2);
  await world.store.write((db) => damage.execute(db));
  expect(await replyTo(table, `replay:${table.matchId}`)).toContain("do not fit today's rules");
});

test('a thread that dies gives an error reply, and the bot carries on', async () => {
  const { world, table } = await endedMatch(
    ({ game }) => game.plies > 2,
    new ReplayRenderer(new Background(), compiledWorker(new URL('./dying-worker.ts', import.meta.url))),
  );
  for (const _ of [1, 2])
    expect(await replyTo(table, `replay:${table.matchId}`)).toContain('Something went wrong');
  expect(world.errors.splice(0)).toHaveLength(2);
  expect(await replyTo(table, `replay-steps:${table.matchId}:0`)).toContain('The game begins');
});
