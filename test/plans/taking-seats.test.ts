import { expect, test } from 'vitest';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { joining, removing } from '../../src/matches/invitations/removals.ts';
import { awaitedPerson, holderOf, isOpen } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { outcomeOf } from '../../src/matches/outcome.ts';
import { claimWin } from '../../src/matches/play/claim.ts';
import { pause } from '../../src/matches/play/end-match.ts';
import { newLobby, start } from '../../src/matches/play/lobby.ts';
import { leave } from '../../src/matches/play/presence.ts';
import { seriesAfter } from '../../src/matches/play/series.ts';
import { computerSeats, setOnlookers, takingSeat } from '../../src/matches/play/take-seat.ts';
import { act } from '../../src/matches/play/turns.ts';
import { removedUserIds } from '../../src/matches/queries/invitations.ts';
import { isRated } from '../../src/matches/rated.ts';
import { FOX, MOTH, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';

const userOf = ({ id, name }) => ({ userId: id, name });
const take = (maker, match, user, seat = computerSeats(match)[0] ?? 0) =>
  maker.matches.change(match.id, null, takingSeat(userOf(user), seat));
const letIn = (maker, { id }, user, areWelcome = true) =>
  maker.change(id, (match) => setOnlookers(match, user.id, areWelcome));

/** Plays on until `isDone`, with each seat's moves logged as its holder's. */
async function playOn(maker, from, isDone = () => false) {
  const random = seededRandom(1);
  let match = from;
  while (isOpen(match) && !isDone(match)) {
    const { position } = match.game;
    const cause = holderOf(match, actorOf(position)) ? 'person' : 'computer';
    const action = chooseNormal(viewOf(position), random);
    match = await maker.change(match.id, (now, context) => act(now, action, cause, context));
  }
  return match;
}

/** Ends the match with two coins banked by this user's seat. */
const winFor = (maker, { id, people }, user) =>
  maker.end({ id }, { coins: people.map(({ userId }) => (userId === user.id ? 2 : 0)), logged: 0 });

test('of two onlookers who want one seat, one gets it, and its turn is theirs if the computer was to move', async () => {
  const maker = await openMatchMaker();
  const isComputers = (match) => computerSeats(match).includes(actorOf(match.game.position));
  const before = await playOn(maker, await maker.begin([FOX]), isComputers);
  const seat = actorOf(before.game.position);
  const tries = await Promise.all([OWL, NEWT].map((user) => take(maker, before, user, seat)));
  expect(tries.map(({ refusal }) => refusal).sort()).toEqual([null, 'seat-taken']);
  const match = await maker.matches.find(before.id);
  expect(awaitedPerson(match)).toEqual(match.people[1]);
  expect([match.version, isRated(match)]).toEqual([before.version + 1, false]);
});

test("taking another seat leaves the mover's clock and buttons alone", async () => {
  const maker = await openMatchMaker();
  const before = await playOn(maker, await maker.begin([FOX]), awaitedPerson);
  maker.clock.advance(5000);
  const { match } = await take(maker, before, OWL);
  expect([match.version, match.timer]).toEqual([before.version, before.timer]);
});

test.each([
  ['early wins, unrated and without achievements', 1, 1],
  ['late gets no win', 8, 0],
])('a newcomer who comes %s', async (_, round, wins) => {
  const maker = await openMatchMaker();
  const from = (number) => (match) => match.game.position.round >= number;
  const { match } = await take(maker, await playOn(maker, await maker.begin([FOX]), from(round)), OWL);
  const ended = await winFor(maker, await playOn(maker, match, from(9)), OWL);
  expect(outcomeOf(ended).credits[1]).toMatchObject({ won: wins > 0, isOpponent: false });
  const rows = await maker.store.read((db) => db.selectFrom('players').selectAll().execute());
  expect(rows.find((row) => row.user_id === OWL.id)).toMatchObject({
    computer_wins: wins,
    wins: 0,
    rated: 0,
  });
  expect([await maker.records.achievements(OWL.id), await maker.gains(ended)]).toEqual([[], []]);
});

test('a rated match lets nobody in until all its players agree, within three rounds, to give up the rating', async () => {
  const maker = await openMatchMaker();
  const begun = await maker.begin([FOX, OWL], { seats: 4 });
  const later = await playOn(maker, await letIn(maker, begun, FOX), ({ game }) => game.position.round === 4);
  expect(isRated(await letIn(maker, later, OWL))).toBe(true);
  expect((await take(maker, later, NEWT)).refusal).toBe('seats-rated');
  expect(isRated(await letIn(maker, later, FOX))).toBe(false);
  const { match } = await take(maker, later, NEWT);
  expect(await maker.gains(await winFor(maker, match, FOX))).toEqual([]);
});

test('no seat is taken against the wish of a player, in a pause, or by somebody who has or had one', async () => {
  const maker = await openMatchMaker();
  const match = await maker.begin([FOX]);
  await letIn(maker, match, FOX, false);
  expect((await take(maker, match, OWL)).refusal).toBe('seats-kept');
  await letIn(maker, match, FOX);
  const { match: two } = await take(maker, match, OWL);
  expect((await take(maker, two, OWL)).refusal).toBe('not-away');
  await maker.change(match.id, (now, context) => leave(now, OWL.id, context));
  expect((await take(maker, two, OWL)).refusal).toBe('has-left');
  expect((await take(maker, two, NEWT, computerSeats(match)[0])).refusal).toBe('seat-taken');
  await maker.change(match.id, (now, context) => pause(now, 'all-away', context));
  expect((await take(maker, two, NEWT)).refusal).toBe('seats-paused');
  expect([{ cup: {} }, { isUntimed: true }].map((kind) => computerSeats({ ...match, ...kind }))).toEqual([
    [],
    [],
  ]);
});

test('somebody whom the host removed from the lobby stays out, and is remembered only until the end', async () => {
  const maker = await openMatchMaker();
  const place = { serverId: maker.serverId, channelId: 'lobby' };
  const opened = await maker.matches.open(place, FOX.id, (context) =>
    newLobby(place, userOf(FOX), DEFAULT_OPTIONS, context),
  );
  const { id } = opened.match;
  await maker.change(id, joining(userOf(OWL)));
  await maker.change(id, removing(FOX.id, OWL.id));
  const match = await maker.change(id, (lobby, context) => start(lobby, FOX.id, false, context));
  expect((await take(maker, match, OWL)).refusal).toBe('was-removed');
  await winFor(maker, match, FOX);
  expect(await maker.store.read((db) => removedUserIds(db, id))).toEqual([]);
});

test('a seat counts towards the limit on open matches, and is forgotten with its person', async () => {
  const maker = await openMatchMaker();
  const match = await maker.begin([FOX]);
  for (let i = 0; i < 60; i++) await maker.begin([MOTH]);
  expect((await take(maker, match, MOTH)).refusal).toBe('too-many-matches');
  await take(maker, match, OWL);
  await maker.accounts.forget(OWL.id);
  const after = await maker.matches.find(match.id);
  expect(JSON.stringify(after)).not.toMatch(/"owl"/i);
  expect([after.status, after.people[1].presence]).toEqual(['playing', 'left']);
});

test.each([
  ['before playing is a walkover, which earns nothing', 1, 0],
  ['after four rounds is a win', 5, 1],
])('a claim against somebody who left %s', async (_, round, wins) => {
  const maker = await openMatchMaker();
  const { id } = await playOn(
    maker,
    await maker.begin([FOX, OWL]),
    ({ game }) => game.position.round === round,
  );
  await maker.change(id, (match, context) => leave(match, OWL.id, context));
  const ended = await maker.change(id, (match, context) => claimWin(match, FOX.id, context));
  const rows = await maker.store.read((db) => db.selectFrom('players').selectAll().execute());
  expect(rows.find((row) => row.user_id === FOX.id)).toMatchObject({ wins, computer_wins: 0 });
  expect((await maker.records.achievements(FOX.id)).includes('first-win')).toBe(wins > 0);
  expect(seriesAfter(ended).played).toBe(wins);
});
