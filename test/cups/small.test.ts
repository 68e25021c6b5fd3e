import { describe, expect, test } from 'vitest';
import { currentTables } from '../../src/community/cups/cup.ts';
import { enter } from '../../src/community/cups/rules/entry.ts';
import { startCup } from '../../src/community/cups/rules/rounds.ts';
import { noteEnded } from '../../src/community/cups/rules/tables.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { cellAt } from '../../src/engine/cell.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { personToAct } from '../../src/matches/match.ts';
import { close } from '../../src/matches/play/end-match.ts';
import { act } from '../../src/matches/play/turns.ts';
import { playedActionsOf } from '../../src/matches/storage/played-actions.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { FOX, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowsOf } from '../support/rows.ts';
import { CHOICES, MadeUpCup } from './made-up.ts';

/** A cup with real matches, without Discord. */
async function startedCup(users, choices = {}) {
  const maker = await openMatchMaker();
  const { cups, cupMatches, clock } = maker;
  const { cup } = await cups.open(
    { serverId: maker.serverId, channelId: 'hall' },
    { ...CHOICES, ...choices },
  );
  await cups.change(cup.id, null, (empty, context) =>
    startCup(
      users.reduce((now, { id, name }) => enter(now, { userId: id, name }), empty),
      context,
    ),
  );
  const find = () => cups.find(cup.id);
  const open = async () =>
    cupMatches.open(cup.id, currentTables(await find())[0].ref, `thread-${clock.now()}`);
  const places = async () => (await find()).podium.places.map(({ userId, place }) => `${place} ${userId}`);
  return { maker, find, open, places };
}

/** Pawns in the order of the seats, on these rows. */
const onRows = ({ game }, rows) =>
  game.position.pawns.map((cell, pawn) => (pawn < 4 ? cellAt(pawn, rows[pawn]) : cell));

describe('the final of a cup for two', () => {
  const final = async () => {
    const cup = await startedCup([FOX, OWL], { system: 'knockout' });
    const match = await cup.open();
    return { ...cup, match, ids: match.people.map(({ userId }) => userId) };
  };

  test('places its computers too, so that a medal takes beating one', async () => {
    const { maker, match, ids, places } = await final();
    await maker.end(match, { coins: [1], pawns: onRows(match, [0, 1, 3, 2]) });
    expect(await places()).toEqual([`1 ${ids[0]}`, `4 ${ids[1]}`]);
  });

  test('makes nobody champion if a computer wins it', async () => {
    const { maker, match, ids, places } = await final();
    await maker.end(match, { banked: [0, 0, 0, 1, 0], pawns: onRows(match, [3, 1, 2, 0]) });
    expect(await places()).toEqual([`2 ${ids[0]}`, `4 ${ids[1]}`]);
    expect(await maker.records.hallOfFame(maker.serverId)).toEqual({ famous: [], latest: [] });
  });

  test('makes nobody champion if the computer wins for somebody who left', async () => {
    const { maker, match, ids, places } = await final();
    await maker.end(match, { coins: [0, 1], left: [{ id: ids[1] }], pawns: onRows(match, [3, 0, 1, 1]) });
    expect(await places()).toEqual([`2 ${ids[0]}`]);
  });
});

describe('two friends get no title', () => {
  function endTable(made, end, gone = null) {
    made.openTables();
    const order = ['p0', 'p1'].map((userId) => ({
      userId,
      part: userId === gone ? 'left' : 'played',
      isOpponent: !end.isWalkover,
    }));
    made.change((cup, context) =>
      noteEnded(cup, { matchId: made.tables[0].matchId, wasLost: false, order, ...end }, context),
    );
  }
  const started = () => {
    const made = new MadeUpCup(2);
    made.change(startCup);
    return made;
  };

  test('by taking turns at walkovers', () => {
    const made = started();
    for (const gone of ['p0', 'p1', 'p1']) {
      endTable(made, { isWalkover: true }, gone);
      made.change((cup) => enter(cup, { userId: gone, name: '' }));
      if (made.cup.timer) made.wait();
    }
    expect([made.cup.rounds.length, made.cup.callOffReason]).toEqual([3, 'no-rival']);
  });

  test.each([
    [[], 'no-final'],
    [['p0'], [{ userId: 'p0', place: 1 }]],
  ])('by one leaving before the final, unless the other has won a match', (beatenBy, expected) => {
    const made = started();
    endTable(made, { computers: [{ seat: 3, beatenBy }] }, 'p1');
    made.wait();
    expect(made.cup.callOffReason ?? made.cup.podium.places).toEqual(expected);
  });
});

test('a table that goes on after lost threads counts as one match, and each event once, also in a rebuild', async () => {
  const { maker, open } = await startedCup([FOX, OWL, NEWT], { format: 'classic' });
  const random = seededRandom(5);
  let match = await open();
  for (const round of [14, 18, Number.POSITIVE_INFINITY]) {
    while (match.status === 'playing' && match.game.position.round < round) {
      const action = chooseNormal(viewOf(match.game.position), random);
      match = await maker.change(match.id, (now, context) =>
        act(now, action, personToAct(now) ? 'person' : 'computer', context),
      );
    }
    if (match.status !== 'playing') break;
    await maker.change(match.id, (now, context) => close(now, 'unseen', context));
    match = await open();
  }
  const log = await maker.store.read((db) => playedActionsOf(db, match.id));
  const mishapsIn = (actions) =>
    actions
      .flatMap(({ events }) => events)
      .filter(({ type, pawn }) => ['eaten', 'fell'].includes(type) && match.game.seats[pawn]?.userId).length;
  expect(mishapsIn(log.slice(0, match.cup.continuedAt))).toBeGreaterThan(0);

  async function totals() {
    const players = await rowsOf(maker, 'players');
    return [
      players.map(({ matches }) => matches),
      players.reduce((sum, { eaten, fallen }) => sum + eaten + fallen, 0),
    ];
  }
  expect(await totals()).toEqual([[1, 1, 1], mishapsIn(log)]);
  await rebuildRecords(maker.store);
  expect(await totals()).toEqual([[1, 1, 1], mishapsIn(log)]);
});
