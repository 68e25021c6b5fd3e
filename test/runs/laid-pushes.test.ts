import { expect, test } from 'vitest';
import { laidPush } from '../../src/computers/laid-push.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { parseCell } from '../../src/engine/cell.ts';
import { playLegal } from '../../src/engine/play.ts';
import { seededRandom, shuffled } from '../../src/engine/random.ts';
import { newGame } from '../../src/engine/setup.ts';
import { phaseOf } from '../../src/engine/turn.ts';
import { withTimer } from '../../src/matches/timers/timing.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { choicesOn, startRun } from './voting.ts';

const BARE = { face: '.....', back: '.....' };
const GAME = newGame({ mode: 'coop' }, seededRandom(1));

/** A push on a bare floor, with pawn 1 on `cell` and the others at the start. One side of the strip has a frog. */
const pushWith = (cell, changes = {}) => ({
  ...GAME,
  floor: GAME.floor.map(() => BARE),
  pile: [{ face: '>....', back: '....s' }, ...GAME.pile.slice(1)],
  pawns: [parseCell(cell), ...GAME.pawns.slice(1)],
  round: 9,
  alarm: true,
  toMove: [],
  rolled: 1,
  pushes: 1,
  ...changes,
});

test.each([
  ['strikes at once', pushWith('b8'), true],
  ['strikes at the next push', pushWith('b7'), true],
  ['strikes a push later', pushWith('b6'), false],
  ['strikes a push later, after a roll of 2', pushWith('b6', { rolled: 2, pushes: 2 }), true],
  ['passes by', pushWith('c8'), false],
  ['strikes as the game ends', pushWith('b8', { pile: pushWith('b8').pile.slice(0, 1) }), false],
])('a push of which one way %s', (_, position, isBalloted) => {
  expect(laidPush(position)).toEqual(isBalloted ? null : { type: 'push', face: '....s' });
});

test('the strips that nobody has seen make no difference', () => {
  const random = seededRandom(2);
  const laid = new Set();
  for (let position = GAME; phaseOf(position) !== 'over'; ) {
    const [drawn, ...unseen] = position.pile;
    const push = laidPush(position);
    expect(laidPush({ ...position, pile: [drawn, ...shuffled(unseen, random)] })).toEqual(push);
    if (phaseOf(position) === 'push') laid.add(push !== null);
    position = playLegal(position, push ?? chooseNormal(viewOf(position), random)).position;
  }
  expect(laid.size).toBe(2);
});

/** A run at a push, for which the bot has yet to act. */
async function runAt(position, options = {}, run = {}) {
  const started = await startRun(options);
  const { world, table } = started;
  await started.playFirstBallot([world.fox]);
  await world.services.matches.change(table.matchId, null, (match, context) =>
    withTimer(
      {
        ...match,
        version: match.version + 1,
        game: { ...match.game, position },
        run: { ...match.run, ...run },
      },
      { ...context, computerDelayMs: SECOND },
    ),
  );
  await world.catchUp();
  return { ...started, ...(await table.settled()) };
}

test('the bot lays a strip that does not matter soon, and says so, across a restart', async () => {
  const { world, table, board, match } = await runAt(pushWith('b3'));
  expect([board.content, choicesOn(board)]).toEqual([expect.stringContaining('I lay this strip'), []]);
  await world.restart(() => world.clock.advance(SECOND));
  const after = await table.settled(({ version }) => version > match.version);
  expect(after.board.content).toContain('I laid the strip.');
  expect(after.match.game.recent.at(-1)).toMatchObject({
    action: makeAction(laidPush(pushWith('b3'))),
    cause: 'delegated',
  });
  expect(after.match.run.ballot).toBe(match.run.ballot);
});

test.each([
  ['it matters soon', 'b7', {}, {}],
  ['the opener asked for every push', 'b3', { 'every-push': true }, {}],
  ['it has votes from before an upgrade', 'b3', {}, { tally: [{ action: 'push:>....', votes: 1 }] }],
])('a push goes to a ballot when %s', async (_, cell, options, run) => {
  const { board } = await runAt(pushWith(cell), options, run);
  expect(choicesOn(board)).toHaveLength(4);
});

test('a moderator can ask for every push while the bot is about to lay one', async () => {
  const { table, moderator } = await runAt(pushWith('b3'));
  expect((await table.command(moderator, 'run', { 'every-push': true })).content).toContain('Every push');
  expect(choicesOn((await table.settled()).board)).toHaveLength(4);
});
