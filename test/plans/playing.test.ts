import { expect, test } from 'vitest';
import { phaseOf } from '../../src/engine/turn.ts';
import { planOf } from '../../src/matches/play/plans.ts';
import { HOUR } from '../../src/platform/clock.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

/** Four people at the start of a match. `users` is in the order of play, and the first has the wizard. */
async function fourPlayers(options = {}) {
  const world = await startWorld();
  const all = [world.fox, world.owl, world.newt, world.moth];
  const table = await world.table().begin(all, options);
  const users = (await table.stored()).game.seats.map(({ userId }) => all.find(({ id }) => id === userId));
  async function tap(user, message, action) {
    const { custom_id } = buttonsOf(message).find((button) => button.custom_id.endsWith(`:${action}`));
    const click = await world.standIn.click(user, message, custom_id);
    await world.idle();
    return click.replies()[0] ?? table.reread(message, user);
  }
  const board = async () => (await table.settled()).board;
  const openPad = async (user) => table.ask(user, await board(), 'Plan');
  const plan = async (user, action) => tap(user, await openPad(user), action);
  const move = async (user, action) => tap(user, await board(), action);
  const played = async () =>
    (await table.stored()).game.recent.map(({ action, cause }) => `${action} ${cause}`);
  return { world, table, users, tap, board, openPad, plan, move, played };
}

test('plans are secret, survive a restart, and are played when their turn comes', async () => {
  const { world, table, users, board, plan, move, played } = await fourPlayers();
  const before = await board();
  expect((await plan(users[1], '2:n')).content).toMatch(/b1 is planned/);
  await plan(users[2], '3:n');
  expect(table.messages()).toEqual([before]);

  await world.restart();
  await move(users[0], '1:n');
  await move(users[0], 'W:n');
  expect((await played()).slice(2)).toEqual(['2:n plan', '3:n plan']);
  expect((await table.turn()).user).toEqual(users[3]);
});

const ranksOn = (pad) =>
  buttonsOf(pad).flatMap(({ emoji, label }) =>
    /^\d/.test(emoji?.name ?? '') ? `${emoji.name[0]} ${label}` : [],
  );

test('the pad ranks two taps, takes one back, and drops the plan', async () => {
  const { world, table, users, tap, plan } = await fourPlayers();
  const one = await plan(users[1], '2:n');
  expect([ranksOn(one), one.content]).toEqual([['1 b1'], expect.stringContaining('Tap a second choice')]);
  const two = await tap(users[1], one, '2:ne');
  expect(ranksOn(two)).toEqual(['1 b1', '2 c1']);
  const changed = await tap(users[1], two, '2:n');
  expect(ranksOn(changed)).toEqual(['1 c1']);
  await table.press(users[1], changed, 'Drop plan');
  await world.idle();
  expect(planOf((await table.stored()).game, 1)).toEqual([]);
});

test('a second choice is played when the first is blocked, and only its player is told, even after a restart', async () => {
  const { world, table, users, tap, board, openPad, plan, move, played } = await fourPlayers();
  const pad = await tap(users[1], await plan(users[1], '2:n'), '2:ne');
  await move(users[0], '1:ne');
  const waiting = table.reread(pad, users[1]);
  expect([ranksOn(waiting), waiting.content]).toEqual([
    ['2 c1'],
    expect.stringMatching(/2nd choice now.*blocked b1/),
  ]);
  await move(users[0], 'W:n');
  expect((await played()).at(-1)).toBe('2:ne plan');
  await world.restart();
  expect((await openPad(users[1])).content).toMatch(/2nd choice played: .* blocked b1/);
  expect(`${(await board()).content} ${(await openPad(users[3])).content}`).not.toContain('blocked');
});

test("a dropped plan is explained on its player's own board, where they can move instead", async () => {
  const { table, users, tap, board, plan, move, played } = await fourPlayers();
  const before = await plan(users[1], '2:n');
  await move(users[0], '1:ne');
  expect(table.reread(before, users[1]).content).toMatch(/Plan again: .* blocked b1/);
  await move(users[0], 'W:n');
  const pad = table.reread(before, users[1]);
  expect((await board()).content).not.toContain('dropped');
  expect(pad.content).toMatch(/Your turn.*Plan dropped: .* blocked b1/s);
  expect((await tap(users[1], pad, '2:ne')).content).not.toContain('dropped');
  expect((await played()).at(-1)).toBe('2:ne person');
});

