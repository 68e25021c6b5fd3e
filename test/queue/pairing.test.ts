import { expect, test } from 'vitest';
import { ANYBODY_AFTER, pairsOf } from '../../src/community/ranked/pairing.ts';
import { seededRandom } from '../../src/engine/random.ts';

const NOW = 1_000_000;
const one = (userId, rating, seconds, { blocked = [], recent = [] } = {}) => ({
  userId,
  rating,
  since: NOW - seconds * 1000,
  blocked: new Set(blocked),
  recent: new Set(recent),
});
const paired = (queue, now = NOW) => [...pairsOf(queue, now)].map(([a, b]) => `${a.userId} ${b.userId}`);

function randomQueue(random) {
  const size = random(30);
  const some = () => Array.from({ length: random(4) }, () => `p${random(size)}`);
  return Array.from({ length: size }, (_, i) =>
    one(`p${i}`, 600 + 10 * random(150), random(30), { blocked: some(), recent: some() }),
  );
}

const QUEUES = Array.from({ length: 400 }, (_, seed) => randomQueue(seededRandom(seed + 1)));
const isBlocked = (a, b) => a.blocked.has(b.userId) || b.blocked.has(a.userId);
const twos = (queue) => queue.flatMap((a, i) => queue.slice(i + 1).map((b) => [a, b]));

test('nobody is paired twice, with themselves, or across a block', () => {
  for (const queue of QUEUES) {
    const pairs = [...pairsOf(queue, NOW)];
    expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
    expect(pairs.filter(([a, b]) => isBlocked(a, b))).toEqual([]);
  }
  expect(QUEUES.flatMap((queue) => paired(queue)).length).toBeGreaterThan(2000);
});

test('no two who could be paired are left waiting', () => {
  for (const queue of QUEUES) {
    const seated = new Set([...pairsOf(queue, NOW)].flat());
    expect(twos(queue.filter((person) => !seated.has(person))).flatMap((two) => paired(two))).toEqual([]);
  }
});

test('the order in which the queue is read changes nothing', () => {
  for (const queue of QUEUES) expect(paired(queue.toReversed())).toEqual(paired(queue));
});

test('waiting never narrows the range, and in the end only a block keeps two people apart', () => {
  for (const two of QUEUES.slice(0, 20).flatMap(twos)) {
    const counts = [0, 3000, 9000, ANYBODY_AFTER].map((later) => paired(two, NOW + later).length);
    expect(counts).toEqual(counts.toSorted());
    expect(counts.at(-1)).toBe(Number(!isBlocked(...two)));
  }
});

test('whoever has waited longest gets the nearest opponent', () => {
  expect(paired([one('new', 1000, 0), one('far', 1090, 9), one('old', 1010, 15)])).toEqual(['old new']);
});

test('a wide gap has to be waited for', () => {
  const after = (seconds, gap) => paired([one('a', 1000, seconds), one('b', 1000 + gap, seconds)]).length;
  expect([after(0, 50), after(0, 51), after(9, 200), after(10, 200)]).toEqual([1, 0, 0, 1]);
  expect([after(19, 1500), after(20, 1500)]).toEqual([0, 1]);
});

test('a new opponent comes before the last one, who is still better than nobody', () => {
  const again = (seconds) => [one('a', 1000, seconds, { recent: ['b'] }), one('b', 1000, seconds)];
  expect(paired(again(9))).toEqual([]);
  expect(paired(again(10))).toEqual(['a b']);
  expect(paired([...again(12), one('c', 1120, 11)])).toEqual(['a c']);
});
