import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { migratedDatabase, onPostgres } from '../support/database.ts';
import { FOX, OWL, person } from '../support/match-maker.ts';
import { openQueue } from './support.ts';

/** Two sets of services on one database. An SQLite file has only one process. */
async function openBoth(people) {
  const database = await migratedDatabase();
  const here = await openQueue(database);
  await here.name(people);
  return [here, onPostgres ? await openQueue(database, undefined, 2) : here];
}

/** Each person once for each place and each open game that they have. */
async function engagements(queue) {
  const seated = (await queue.rows('match_people')).filter(({ seated }) => seated);
  return [...seated, ...(await queue.rows('ranked_places'))].map(({ user_id }) => user_id).toSorted();
}

const crowd = (size) => Array.from({ length: size }, (_, i) => person(`P${i}`));

test('rounds that run at once seat everybody once', async () => {
  const people = crowd(12);
  const both = await openBoth(people);
  await Promise.all(people.flatMap((user) => both.map((queue) => queue.join(user))));
  expect(await both[0].ranked.countWaiting()).toBe(12);
  await Promise.all([...both, ...both].map((queue) => queue.ranked.rounds.run()));
  expect(await both[0].rows('matches')).toHaveLength(6);
  expect(await both[0].rows('boards')).toHaveLength(12);
  expect(await engagements(both[0])).toEqual(people.map(({ id }) => id).toSorted());
});

test('whatever people tap at once, each has one place or one game at most', async () => {
  const people = crowd(8);
  const both = await openBoth(people);
  const random = seededRandom(5);
  const taps = [
    (queue, user) => queue.join(user),
    (queue, user) => queue.join(user),
    (queue, user) => queue.ranked.leave(user.id),
    (queue, user) => queue.ranked.playComputer(queue.seeker(user)),
    (queue) => queue.ranked.rounds.run(),
    (queue) => queue.ranked.rounds.run(),
  ];
  for (let wave = 0; wave < 8; wave++) {
    for (const user of people) await both[0].join(user);
    for (const queue of new Set(both)) queue.clock.advance(20_000);
    await Promise.all(
      Array.from({ length: 16 }, () => taps[random(taps.length)](both[random(2)], people[random(8)])),
    );
    const engaged = await engagements(both[0]);
    expect(engaged).toEqual([...new Set(engaged)]);
    for (const { open_id } of await both[0].rows('matches'))
      if (open_id) await both[0].miss({ id: open_id }, null);
  }
  expect((await both[0].rows('matches')).length).toBeGreaterThan(20);
});

test('double taps on both sides start one rematch', async () => {
  const both = await openBoth([FOX, OWL]);
  const { id } = await both[0].finish(await both[0].pair(FOX, OWL));
  await Promise.all(
    [FOX, OWL].flatMap((user) => both.map((queue) => queue.ranked.rematch(queue.seeker(user), id))),
  );
  expect(await both[0].rows('matches')).toHaveLength(2);
  expect(await engagements(both[0])).toEqual(['fox', 'owl']);
  expect(await both[0].status(FOX)).toBe('playing');
});

test('somebody who is forgotten during a round is left in no game', async () => {
  const people = crowd(8);
  const [here, there] = await openBoth(people);
  for (const user of people) await here.join(user);
  const gone = ['p0', 'p3', 'p6'];
  await Promise.all([here.ranked.rounds.run(), ...gone.map((id) => there.accounts.forget(id))]);
  for (const table of ['match_people', 'ranked_places', 'ranked_entrants'])
    expect((await here.rows(table)).filter(({ user_id }) => gone.includes(user_id))).toEqual([]);
});
