import { describe, expect, test } from 'vitest';
import { isSideBoard } from '../../src/matches/boards.ts';
import { personIn } from '../../src/matches/match.ts';
import { offersHints } from '../../src/matches/play/computer-moves.ts';
import { askToEnd } from '../../src/matches/play/end-match.ts';
import { mayBeVoid, owesFirstMove } from '../../src/matches/play/first-moves.ts';
import { setSpeed } from '../../src/matches/play/preferences.ts';
import { leave } from '../../src/matches/play/presence.ts';
import { takingSeat } from '../../src/matches/play/take-seat.ts';
import { undo } from '../../src/matches/play/undo.ts';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { FOX, MOTH, NEWT, OWL } from '../support/match-maker.ts';
import { openQueue, seatsIn } from './support.ts';

async function open() {
  const queue = await openQueue();
  await queue.name([FOX, OWL, NEWT, MOTH]);
  return queue;
}

describe('the queue', () => {
  test('nobody plays before they have chosen between their name and an alias', async () => {
    const queue = await openQueue();
    expect(await queue.join(FOX)).toEqual({ type: 'unnamed' });
    expect(await queue.againstComputer(FOX)).toBeNull();
    await queue.name([FOX], false);
    expect((await queue.join(FOX)).type).toBe('waiting');
  });

  test('the job seats two people from different servers, each on their own waiting message', async () => {
    const queue = await open();
    await queue.maker.startJobs();
    const owl = queue.seeker(OWL, { language: 'hu', place: { serverId: '88', channelId: 'far' } });
    await queue.join(FOX);
    await queue.ranked.join(owl);
    await queue.pass(0);

    const match = await queue.gameOf(FOX);
    expect(match).toMatchObject({ serverId: '0', options: { format: 'sprint', seats: 2, clock: true } });
    expect(seatsIn(match).toSorted()).toEqual(['fox', 'owl']);
    expect(await queue.ranked.countWaiting()).toBe(0);
    expect((await queue.matches.boardsOf(match.id)).map(isSideBoard)).toEqual([false, false]);
    const board = (await queue.rows('boards')).find(({ viewer_id }) => viewer_id === 'owl');
    expect(board).toMatchObject({ guild_id: '88', channel_id: 'far', language: 'hu', reach: 'token' });
    expect(JSON.parse(board.token)).toEqual(owl.token);
    expect(JSON.parse(board.display).copy.messageId).toBe('message-owl');
    const jobs = (await queue.rows('jobs')).map(({ type }) => type);
    expect(jobs.filter((type) => /token|place|pair/.test(type))).toEqual(['drop-token', 'drop-token']);
  });

  test('two people who are alone meet again, after a pause for anybody new', async () => {
    const queue = await open();
    await queue.finish(await queue.pair(FOX, OWL));
    await queue.maker.startJobs();
    await queue.join(FOX);
    await queue.join(OWL);
    await queue.pass(0);
    expect(await queue.status(FOX)).toBe('waiting');
    for (let second = 0; second < 20; second++) await queue.pass(SECOND);
    expect(await queue.status(FOX)).toBe('playing');
  });

  test('the match holds no name of somebody who chose an alias, even while they waited', async () => {
    const queue = await open();
    await queue.join(FOX);
    await queue.name([FOX], false);
    const match = await queue.pair(OWL);
    expect(personIn(match, 'fox')).toMatchObject({ name: '', alias: { number: expect.any(Number) } });
    expect(personIn(match, 'owl').name).toBe('Owl');
    expect(personIn(match, 'owl').alias).toBeUndefined();
    expect(JSON.stringify(await queue.rows('matches'))).not.toContain('Fox');
  });

  test('joining from a second device keeps one place and its time, and tells the first message', async () => {
    const queue = await open();
    const { since } = await queue.join(FOX);
    queue.clock.advance(MINUTE);
    await queue.join(FOX);
    expect(queue.ended).toEqual([]);
    expect(await queue.join(FOX, { messageId: 'laptop' })).toMatchObject({ type: 'waiting', since });
    expect(queue.ended).toEqual(['message-fox moved']);
    expect([await queue.ranked.countWaiting(), await queue.ranked.countWaiting('fox')]).toEqual([1, 0]);
  });

  test('a place lapses while its message can still say so, and is not counted or paired even if the job is late', async () => {
    const queue = await open();
    await queue.join(FOX);
    queue.clock.advance(12 * MINUTE - 1);
    expect(await queue.ranked.countWaiting()).toBe(1);
    queue.clock.advance(1);
    expect([await queue.ranked.countWaiting(), await queue.status(FOX)]).toEqual([0, 'free']);
    expect(await queue.pair(OWL)).toBeNull();
    await queue.maker.startJobs();
    expect(queue.ended).toEqual(['message-fox lapsed']);
    expect((await queue.rows('ranked_places')).map(({ user_id }) => user_id)).toEqual(['owl']);
  });

  test('playing a computer takes the place, unless a pairing came first', async () => {
    const queue = await open();
    await queue.join(NEWT);
    const { rival, rating } = await queue.ranked.computerFor('newt');
    const game = await queue.againstComputer(NEWT);
    expect(game.game.seats.find(({ userId }) => !userId)).toMatchObject({ rival, rating });
    expect(game.ranked.ratings.blue).toBe(rating);
    expect(await queue.ranked.countWaiting()).toBe(0);

    const match = await queue.pair(FOX, OWL);
    const playing = { type: 'playing', matchId: match.id };
    expect(await queue.ranked.playComputer(queue.seeker(FOX))).toEqual(playing);
    expect(await queue.join(FOX)).toEqual(playing);
    expect(await queue.ranked.leave('fox')).toEqual(playing);
  });

  test('a game that is set aside as damaged holds nobody', async () => {
    const queue = await open();
    const { id } = await queue.pair(FOX, OWL);
    await queue.store.write((db) => db.updateTable('matches').set({ state: '{' }).execute());
    expect(await queue.matches.find(id)).toBeNull();
    expect((await queue.join(FOX)).type).toBe('waiting');
  });

  test('the first seat evens out, against people and computers', async () => {
    const queue = await open();
    let lead = 0;
    for (const other of [OWL, null, null, OWL, null, NEWT, null, null, MOTH, null, null, null]) {
      const match = await (other ? queue.pair(FOX, other) : queue.againstComputer(FOX));
      lead += seatsIn(match)[0] === 'fox' ? 1 : -1;
      expect(Math.abs(lead)).toBeLessThanOrEqual(other ? 2 : 1);
      await queue.finish(match);
    }
    expect(lead).toBe(0);
  });
});

