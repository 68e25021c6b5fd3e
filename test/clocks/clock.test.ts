import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { personIn, withPerson } from '../../src/matches/match.ts';
import { outcomeOf } from '../../src/matches/outcome.ts';
import { takeTurn } from '../../src/matches/play/turns.ts';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { friendsIn, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { clockedMatch, wait } from './support.ts';

const deadlineOn = ({ content }) => Number(/<t:(\d+):R>/.exec(content)[1]) * SECOND;
const ownBoardOf = ({ table, user }) => table.messages(user).findLast(({ privateTo }) => privateTo);

test('the board counts down and shows both banks, and a decision costs its time less the increment', async () => {
  const { world, first, second, board, bank } = await clockedMatch();
  expect((await board()).content.split('\n').at(-1).match(/2:00/g)).toHaveLength(2);
  expect(deadlineOn(await board())).toBe(world.clock.now() + 2 * MINUTE);
  await wait(world, 20);
  const edits = world.requests.length;
  await first.tap(await board(), 'play');
  expect([await bank(first), await bank(second)]).toEqual([105, 120]);
  expect((await board()).content).toContain('1:45');
  expect(world.requests.length - edits).toBe(1);
});

test('a reminder comes first, and then the duel is lost', async () => {
  const { world, table, first, second, isOver } = await clockedMatch();
  await wait(world, 121);
  expect(table.messages().at(-1).content).toContain('Your time runs out');
  expect(await isOver()).toBe(false);
  await wait(world, 1);
  expect(table.messages().at(-1).content).toMatch(
    new RegExp(`${second.user.name} wins.*${first.user.name} ran out of time in round 1`, 's'),
  );
});

test('a tap that is on its way as time runs out counts, and is paid for', async () => {
  const { world, first, board, bank } = await clockedMatch();
  await wait(world, 121);
  await first.tap(await board(), 'play');
  expect(await bank(first)).toBe(4);
});

test('a tap is judged by when it arrived, however late it is stored', async () => {
  const { table, first } = await clockedMatch();
  const match = await table.stored();
  const [action] = legalActions(match.game.position);
  const { startedAt } = match.timer.clock;
  const context = { now: startedAt + HOUR, random: seededRandom(1), computerDelayMs: 0 };
  const after = (seconds) =>
    takeTurn(match, first.user.id, match.version, action, {
      ...context,
      arrivedAt: startedAt + seconds * SECOND,
    });
  expect([after(122).game.plies, after(123).stopReason]).toEqual([1, 'out-of-time']);
});

test('a planned move costs no time, and earns the increment', async () => {
  const { world, table, first, second, board, bank, finishTurn } = await clockedMatch({ seats: 4 });
  await second.tap(await second.tap(await board(), 'plan'), 'plan-move');
  await wait(world, 30);
  await finishTurn(first);
  expect((await table.stored()).game.recent.map(({ cause }) => cause)).toContain('plan');
  expect(await bank(second)).toBe(125);
});

test('Undo takes the increment back, and its player pays for what the other had thought', async () => {
  const { world, table, first, second, board, bank, isAwaited } = await clockedMatch();
  let before = 0;
  while (await isAwaited(first)) {
    before = await bank(first);
    await first.tap(await board(), 'play');
  }
  await wait(world, 15);
  await first.tap(await board(), 'undo');
  expect([await bank(first), await bank(second)]).toEqual([before - 15, 120]);
  expect((await table.stored()).timer.at).toBe(world.clock.now() + (before - 15) * SECOND);
});

test('a board that Discord holds up costs nothing, and its countdown is put right', async () => {
  const { world, table, first, second, board, bank, finishTurn } = await clockedMatch();
  await second.tap(await board(), 'plan');
  world.standIn.faults.add({
    status: 429,
    retryAfterMs: 40 * SECOND,
    method: 'PATCH',
    path: /webhooks/,
    times: 3,
  });
  await finishTurn(first);
  for (let waited = 0; !ownBoardOf(second).content.includes('Your turn'); waited++) {
    expect([waited < 30, (await table.stored()).timer.clock.startedAt]).toEqual([true, null]);
    await wait(world, 5);
  }
  expect(deadlineOn(ownBoardOf(second))).toBeGreaterThanOrEqual(world.clock.now() + 115 * SECOND);
  await second.tap(ownBoardOf(second), 'play');
  expect(await bank(second)).toBeGreaterThanOrEqual(120);
});

test.each([30 * SECOND, HOUR])('an outage of %i ms costs nothing', async (ms) => {
  const { world, first, board, bank } = await clockedMatch();
  await wait(world, 10);
  await world.restart(() => world.clock.advance(ms));
  await wait(world, 10);
  await first.tap(await board(), 'play');
  expect(await bank(first)).toBe(105);
});

test('after an outage there is time to notice, which does not go into the bank', async () => {
  const { world, first, board, bank } = await clockedMatch();
  await wait(world, 115);
  await world.restart(() => world.clock.advance(10 * MINUTE));
  await world.idle();
  await wait(world, 35);
  await first.tap(await board(), 'play');
  expect(await bank(first)).toBe(10);
});

test.each([
  ['reading Help', ({ second }, own) => second.tap(own, 'help')],
  ['letting the token lapse', ({ world }) => world.standIn.faults.expireTokens()],
])('nobody stops their clock by %s', async (_how, hide) => {
  const game = await clockedMatch();
  const { world, table, first, second, board, finishTurn } = game;
  await hide(game, await second.tap(await board(), 'plan'));
  await finishTurn(first);
  await wait(world, 125);
  expect((await table.stored()).stopReason).toBe('out-of-time');
});

test('opening an own board in mid-turn does not start the clock again', async () => {
  const { world, first, board, bank } = await clockedMatch();
  await wait(world, 50);
  const own = await first.tap(await first.tap(await board(), 'help'), 'board');
  await first.tap(own, 'play');
  expect(await bank(first)).toBe(75);
});

test('a board that cannot be shown pauses the match, and nobody loses', async () => {
  const { world, table, first, second, board, bank, isAwaited } = await clockedMatch();
  await first.tap(await first.tap(await board(), 'help'), 'board');
  await world.restart();
  world.standIn.faults.add({ status: 403, code: 50013, path: /channels.*messages/, times: 1000 });
  while (await isAwaited(first)) await first.tap(ownBoardOf(first), 'play');
  await wait(world, 190);
  expect(await table.stored()).toMatchObject({ status: 'paused', stopReason: 'unseen' });
  expect(await bank(second)).toBe(120);
});

test.each([
  [{ seats: 4, people: 3 }, 120],
  [{ format: 'classic', mode: 'coop' }, 300],
])(
  'with %o, a computer takes the seat of whoever runs out, and the others play on',
  async (options, seconds) => {
    const { world, table, first, board } = await clockedMatch(options);
    await wait(world, seconds + 2);
    const match = await table.stored();
    expect(match.status).toBe('playing');
    expect(match.people.filter(({ gaveUp }) => gaveUp).map(({ userId }) => userId)).toEqual([first.user.id]);
    expect((await board()).content).toContain(`${first.user.name} ran out of time`);
    expect((await first.tap(await board(), 'play')).content).toContain('Your time ran out');
  },
);

test('against a computer the duel is lost too', async () => {
  const { world, table } = await clockedMatch({ people: 1, seats: 2 });
  await wait(world, 122);
  expect(outcomeOf(await table.stored())).toMatchObject({
    ending: 'out-of-time',
    computerWinners: [expect.any(Number)],
  });
});

test('whoever was left alone in a rated match does not lose the win by running out', async () => {
  const { world, table, first } = await clockedMatch({ seats: 4 });
  await table.leave(first.user);
  await table.turn();
  await world.idle();
  await wait(world, 125);
  expect((await table.stored()).stopReason).toBe('claimed');
});

test('to leave a duel is to resign it, so no computer takes over from somebody short of time', async () => {
  const { table, first, second } = await clockedMatch();
  const question = await first.command('leave');
  expect(question.content).toContain('The duel ends at once, and you lose it.');
  expect((await first.tap(question, 'yes-give-up')).content).toContain('You have resigned.');
  expect(table.messages().at(-1).content).toContain(`${second.user.name} wins`);
});

async function inChat() {
  const world = await startWorld({ userInstalls: true });
  const [fox, owl] = friendsIn(world, [world.fox, world.owl]);
  const invitation = await fox.command('new', { format: 'sprint', clock: true, opponent: world.owl.id });
  expect(invitation.content).toContain('clock: 2 min + 5 s');
  expect(invitation.content).not.toContain('No clock');
  return { world, fox, owl, board: await owl.tap(invitation, 'accept') };
}

test('a challenge in a chat has its clock, and so has the rematch', async () => {
  const { world, fox, owl, board } = await inChat();
  expect(board.content).toMatch(/<t:\d+:R>.*2:00/s);
  await wait(world, 122);
  const result = fox.table.reread(board);
  expect(result.content).toMatch(/wins.*ran out of time/s);
  const offer = await fox.tap(result, 'rematch');
  await owl.tap(result, 'rematch');
  expect(fox.table.reread(offer).content).toContain('2:00');
});

test('nobody loses whose board fell asleep while the bot was down', async () => {
  const { world, fox, board } = await inChat();
  await world.restart(() => world.clock.advance(HOUR));
  await wait(world, 130);
  expect(outcomeOf(await fox.gameOf(board)).ending).toBe('void');
});

test('the host turns the clock on and off in the lobby', async () => {
  const world = await startWorld();
  const table = world.table();
  const [fox, owl] = [world.fox, world.owl].map((user) => new Visitor(world, user, table));
  const lobby = await table.lobby([world.fox, world.owl]);
  expect((await owl.tap(lobby, 'level', ['clock on'])).privateTo).toBe(world.owl.id);
  const clocked = await fox.tap(lobby, 'level', ['clock on']);
  expect(clocked.content).toContain('clock: 5 min + 5 s');
  expect((await owl.tap(clocked, 'lobby-rules')).content).toMatch(/5 minutes each.*runs out loses\./);
  expect((await fox.tap(clocked, 'level', ['clock off'])).content).not.toContain('clock');
});

test('a clock with a relaxed pace is refused by name, with a way to each', async () => {
  const world = await startWorld();
  for (const [index, shown] of ['clock: 5 min', 'a day a decision'].entries()) {
    const fox = new Visitor(world, world.fox);
    const refusal = await fox.command('new', { clock: true, pace: 'relaxed' });
    expect(refusal.content).toMatch(/`clock`.*`pace`/);
    expect(labelsOf(refusal)).toEqual(['With a clock', 'Relaxed']);
    await fox.click(refusal, buttonsOf(refusal)[index].custom_id);
    const lobby = fox.table.messages().at(-1);
    expect(lobby.content.split('\n').at(-1)).toMatch(new RegExp(`⚙️ ${shown}[^·]*$`));
    expect(JSON.stringify(lobby.components).includes('"clock ')).toBe(index === 0);
  }
});

test("a server's relaxed default gives way to a clock", async () => {
  const world = await startWorld();
  await world.table().command(world.moderator, 'settings', { pace: 'relaxed' });
  const table = world.table();
  await table.lobby([world.fox], { clock: true });
  expect((await table.stored()).options).toMatchObject({ clock: true, pace: 'live' });
});

test("a computer's pauses cost its opponent nothing", async () => {
  const world = await startWorld({ computerDelayMs: 4000 });
  const table = await world.table().begin([world.fox], { format: 'sprint', seats: 2, clock: true });
  for (let match = await table.stored(); match.game.position.round < 3; match = await table.stored()) {
    await (match.timer.clock ? table.decide() : wait(world, 1));
    await world.idle();
  }
  expect((await table.stored()).people[0].clock.spentMs).toBe(0);
});

test("a sprint's increment stops after 60 decisions, and the board says so", async () => {
  const { world, table, first, board, bank } = await clockedMatch();
  const clock = { spentMs: 6 * MINUTE, moves: 59 };
  await world.services.matches.change(table.matchId, null, (match) =>
    withPerson(match, first.user.id, { clock }),
  );
  await world.catchUp();
  expect((await board()).content).not.toContain('+0');
  await table.play((match) => personIn(match, first.user.id).clock.moves === 61);
  expect([await bank(first), (await board()).content]).toEqual([60, expect.stringContaining('1:00 +0')]);
});
