import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { poll, until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';
import { advanceUntil, anyMove, expectRecovery, inChannel, twoMatches } from './two-matches.ts';

const FOR_EVER = Number.POSITIVE_INFINITY;
const isShown = async (table) => (await table.display()).revision === (await table.stored()).revision;

/** Lets each upload that `fault` delays take its 4 s, until `read` returns something. */
function deliverUploadsUntil({ clock }, fault, read) {
  let delivered = 0;
  return poll(async () => {
    const value = await read();
    if (value || delivered === fault.hits) return value;
    delivered = fault.hits;
    clock.advance(4 * SECOND);
    return null;
  });
}

test('an expired token is tried once, and the channel routes take over', async () => {
  const context = await twoMatches();
  const { world, faults, table } = context;
  await table.decide();
  const { match, board } = await table.turn();
  faults.expireTokens();
  await advanceUntil(world, MINUTE, async () => (await table.stored()).version > match.version);
  await table.turn();
  expect(table.reread(board).edits).toBeGreaterThan(board.edits);
  expect(world.requests.filter(({ code }) => code === 50027)).toHaveLength(1);
  await expectRecovery(context);
});

test('the limit on editing old messages leads to a fresh board', async () => {
  const context = await twoMatches();
  const { world, faults, table, board } = context;
  faults.limitOldEdits(true);
  await world.restart(() => world.clock.advance(2 * HOUR));
  await table.settled((_, display) => display.messageId !== board.id);
  expect(table.messages()).toHaveLength(1);
  expect(world.requests.filter(({ code }) => code === 30046)).toHaveLength(1);
  await expectRecovery(context);
  // The limit is never lifted here, and the board of a match that has closed is not worth a new message.
  expect(world.errors.splice(0).map(({ msg }) => msg)).toEqual(['A match could not be shown']);
});

const TRANSIENT_FAULTS = [
  { status: 429, retryAfterMs: 0 },
  { status: 500 },
  { status: 503 },
  { drop: 'before' },
  { drop: 'after' },
];

test.each(TRANSIENT_FAULTS)('a move is made and shown once through %o', async (fault) => {
  const context = await twoMatches();
  const { world, standIn, faults, table, match, board } = context;
  const active = faults.add({ ...fault, times: 2 });
  await anyMove(standIn, context);
  await table.settled(({ version }) => version > match.version);
  await table.turn();
  expect(active.hits).toBe(2);
  const { game } = await table.stored();
  expect(game.recent.filter(({ cause }) => cause === 'person')).toHaveLength(1);
  expect(table.messages(world.fox).map(({ id }) => id)).toEqual([board.id]);
  await expectRecovery(context);
});

test.each(TRANSIENT_FAULTS)(
  'a post that always fails with %o is given up, and never made twice',
  async (fault) => {
    const { world, standIn, faults, table, other } = await twoMatches({ pace: 'relaxed' });
    const active = faults.add({ ...fault, method: 'POST', path: inChannel(table), times: FOR_EVER });
    standIn.deleteMessage(table.messages().at(-1));
    await until(() => active.hits >= 4);
    await other.decide();
    for (let hour = 0; hour < 20; hour++) {
      await world.idle();
      world.clock.advance(HOUR);
    }
    // Eleven attempts of four tries.
    expect(active.hits).toBeLessThanOrEqual(44);
    expect(table.messages()).toHaveLength(fault.drop === 'after' ? 1 : 0);
    const told = world.errors.splice(0).map(({ msg }) => msg);
    expect(told).toEqual(fault.drop === 'after' ? [] : ['A match could not be shown']);
  },
);

test('a long rate limit is waited out on the clock', async () => {
  const { world, standIn, faults, table, other, board } = await twoMatches({ pace: 'relaxed' });
  const active = faults.add({ status: 429, retryAfterMs: 10 * MINUTE, path: inChannel(table) });
  standIn.deleteMessage(board);
  await until(() => active.hits);
  await other.decide();
  world.clock.advance(9 * MINUTE);
  await world.idle();
  expect(table.messages()).toEqual([]);
  await advanceUntil(world, MINUTE, () => table.messages().length === 1);
});

test.each([1, 4])('a lobby whose answer is dropped %i times is posted once', async (times) => {
  const { world, faults } = await twoMatches();
  faults.add({ drop: 'after', path: /callback$/, times });
  const table = world.table();
  const board = await table.lobby([world.newt]);
  expect(table.messages(world.newt)).toEqual([board]);
});

test('with 4 s uploads, clicks are acknowledged in time and pictures keep their order', async () => {
  const context = await twoMatches();
  const { world, standIn, faults, table } = context;
  const versions = [];
  standIn.subscribe(() => {
    const id = table.messages()[0]?.components[0]?.components[0].custom_id;
    if (id?.startsWith('play:')) versions.push(Number(id.split(':')[2]));
  });
  const slow = faults.add({ uploadDelayMs: 4 * SECOND, times: FOR_EVER });
  for (let i = 0; i < 3; i++) {
    const turn = await table.turn();
    const { hits } = slow;
    const clicks = [anyMove(standIn, turn)];
    await until(() => slow.hits > hits);
    clicks.push(anyMove(standIn, turn));
    // The second tap is refused on the player's own board, which is an upload too.
    let isAnswered = false;
    void clicks[1].then(() => (isAnswered = true));
    await poll(() => isAnswered || slow.hits > hits + 1);
    world.clock.advance(1500);
    for (const { ackMs } of await Promise.all(clicks)) expect(ackMs).toBeLessThan(3 * SECOND);
    await deliverUploadsUntil(
      world,
      slow,
      async () =>
        (await table.stored()).timer.kind === 'decide' && (await isShown(table)) && world.app.isIdle(),
    );
  }
  expect(new Set(versions).size).toBeGreaterThanOrEqual(3);
  expect(versions).toEqual(versions.toSorted((a, b) => a - b));
  slow.remove();
  await expectRecovery(context);
});

test.each(['command', 'click'])('a private picture that takes 4 s still answers a %s', async (how) => {
  const { world, standIn, faults } = await twoMatches();
  const table = world.table();
  const lobby = await table.lobby([world.newt]);
  const slow = faults.add({ uploadDelayMs: 4 * SECOND, times: FOR_EVER });
  const asking =
    how === 'click'
      ? standIn.clickPlanted(world.newt, lobby, 'rules')
      : standIn.command(world.newt, table.channel, 'booty rules');
  await until(() => slow.hits);
  world.clock.advance(1500);
  const interaction = await asking;
  await deliverUploadsUntil(world, slow, () => interaction.replies()[0]?.attachments.length);
  expect(interaction.replies()).toMatchObject([{ privateTo: world.newt.id }]);
});

test('a result that only a follow-up can carry is not sent twice when its answer is lost', async () => {
  const { world, standIn, faults, table } = await twoMatches();
  await table.decide();
  await table.turn();
  standIn.denyPermissions(table.channel, ['SendMessages']);
  const dropped = faults.add({ drop: 'after', method: 'POST', path: /^\/webhooks\//, times: FOR_EVER });
  const confirm = await table.command(world.moderator, 'end');
  await standIn.click(world.moderator, confirm, confirm.components[0].components[0].custom_id);
  await table.settled((_, display) => display.result.occasion);
  expect([dropped.hits, table.messages().length]).toEqual([1, 2]);
});

test('a board that is deleted before the bot has learnt its id is posted again', async () => {
  const { world, standIn, faults, table, other, board } = await twoMatches({ pace: 'relaxed' });
  const dropped = faults.add({ drop: 'after', method: 'POST', path: inChannel(table), times: 4 });
  standIn.deleteMessage(board);
  await until(() => dropped.hits === 4);
  await other.decide();
  standIn.deleteMessage(table.messages()[0]);
  await advanceUntil(world, SECOND, () => table.messages().length === 1);
  expect(await table.decide()).toBe(true);
});

test('a board that Discord refuses only for now is posted when it stops refusing', async () => {
  const { standIn, fox, ...world } = await startWorld();
  const table = world.table();
  await table.lobby([fox]);
  const refusals = [
    { status: 408 },
    { status: 403 },
    { status: 403, code: 40004 },
    { status: 400, code: 40006 },
  ];
  const faults = refusals.map((fault) =>
    standIn.faults.add({ ...fault, method: 'POST', path: inChannel(table) }),
  );
  standIn.deleteMessage(table.messages()[0]);
  await advanceUntil(world, SECOND, () => table.messages().length === 1);
  expect(faults.map(({ hits }) => hits)).toEqual([1, 1, 1, 1]);
});

test('a command is answered although its answer and then its acknowledgement are refused for now', async () => {
  const world = await startWorld();
  world.standIn.faults.add({ status: 408, path: /callback$/, times: 2 });
  expect((await world.table().command(world.fox, 'pings')).content).toContain('Pings are off');
});