describe('a game with no first move', () => {
  test('can be void until both have moved', async () => {
    const queue = await open();
    const match = await queue.pair(FOX, OWL);
    // The first seat moves a pawn and the wizard.
    const states = [match, await queue.move(match), await queue.move(match), await queue.move(match)];
    expect(states.map(mayBeVoid)).toEqual([true, true, true, false]);
    expect(states.map(owesFirstMove)).toEqual([true, true, true, false]);
  });

  test('keeps the waiting time of the one who came, for a while', async () => {
    const queue = await open();
    await queue.join(FOX);
    queue.clock.advance(5 * MINUTE);
    await queue.miss(await queue.pair(OWL), OWL);
    const waited = async () => queue.clock.now() - (await queue.join(FOX)).since;
    expect(await waited()).toBe(5 * MINUTE + 20 * SECOND);
    await queue.ranked.leave('fox');
    queue.clock.advance(10 * MINUTE);
    expect(await waited()).toBe(0);
  });

  test('makes a no-show wait ever longer, which wears off', async () => {
    const queue = await open();
    async function miss() {
      await queue.miss(await queue.pair(FOX, OWL), FOX);
      const { until } = await queue.join(FOX);
      expect(await queue.againstComputer(FOX)).toBeNull();
      const wait = until - queue.clock.now();
      queue.clock.advance(wait);
      return wait / MINUTE;
    }
    const waits = [];
    for (let i = 0; i < 6; i++) waits.push(await miss());
    expect(waits).toEqual([1, 3, 10, 30, 60, 60]);
    queue.clock.advance(24 * HOUR);
    expect(await miss()).toBe(3);
    queue.clock.advance(12 * HOUR);
    expect(await miss()).toBe(1);
  });

  test('charges nobody for a board that never showed', async () => {
    const queue = await open();
    await queue.miss(await queue.pair(FOX, OWL), null);
    expect([await queue.status(FOX), await queue.status(OWL)]).toEqual(['free', 'free']);
  });

  test('is no way out of the second seat', async () => {
    const queue = await open();
    let match = await queue.pair(FOX, OWL);
    const seats = seatsIn(match);
    for (let i = 0; i < 5; i++) {
      await queue.miss(match, { id: seats[1] });
      queue.clock.advance(HOUR);
      match = await queue.pair(FOX, OWL);
      expect(seatsIn(match)).toEqual(seats);
    }
  });

  test('against a computer comes back with the same deal and seats, until it is played', async () => {
    const queue = await open();
    const dealOf = ({ game }) => ({ seats: game.seats, position: game.position });
    const first = await queue.againstComputer(FOX);
    await queue.miss(first, FOX);
    queue.clock.advance(MINUTE);
    await queue.finish(await queue.pair(FOX, OWL));
    const second = await queue.againstComputer(FOX);
    expect(second.id).not.toBe(first.id);
    expect(dealOf(second)).toEqual(dealOf(first));
    await queue.finish(second);
    expect((await queue.againstComputer(FOX)).game.position).not.toEqual(first.game.position);
  });
});