test('the hindmost player plans both figures, and the centre leads back for a second choice', async () => {
  const { world, table, users, tap, plan } = await fourPlayers();
  await world.services.matches.change(table.matchId, null, (match) => ({
    ...match,
    game: { ...match.game, position: { ...match.game.position, hindmost: 1 } },
  }));
  await world.catchUp();
  const forWizard = await plan(users[1], '2:n');
  expect(forWizard.content).toContain('Now plan a move for 🧙');
  const forPawn = await tap(users[1], await tap(users[1], forWizard, 'W:n'), 'pawn');
  expect(ranksOn(forPawn)).toEqual(['1 b1']);
  await tap(users[1], forPawn, '2:ne');
  expect(planOf((await table.stored()).game, 1)).toMatchObject([
    { action: '2:n', second: { action: '2:ne' } },
    { action: 'W:n' },
  ]);
});

test('an undo brings back the plan that the move had spoiled', async () => {
  const { table, users, board, plan, move, played } = await fourPlayers();
  await plan(users[1], '2:n');
  await move(users[0], 'wizard');
  await move(users[0], 'W:n');
  await move(users[0], '1:ne');
  await table.press(users[0], await board(), 'Undo');
  await table.settled(({ game }) => game.undone);
  await move(users[0], '1:n');
  expect((await played()).at(-1)).toBe('2:n plan');
});

test('a relaxed match pings only the person for whom it waits', async () => {
  const { world, users, plan, move } = await fourPlayers({ pace: 'relaxed' });
  world.requests.length = 0;
  await plan(users[1], '2:n');
  await plan(users[2], '3:n');
  world.clock.advance(HOUR);
  await move(users[0], '1:n');
  await move(users[0], 'W:n');
  const pinged = world.requests.flatMap(({ body }) => (body?.data ?? body)?.allowed_mentions?.users ?? []);
  expect(pinged).toEqual([users[3].id]);
});

test('somebody without a seat is told so, and a forgotten player leaves no plan to be played', async () => {
  const { world, table, users, openPad, plan, move, played } = await fourPlayers();
  expect((await openPad(world.moderator)).content).toContain('You have no seat');
  await plan(users[1], '2:n');
  const question = await table.command(users[1], 'forget-me');
  await table.press(users[1], question, labelsOf(question)[0]);
  await world.idle();
  await move(users[0], '1:n');
  await move(users[0], 'W:n');
  expect((await played()).at(-1)).toMatch(/^2:\w+ computer$/);
});

async function choosePushes(world, table, user, label) {
  const help = await table.ask(user, (await table.settled()).board, 'Help');
  await table.press(user, help, 'Settings');
  await world.idle();
  await table.press(user, table.reread(help, user), label);
  await world.idle();
}

test('a push that is due is played at once when it is left to the computer, and so are later ones', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { seats: 2 });
  const { match } = await table.play(({ game }) => phaseOf(game.position) === 'push');
  await choosePushes(world, table, world.fox, 'Computer pushes, this match');
  expect((await table.stored()).game.recent.find(({ version }) => version > match.version).cause).toBe(
    'delegated',
  );
  const { position } = (
    await table.play(
      ({ game }) => game.position.pushes > 0 || game.position.round > match.game.position.round + 3,
    )
  ).match.game;
  expect(position.pushes).toBe(0);
  expect((await (await world.table().begin([world.fox])).stored()).people[0].leavesPushes).toBeUndefined();
});

test('"always" reaches open and later matches, until it is taken back or forgotten', async () => {
  const world = await startWorld();
  const begin = () => world.table().begin([world.fox, world.owl]);
  const leavers = async (table) =>
    (await table.stored()).people.filter((person) => person.leavesPushes).map(({ name }) => name);
  const [first, second] = [await begin(), await begin()];
  await choosePushes(world, first, world.fox, 'Computer pushes, always');
  await world.restart();
  const third = await begin();
  expect(await Promise.all([first, second, third].map(leavers))).toEqual([['Fox'], ['Fox'], ['Fox']]);

  await choosePushes(world, first, world.fox, 'Computer pushes, this match');
  expect(await Promise.all([first, second, third].map(leavers))).toEqual([['Fox'], [], []]);
  await choosePushes(world, first, world.fox, 'Computer pushes, always');
  await world.services.accounts.forget(world.fox.id);
  expect(await leavers(await begin())).toEqual([]);
});
