import { expect, test } from 'vitest';
import { championOf, entrantOf, peopleAt } from '../../src/community/cups/cup.ts';
import { anonymisedCup, enter, withdraw } from '../../src/community/cups/rules/entry.ts';
import {
  giveUpPlace,
  hasStake,
  pauseCup,
  removeEntrant,
  replayTable,
  resumeCup,
} from '../../src/community/cups/rules/moderation.ts';
import { podiumOf } from '../../src/community/cups/rules/podium.ts';
import { startCup } from '../../src/community/cups/rules/rounds.ts';
import { rankingOf, standingsOf } from '../../src/community/cups/rules/standings.ts';
import { instructionsOf, pointsFor } from '../../src/community/cups/rules/tables.ts';
import { HOUR, MINUTE } from '../../src/platform/clock.ts';
import { MadeUpCup } from './made-up.ts';

const entering = (userId) => (cup) => enter(cup, { userId, name: userId });
const pointsOf = ({ cup }, id) => standingsOf(cup).find(({ userId }) => userId === id).points;
const seated = (made) => made.tables.flatMap(peopleAt);

function started(size, choices) {
  const made = new MadeUpCup(size, choices);
  made.change(startCup);
  return made;
}

test('tables of every size give the same points for first and last, and on average', () => {
  const pointsAmong = (people) => Array.from({ length: people }, (_, place) => pointsFor(place, people));
  expect([4, 3, 2].map(pointsAmong)).toEqual([
    [7, 5, 3, 1],
    [7, 4, 1],
    [7, 1],
  ]);
});

test('sign-up takes 2 to 256 people, each once, and not somebody who was removed', () => {
  expect(new MadeUpCup(1).change(startCup)).toBe('too-few');
  const made = new MadeUpCup(256);
  expect([made.change(entering('late')), made.change(entering('p0'))]).toEqual([
    'cup-full',
    'already-entered',
  ]);
  made.change((cup) => removeEntrant(cup, 'p0'));
  expect([made.change(entering('p0')), made.change(entering('late'))]).toEqual(['removed', null]);
});

test('a timed cup calls its entrants five minutes ahead, and starts or is called off on time', () => {
  for (const [size, status] of [
    [2, 'playing'],
    [1, 'called-off'],
  ]) {
    const made = new MadeUpCup(size, { startsAt: HOUR });
    made.wait();
    expect([made.context.now, made.cup.timer.at]).toEqual([55 * MINUTE, HOUR]);
    made.wait();
    expect(made.cup.status).toBe(status);
  }
});

test('after an outage a timed cup gives its full warning, or is called off if it is over an hour late', () => {
  const [late, missed] = [new MadeUpCup(4, { startsAt: HOUR }), new MadeUpCup(4, { startsAt: HOUR })];
  late.wait({ lateBy: 20 * MINUTE });
  missed.wait({ lateBy: 2 * HOUR });
  expect([late.cup.timer.at, missed.cup.callOffReason]).toEqual([80 * MINUTE, 'missed-start']);
});

test('a round gets back the time of an outage and of a pause', () => {
  const made = started(8);
  made.openTables();
  made.wait({ lostMs: 3 * MINUTE });
  expect(made.cup.timer).toMatchObject({ kind: 'cap', at: 13 * MINUTE });
  made.change((cup, context) => pauseCup(cup, 'moderator', context));
  expect(instructionsOf(made.cup)[0].state).toBe('pause');
  made.context.now += HOUR;
  made.change(resumeCup);
  expect(made.cup.timer).toMatchObject({ kind: 'cap', at: 73 * MINUTE });
});

test('at the cap computers finish, and five minutes later a table that never opened or is stuck is shared out', () => {
  const made = started(8);
  made.openTables(made.tables.slice(0, 1));
  made.wait();
  expect(instructionsOf(made.cup)[0].state).toBe('finish');
  expect(made.tables.map(({ result }) => result?.by)).toEqual([undefined, undefined]);
  made.wait();
  expect(instructionsOf(made.cup)[0].state).toBe('close');
  expect(new Set(standingsOf(made.cup).map(({ points, wins }) => `${points} ${wins}`))).toEqual(
    new Set(['4 0']),
  );
});

test('a round of which no table opened pauses the cup', () => {
  const made = started(8);
  made.wait();
  expect(made.cup.pause.reason).toBe('no-tables');
});

