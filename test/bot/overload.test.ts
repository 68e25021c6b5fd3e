import { InteractionResponseType } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import {
  BACKLOG,
  BURST,
  OVERDUE_AFTER,
  OVERDUE_EVERY,
  PictureQueue,
} from '../../src/bot/boards/picture-queue.ts';
import { dueAt } from '../../src/matches/timers/timing.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const BUSY = 'I am very busy';

/** A world whose backlog the test sets, with pictures that take as long as it likes. */
async function busyWorld() {
  const clock = new ManualClock();
  const pictures = new PictureQueue(clock);
  const world = await startWorld({ clock, pictures });
  const held = [];
  async function setBacklog(count, { forMs = BURST } = {}) {
    await world.idle();
    const grows = count > held.length;
    while (held.length < count) void pictures.draw('other', () => new Promise((done) => held.push(done)));
    for (const done of held.splice(count)) done();
    if (grows) clock.advance(forMs);
    await world.standIn.delivered();
    await world.idle();
  }
  async function begin(users = [world.fox], options = { mode: 'coop' }, label = 'Play every seat') {
    const table = await world.table().begin(users, options, label);
    await table.turn();
    return table;
  }
  async function move(table, user = world.fox, board = boardOf(table)) {
    const click = await world.standIn.click(user, board, movesOn(board)[0].custom_id);
    await world.idle();
    return click;
  }
  return { world, held, setBacklog, begin, move };
}

const boardOf = (table, viewer = undefined) =>
  table.messages(viewer).findLast((each) => movesOn(each).length > 0);
const hasPicture = (table) => boardOf(table).attachments.length > 0;

