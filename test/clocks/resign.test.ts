import { expect, test } from 'vitest';
import { legalActions } from '../../src/engine/turn.ts';
import { personToAct } from '../../src/matches/match.ts';
import { outcomeOf } from '../../src/matches/outcome.ts';
import { resign, runOutOfTime } from '../../src/matches/play/resign.ts';
import { seriesAfter } from '../../src/matches/play/series.ts';
import { act } from '../../src/matches/play/turns.ts';
import { openQueue } from '../queue/support.ts';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';
import { labelsOf } from '../support/table.ts';
import { clockedMatch } from './support.ts';

test('Resign is under Help and asks first, and every record of the duel says how it ended', async () => {
  const { world, table, first, second, board, isOver } = await clockedMatch({ clock: false });
  await table.play(({ game }) => game.position.round === 5);
  const [loser, winner] = [second.user.name, first.user.name];
  const ask = async () => second.tap(await second.tap(await board(), 'help'), 'give-up');
  const question = await ask();
  expect(question.content).toContain('cost you rating');
  expect(labelsOf(await second.tap(question, 'board'))).toContain('Help');
  expect(await isOver()).toBe(false);
  await second.tap(await ask(), 'yes-give-up');

  const result = table.messages().at(-1);
  expect(result.content).toMatch(new RegExp(`${winner} wins.*${loser} resigned in round 5`, 's'));
  const changes = await world.services.records.ratingChanges(table.matchId);
  const gainOf = ({ user }) => changes.find(({ userId }) => userId === user.id).gain;
  expect([gainOf(first) > 0, gainOf(second) < 0]).toEqual([true, true]);
  const historyOf = async ({ user }) => (await first.command('history', { player: user.id })).content;
  expect(await historyOf(first)).toContain('won in round 5 (by resignation)');
  expect(await historyOf(second)).toContain('resigned in round 5');
  const { exported, game } = await world.services.archive.replay(await table.stored());
  expect([exported.decided, game.wonBy]).toMatchObject([{ winners: [0], by: 'resigned' }, 'resigned']);
  expect((await first.tap(result, 'replay')).content).toContain('(by resignation)');
  expect((await first.tap(result, 'rematch')).content).toMatch(/1.*0|0.*1/);
});

test('at four seats it is leaving, and says so', async () => {
  const { table, first, board } = await clockedMatch({ seats: 4, clock: false });
  const question = await first.tap(await first.tap(await board(), 'help'), 'give-up');
  expect(question.content).toBe((await first.command('leave')).content);
  await first.tap(question, 'yes-give-up');
  const { status, people } = await table.stored();
  expect([status, people.filter(({ presence }) => presence === 'left').length]).toEqual(['playing', 1]);
});

/** The first seat gives up just after its first move of this round. */
async function concededIn(round, giveUp) {
  const maker = await openMatchMaker();
  let match = await maker.begin([FOX, OWL], { format: 'sprint', clock: true });
  const loserId = match.game.seats[0].userId;
  for (let isLast = false; !isLast; ) {
    isLast = match.game.position.round === round && personToAct(match).userId === loserId;
    match = await maker.change(match.id, (now, context) =>
      act(now, legalActions(now.game.position)[0], 'person', context),
    );
  }
  match = await maker.change(match.id, (now, context) => giveUp(now, loserId, context));
  const gains = await maker.gains(match);
  return { match, signs: (loserId === FOX.id ? gains : gains.toReversed()).map(Math.sign) };
}

test.each([resign, runOutOfTime])(
  '%o before a match is rated gives nobody a win to count',
  async (giveUp) => {
    const { match, signs } = await concededIn(3, giveUp);
    expect([outcomeOf(match).isWalkover, seriesAfter(match).played, signs]).toEqual([true, 0, []]);
  },
);

test.each([resign, runOutOfTime])(
  '%o costs rating even before the other has played round 4',
  async (giveUp) => {
    const { match, signs } = await concededIn(4, giveUp);
    expect(
      outcomeOf(match)
        .credits.map(({ play }) => play.rounds)
        .toSorted(),
    ).toEqual([3, 4]);
    expect([seriesAfter(match).played, signs]).toEqual([1, [-1, 1]]);
  },
);

test('a ranked game is void until both have moved, and lost after that', async () => {
  const endings = [];
  for (const hasBegun of [false, true]) {
    const queue = await openQueue();
    await queue.name([FOX, OWL]);
    const game = await queue.pair(FOX, OWL);
    if (hasBegun) await queue.begin(game);
    endings.push(
      outcomeOf(await queue.maker.change(game.id, (now, context) => resign(now, FOX.id, context))),
    );
  }
  expect(endings.map(({ ending }) => ending)).toEqual(['void', 'resigned']);
});
