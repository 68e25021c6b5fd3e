import { describe, expect, test } from 'vitest';
import { activeEntrants, isOpenCup, peopleAt, SYSTEMS } from '../../src/community/cups/cup.ts';
import { enter, withdraw } from '../../src/community/cups/rules/entry.ts';
import {
  pauseCup,
  removeEntrant,
  replayTable,
  resumeCup,
} from '../../src/community/cups/rules/moderation.ts';
import { historiesOf } from '../../src/community/cups/rules/pairing.ts';
import { knockoutSizes, qualifyingRoundsFor, startCup } from '../../src/community/cups/rules/rounds.ts';
import { advancingFrom, rankingOf, standingsOf } from '../../src/community/cups/rules/standings.ts';
import { pick } from '../../src/engine/random.ts';
import { MadeUpCup } from './made-up.ts';

const roundsFor = ({ system }, size) =>
  system === 'points' ? qualifyingRoundsFor(size) + 1 : knockoutSizes(size).length;

const SIZES = Array.from({ length: 253 }, (_, i) => i + 4);
const idsOf = (people) => people.map(({ userId }) => userId);

function playedCup(size, system, checkRound = (_made, _before) => {}) {
  const made = new MadeUpCup(size, { system, seed: size });
  let before = made.cup;
  for (made.change(startCup); isOpenCup(made.cup); ) {
    checkRound(made, before);
    made.playRound();
    before = made.cup;
    if (made.cup.timer) made.wait();
  }
  return made.cup;
}

const isSeatedOnce = (made, expected) =>
  expect(made.tables.flatMap(peopleAt).sort()).toEqual(expected.toSorted());

test('at every size, a knockout seats those who went through once a round, and ends with a place for all', () => {
  for (const size of SIZES) {
    const cup = playedCup(size, 'knockout', (made, before) =>
      isSeatedOnce(made, before.rounds.at(-1)?.tables.flatMap(advancingFrom) ?? idsOf(before.entrants)),
    );
    expect([cup.status, cup.rounds.length, rankingOf(cup).length]).toEqual([
      'finished',
      roundsFor(cup, size),
      size,
    ]);
    expect(idsOf(rankingOf(cup).slice(0, 4))).toEqual(idsOf(cup.rounds.at(-1).tables[0].result.scores));
  }
});

describe('a cup by points', () => {
  const cups = new Map();
  const cupOf = (size) => cups.get(size) ?? cups.set(size, playedCup(size, 'points')).get(size);
  const qualifying = (size) => cupOf(size).rounds.slice(0, -1);
  const histories = (size) => idsOf(cupOf(size).entrants).map(historiesOf(qualifying(size)));

  test('at every size seats everybody once a round, and ends in a final of the best four', () => {
    for (const size of SIZES) {
      const cup = cupOf(size);
      for (const { tables } of qualifying(size)) {
        expect(tables.flatMap(peopleAt).sort()).toEqual(idsOf(cup.entrants).sort());
        expect(Math.min(...tables.map((table) => peopleAt(table).length))).toBeGreaterThanOrEqual(
          size === 5 ? 2 : 3,
        );
        expect([tables.length, new Set(tables.map(({ seats }) => seats.length))]).toEqual([
          Math.ceil(size / 4),
          new Set([4]),
        ]);
      }
      const [final] = cup.rounds.at(-1).tables;
      expect([cup.status, cup.rounds.length]).toEqual(['finished', roundsFor(cup, size)]);
      expect(final.seats).toEqual(idsOf(standingsOf(cup).slice(0, 4)));
      expect(idsOf(rankingOf(cup).slice(0, 4))).toEqual(idsOf(final.result.scores));
    }
  });

  test('has no repeat opponents from 16 entrants up', () => {
    const hasRepeat = ({ opponents }) => new Set(opponents).size < opponents.length;
    expect(SIZES.filter((size) => size >= 16 && histories(size).some(hasRepeat))).toEqual([]);
  });

  test('evens out the seats', () => {
    const means = SIZES.flatMap(histories).map(({ seats }) => seats.reduce((a, b) => a + b) / seats.length);
    // Of seats 0 to 3. By lot, about a third would be outside this range.
    expect(means.filter((mean) => mean < 1 || mean > 2).length / means.length).toBeLessThan(0.01);
  });

  test('seats people of similar points together', () => {
    const cup = cupOf(128);
    const before = standingsOf({ ...cup, rounds: cup.rounds.slice(0, 3) });
    const pointsOf = (id) => before.find(({ userId }) => userId === id).points;
    const spreads = cup.rounds[3].tables
      .map(peopleAt)
      .map((ids) => Math.max(...ids.map(pointsOf)) - Math.min(...ids.map(pointsOf)));
    // By lot it would be about 8.
    expect(spreads.reduce((a, b) => a + b) / spreads.length).toBeLessThan(2);
  });
});

const MISHAPS = [
  (made) => made.openTables(),
  (made) => made.wait(),
  (made, table) => table.matchId && made.endTable(table),
  (made, table) => table.matchId && made.endTable(table, { wasLost: true }),
  (made, table, userId) => table.matchId && made.endTable(table, { missing: [userId, table.seats[0]] }),
  (made, _, userId) => made.change((cup) => withdraw(cup, userId)),
  (made, _, userId) => made.change((cup) => enter(cup, { userId, name: 'Late' })),
  (made, _, userId) => made.change((cup) => removeEntrant(cup, userId)),
  (made, table) => made.settle(table),
  (made, table) => made.change((cup, context) => replayTable(cup, table.ref, context)),
  (made) => made.change((cup, context) => pauseCup(cup, 'moderator', context)),
  (made) => made.change(resumeCup),
  (made) => made.change(resumeCup),
];

test.each(SYSTEMS)(
  'whatever happens to a %s cup, nobody has two seats, and its timers alone end it',
  (system) => {
    const endings = new Set();
    for (let seed = 0; seed < 300; seed++) {
      const size = 2 + (seed % 22);
      const made = new MadeUpCup(size, { system, seed });
      const { random } = made.context;
      made.change(startCup);
      for (let step = random(120); step > 0 && isOpenCup(made.cup); step--) {
        const before = made.cup;
        const mishap = pick(MISHAPS, random);
        if (mishap === MISHAPS[1] && made.cup.pause) continue;
        mishap(made, pick(made.tables, random), `p${random(size + 3)}`);
        const seated = made.tables.flatMap(peopleAt);
        expect(new Set(seated).size).toBe(seated.length);
        if (made.cup.rounds.length > before.rounds.length)
          expect(idsOf(activeEntrants(before))).toEqual(expect.arrayContaining(seated));
      }
      for (let waits = 0; waits < 10 && isOpenCup(made.cup); waits++) made.wait();
      expect(isOpenCup(made.cup), `seed ${seed}`).toBe(false);
      endings.add(made.cup.status);
    }
    expect(endings).toEqual(new Set(['finished', 'called-off']));
  },
);