test('past its limit the bot answers a move with the new board as text, and the picture follows when there is room', async () => {
  const { setBacklog, begin, move } = await busyWorld();
  const table = await begin();
  const { version } = await table.stored();
  await setBacklog(BACKLOG.owedMove);

  for (const moves of [1, 2]) {
    expect((await move(table)).callbackType).toBe(InteractionResponseType.UpdateMessage);
    expect((await table.stored()).version).toBe(version + moves);
    expect(boardOf(table)).toMatchObject({ attachments: [], content: expect.stringContaining(BUSY) });
    expect(boardOf(table).content).toContain('```');
    expect(movesOn(boardOf(table))[0].custom_id).toContain(`:${version + moves}:`);
  }

  const text = boardOf(table);
  await setBacklog(BACKLOG.idle);
  expect(boardOf(table)).toBe(text);
  await setBacklog(BACKLOG.idle - 1);
  expect(boardOf(table)).toMatchObject({ id: text.id, edits: text.edits + 1, components: text.components });
  expect(boardOf(table).attachments).toHaveLength(1);
  expect(boardOf(table).content).not.toMatch(/busy|```/);
});

test.each([
  ['under the limit', BACKLOG.move - 1, BURST],
  ['in a burst', BACKLOG.answer, BURST - 1],
])('%s a move is answered with its picture', async (_, backlog, forMs) => {
  const { setBacklog, begin, move } = await busyWorld();
  const table = await begin();
  const before = boardOf(table);
  await setBacklog(backlog, { forMs });

  expect((await move(table)).callbackType).toBe(InteractionResponseType.UpdateMessage);
  expect(boardOf(table).edits).toBe(before.edits + 1);
  expect(boardOf(table).attachments).toHaveLength(1);
  expect(boardOf(table).attachments[0].id).not.toBe(before.attachments[0].id);
});

test('boards take turns at going without a picture', async () => {
  const { setBacklog, begin, move } = await busyWorld();
  const table = await begin();
  await setBacklog(BACKLOG.move);
  const shown = [];
  for (let moves = 0; moves < 3; moves++) shown.push(await move(table).then(() => hasPicture(table)));

  expect(shown).toEqual([false, true, false]);
});

/** A full queue that owes these boards their pictures. */
function queueOwing(ids) {
  const clock = new ManualClock();
  const pictures = new PictureQueue(clock);
  const [granted, held] = [[], []];
  pictures.start((id) => granted.push(id));
  const drawn = Array.from({ length: BACKLOG.owedMove }, () =>
    pictures.draw('other', () => new Promise((done) => held.push(done))),
  );
  clock.advance(BURST);
  for (const id of ids) {
    expect(pictures.skips(id)).toBe(true);
    pictures.synced(id);
  }
  function makeRoom() {
    for (const done of held) done();
    return Promise.all(drawn);
  }
  return { clock, pictures, granted, makeRoom };
}

const IDS = Array.from({ length: 2 * BACKLOG.idle }, (_, i) => `board ${i}`);

test('without room, overdue pictures get a small share of the syncs', () => {
  const { clock, pictures, granted } = queueOwing(IDS);
  clock.advance(OVERDUE_AFTER - 1);
  pictures.synced('other');
  expect(granted).toEqual([]);

  clock.advance(1);
  for (let syncs = 0; syncs < 3 * OVERDUE_EVERY; syncs++) pictures.synced('other');
  expect(granted).toEqual(IDS.slice(0, 3));
});

test('the longest owed come first, a few at a time, and a board that goes without again keeps its place', async () => {
  const { pictures, granted, makeRoom } = queueOwing([...IDS, IDS[0]]);
  await makeRoom();
  expect(granted).toEqual(IDS.slice(0, BACKLOG.idle));

  for (const id of IDS.slice(0, BACKLOG.idle)) pictures.synced(id);
  expect(granted).toEqual(IDS);
  expect(pictures.isBehind).toBe(false);
});

test('a picture that is owed when the bot stops comes after the next start', async () => {
  const { world, held, setBacklog, begin, move } = await busyWorld();
  const table = await begin();
  await setBacklog(BACKLOG.move);
  await move(table);
  const text = boardOf(table);

  await world.stop();
  for (const done of held) done();
  await world.standIn.delivered();
  expect(boardOf(table)).toBe(text);
  await world.start();
  const { board } = await table.settled();
  expect(board).toMatchObject({ id: text.id, components: text.components });
  expect(board.attachments).toHaveLength(1);
});

test('overdue pictures leave the backlog well short of where clicks take two requests', async () => {
  const clock = new ManualClock();
  const pictures = new PictureQueue(clock);
  const granted = [];
  pictures.start((id) => granted.push(id));
  for (let i = 0; i < BACKLOG.overdue; i++) void pictures.draw(`held ${i}`, () => new Promise(() => {}));
  clock.advance(BURST);
  expect(pictures.skips('owed')).toBe(true);
  pictures.synced('owed');
  clock.advance(OVERDUE_AFTER);
  for (let i = 0; i < OVERDUE_EVERY; i++) pictures.synced('other');
  expect([granted, pictures.isOverloaded]).toEqual([[], false]);
});

test('far past its limit the bot acknowledges a click before it does anything else for it', async () => {
  const { setBacklog, begin, move } = await busyWorld();
  const table = await begin();
  await setBacklog(BACKLOG.answer);

  expect((await move(table)).callbackType).toBe(InteractionResponseType.DeferredMessageUpdate);
  expect(boardOf(table).content).toContain(BUSY);
});

test('a match with a clock keeps every picture', async () => {
  const { world, setBacklog, begin, move } = await busyWorld();
  const table = await begin([world.fox, world.owl], { mode: 'ffa', clock: true }, 'Start');
  const { user, board } = await table.turn();
  await setBacklog(BACKLOG.owedMove);
  await move(table, user);

  expect(boardOf(table).attachments).toHaveLength(1);
  expect(boardOf(table).attachments[0].id).not.toBe(board.attachments[0].id);
});

test('the wait for a picture is added to the time to decide', async () => {
  const { world, setBacklog, begin, move } = await busyWorld();
  const table = await begin([world.fox], { mode: 'coop', pace: 'live' });
  await setBacklog(BACKLOG.owedMove);
  await move(table);
  const match = await table.stored();
  const { timer, version } = match;
  world.clock.advance(40 * SECOND);
  await setBacklog(0);
  world.clock.advance(dueAt(match) - world.clock.now());
  await world.idle();

  expect(await table.stored()).toMatchObject({ version, timer: { at: timer.at + 40 * SECOND } });
});

test("a player's own board goes without its picture too, and gets it later", async () => {
  const { world, setBacklog, begin, move } = await busyWorld();
  const { fox } = world;
  const table = await begin();
  const stale = boardOf(table);
  await move(table);
  await move(table, fox, stale);
  const both = () =>
    table.messages(fox).map(({ attachments, content }) => [attachments.length, content.includes(BUSY)]);
  expect(boardOf(table, fox).privateTo).toBe(fox.id);

  for (const viewer of [fox, undefined]) {
    await setBacklog(BACKLOG.owedMove);
    await move(table, fox, boardOf(table, viewer));
    expect(both()).toEqual(Array(2).fill([0, true]));
    await setBacklog(0);
    expect(both()).toEqual(Array(2).fill([1, false]));
  }
});

test('a second tap on a board that has moved on opens no further board while the bot is behind', async () => {
  const { world, setBacklog, begin, move } = await busyWorld();
  const table = await begin();
  const stale = boardOf(table);
  await setBacklog(BACKLOG.owedMove);
  await move(table);
  const [reply] = (await move(table, world.fox, stale)).replies();

  expect(reply).toMatchObject({ privateTo: world.fox.id, attachments: [], components: [] });
  expect(await world.services.matches.countBoards(table.matchId)).toBe(1);
});