test('a lost match always goes on, but gets more time only once, and every fourth loss pauses the cup', () => {
  const made = started(8);
  made.openTables();
  const steps = Array.from({ length: 4 }, () => {
    made.context.now += MINUTE;
    made.endTable(made.tables[0], { wasLost: true });
    made.openTables();
    return [made.tables[0].result, made.cup.pause?.reason ?? made.cup.timer.at / MINUTE];
  });
  expect(steps).toEqual([
    [null, 11],
    [null, 11],
    [null, 11],
    [null, 'lost-threads'],
  ]);
  made.change(resumeCup);
  made.openTables();
  expect(made.tables[0]).toMatchObject({
    result: null,
    matchId: expect.any(String),
    lostMatchId: expect.any(String),
  });
});

test.each(['just before', 'after'])(
  'a match that is lost %s the cap is finished by computers in a new thread',
  (when) => {
    const made = started(8);
    made.openTables();
    made.endTable(made.tables[1]);
    made.endTable(made.tables[0], { wasLost: true });
    made.openTables();
    if (when === 'after') made.wait();
    made.endTable(made.tables[0], { wasLost: true });
    if (when !== 'after') made.wait();
    made.openTables();
    expect(instructionsOf(made.cup)).toMatchObject([{ matchId: made.tables[0].matchId, state: 'finish' }]);
  },
);

test('whoever misses a match gets nothing, sits out until they come back, and a latecomer joins the next round', () => {
  const made = started(8);
  made.playRound({ missing: ['p1', 'p2'] });
  expect([pointsOf(made, 'p1'), entrantOf(made.cup, 'p1').status]).toEqual([0, 'withdrawn']);
  made.change(entering('p2'));
  made.change(entering('late'));
  made.wait();
  expect(['p1', 'p2', 'late'].map((id) => seated(made).includes(id))).toEqual([false, true, true]);
  made.playRound();
  made.wait();
  expect([made.change(entering('too late')), made.change(entering('p1'))]).toEqual(['entry-closed', null]);
});

test('a knockout takes no latecomers, and takes back only somebody who went through', () => {
  const made = started(8, { system: 'knockout' });
  made.playRound();
  const [winner, , third] = made.tables[0].result.scores.map(({ userId }) => userId);
  for (const id of [winner, third]) made.change((cup) => withdraw(cup, id));
  expect(['late', third, winner].map((id) => made.change(entering(id)))).toEqual([
    'entry-closed',
    'entry-closed',
    null,
  ]);
});

test("ties are broken by wins, then by opponents' points, then by who joined first", () => {
  const table = (...scores) => ({
    seats: scores.map(([userId]) => userId),
    result: { by: 'play', scores: scores.map(([userId, points]) => ({ userId, points, missed: false })) },
  });
  const rounds = [
    [table(['p7', 7], ['p6', 5], ['p5', 3], ['p4', 1]), table(['p3', 7], ['p2', 5], ['p1', 3], ['p0', 1])],
    [table(['p3', 7], ['p6', 5], ['p2', 3], ['p7', 1]), table(['p0', 7], ['p5', 5], ['p4', 3], ['p1', 1])],
  ].map((tables) => ({ isFinal: false, tables }));
  const { cup } = new MadeUpCup(10);
  // Four have 8 points. p7 and p0 have won a table; p7 and p2 have met the stronger opponents.
  expect(
    standingsOf({ ...cup, rounds })
      .map(({ userId }) => userId)
      .join(' '),
  ).toBe('p3 p6 p7 p0 p2 p5 p1 p4 p8 p9');
});

test('a moderator corrects a table until the next round, but cannot place somebody who missed it', () => {
  const made = started(4);
  made.playRound({ missing: ['p0'] });
  const [table] = made.tables;
  expect(made.settle(table, ['p0', 'p1', 'p2', 'p3'])).toBe('table-changed');
  made.settle(table, ['p3', 'p2', 'p1']);
  expect(['p3', 'p2', 'p1', 'p0'].map((id) => pointsOf(made, id))).toEqual([7, 5, 3, 0]);
  expect(entrantOf(made.cup, 'p0').status).toBe('withdrawn');
  made.change(entering('p0'));
  made.settle(made.tables[0]);
  expect([pointsOf(made, 'p0'), entrantOf(made.cup, 'p0').status]).toEqual([0, 'in']);
});

test('replaying a table takes back its points and its withdrawals', () => {
  const made = started(4);
  made.playRound({ missing: ['p0'] });
  const [{ ref }] = made.tables;
  made.change((cup, context) => replayTable(cup, ref, context));
  expect([pointsOf(made, 'p1'), entrantOf(made.cup, 'p0').status, made.cup.timer.kind]).toEqual([
    0,
    'in',
    'cap',
  ]);
  expect(made.change((cup, context) => replayTable(cup, ref, context))).toBe('old-table');
});