test('a ranked game has no hint, undo, free seat, stand-in or delegated push', async () => {
  const queue = await open();
  await queue.accounts.setAlwaysLeavesPushes('fox', true);
  let match = await queue.againstComputer(FOX);
  await queue.accounts.setAlwaysLeavesPushes('fox', false);
  await queue.accounts.setAlwaysLeavesPushes('fox', true);
  do match = await queue.move(match);
  while (match.game.recent.at(-1).cause === 'computer');
  const refusalOf = async (decide) => (await queue.matches.change(match.id, null, decide)).refusal;

  expect(personIn(match, 'fox').leavesPushes).toBeUndefined();
  expect(offersHints(match)).toBe(false);
  const request = { userId: 'fox', version: match.version, acceptsCost: true };
  expect(await refusalOf((now, context, db) => undo(now, request, context, db))).toBe('too-late-to-undo');
  const seat = seatsIn(match).indexOf(null);
  expect(await refusalOf(takingSeat({ userId: 'owl', name: 'Owl' }, seat))).toBe('no-free-seat');
  expect(await refusalOf((now, context) => leave(now, 'fox', context))).toBe('ranked-game');
  expect(await refusalOf((now, context) => askToEnd(now, 'owl', true, context))).toBe('ranked-game');
  expect(await refusalOf((now, context) => setSpeed(now, 'fox', 'normal', context))).toBe('ranked-game');
});

describe('a rematch', () => {
  async function played() {
    const queue = await open();
    const match = await queue.finish(await queue.pair(FOX, OWL));
    const ask = async (user) => (await queue.ranked.rematch(queue.seeker(user), match.id)).type;
    const states = () => Promise.all(['fox', 'owl'].map((id) => queue.ranked.rematchOf(match.id, id)));
    return { queue, match, ask, states };
  }

  test('starts once both want it, with the seats swapped and the colours kept', async () => {
    const { queue, match, ask, states } = await played();
    expect(await ask(NEWT)).toBe('impossible');
    expect([await ask(FOX), await ask(FOX)]).toEqual(['offering', 'offering']);
    expect(await states()).toEqual(['offered', 'asked']);
    expect(await queue.ranked.countWaiting()).toBe(0);
    expect(await queue.pair(NEWT)).toBeNull();

    expect(await ask(OWL)).toBe('playing');
    const next = await queue.gameOf(FOX);
    expect(next.game.seats).toEqual(match.game.seats.toReversed());
    await queue.finish(next);
    expect(await ask(FOX)).toBe('impossible');
  });

  test('is offered for two minutes, and only soon after the game', async () => {
    const { queue, ask, states } = await played();
    await queue.maker.startJobs();
    await ask(FOX);
    await queue.pass(2 * MINUTE);
    expect(queue.ended).toEqual(['message-fox lapsed']);
    expect(await states()).toEqual(['possible', 'possible']);
    await queue.pass(8 * MINUTE);
    expect(await ask(OWL)).toBe('impossible');
  });

  test('is withdrawn by joining the queue, and impossible once either has begun another game', async () => {
    const { queue, ask, states } = await played();
    await ask(FOX);
    await queue.join(FOX);
    expect(await states()).toEqual(['possible', 'possible']);
    await queue.againstComputer(FOX);
    expect([await ask(FOX), await ask(OWL)]).toEqual(['playing', 'impossible']);
  });

  test('never crosses a block, and does not give it away', async () => {
    const { queue, match, ask, states } = await played();
    await ask(FOX);
    await queue.ranked.blocks.add('fox', match.id);
    expect(await states()).toEqual(['impossible', 'possible']);
    expect([await ask(OWL), await ask(FOX)]).toEqual(['offering', 'impossible']);
  });
});