test.each([
  ['points', 'p0', { podium: { wonBy: 'no-final' }, status: 'finished' }],
  ['points', 'p3', { podium: null, callOffReason: 'no-final' }],
  ['knockout', 'p0', { podium: null, callOffReason: 'no-final' }],
])(
  'in a %s cup, when only %s is left, the standings make a champion only of their leader',
  (system, stayer, end) => {
    const made = started(system === 'points' ? 4 : 8, { system });
    made.openTables();
    for (const table of made.tables) made.endTable(table, { order: peopleAt(table).sort() });
    for (const { userId } of made.cup.entrants)
      if (userId !== stayer) made.change((cup) => withdraw(cup, userId));
    made.wait();
    expect([made.cup, championOf(made.cup)]).toMatchObject([end, end.podium ? stayer : undefined]);
  },
);

function atFinal(system) {
  const made = started(8, { system });
  while (!made.cup.rounds.at(-1).isFinal) {
    made.playRound();
    made.wait();
  }
  made.openTables();
  return { made, seats: made.tables[0].seats };
}

test('medals go only to those who played the final, and without any there is no champion', () => {
  const { made, seats } = atFinal('points');
  const before = made.cup;
  made.endTable(made.tables[0], { order: seats.toReversed(), missing: seats.slice(0, 2) });
  expect(made.cup.podium.places.slice(0, 4)).toEqual(
    [
      [3, 1],
      [2, 2],
      [0, 4],
      [1, 5],
    ].map(([seat, place]) => ({ userId: seats[seat], place })),
  );
  made.cup = before;
  made.endTable(made.tables[0], { missing: seats });
  expect(made.cup).toMatchObject({ podium: null, callOffReason: 'final-missed' });
});

test('a final that cannot be held goes by the standings, which a knockout does not have', () => {
  const [points, knockout] = ['points', 'knockout'].map(atFinal);
  for (const { made } of [points, knockout]) while (made.cup.timer) made.wait();
  expect([points.made.cup.podium.wonBy, championOf(points.made.cup)]).toEqual(['unplayed', points.seats[0]]);
  expect(knockout.made.cup.callOffReason).toBe('final-unplayed');
});

test('a moderator is a player for as long as a ruling could change what they win', () => {
  expect(hasStake(new MadeUpCup(4).cup, 'p0')).toBe(false);
  const made = started(8);
  expect([hasStake(made.cup, 'p0'), hasStake(made.cup, 'outsider')]).toEqual([true, false]);
  expect(giveUpPlace(made.cup, 'p0')).toBe('own-table');
  made.playRound({ missing: ['p0'] });
  made.wait();
  expect([hasStake(made.cup, 'p0'), hasStake(giveUpPlace(made.cup, 'p0'), 'p0')]).toEqual([true, false]);
  for (const { made: late, seats } of ['points', 'knockout'].map(atFinal))
    for (const { userId } of late.cup.entrants)
      expect(hasStake(late.cup, userId)).toBe(seats.includes(userId));
});

test('a cup in which only one person played has no champion', () => {
  const made = started(4);
  made.playRound({ missing: ['p0', 'p1', 'p2'] });
  made.wait();
  expect([made.cup.status, made.cup.callOffReason]).toEqual(['called-off', 'no-rival']);
});

test('losers who leave a match that they played take no title away', () => {
  const made = started(4);
  made.playRound({ missing: ['p0', 'p1', 'p2'] });
  const [round] = made.cup.rounds;
  const [table] = round.tables;
  const scores = table.result.scores.map((score) => ({ ...score, wasRival: score.missed }));
  const rounds = [{ ...round, tables: [{ ...table, result: { ...table.result, scores } }] }];
  expect(podiumOf({ ...made.cup, rounds }).places).toEqual([{ userId: 'p3', place: 1 }]);
});

test('forgetting somebody leaves no trace of them, and changes no place', () => {
  const made = started(7, { system: 'knockout' });
  made.change((cup) => removeEntrant(cup, 'p1'));
  made.playRound();
  made.wait();
  made.playRound();
  for (const { userId, name } of made.cup.entrants) {
    const cup = anonymisedCup(made.cup, userId, 'alias');
    expect(JSON.stringify(cup)).not.toMatch(new RegExp(`${userId}|${name}`));
    const places = rankingOf(made.cup).map((place) => (place.userId === userId ? 'alias' : place.userId));
    expect(rankingOf(cup).map((place) => place.userId)).toEqual(places);
  }
});
