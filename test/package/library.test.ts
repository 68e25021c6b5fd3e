import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/engine/library.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { makeAnswer, playRequest } from '../../src/engine/request.ts';
import cases from '../fixtures/rules-cases.json' with { type: 'json' };

const { actorOf, legalActions, makePosition, newGame, parsePosition, play, resultOf } = library;
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

function replay({ position: text, actions }) {
  let { position } = parsePosition(text);
  const events = [];
  for (const action of actions) {
    const played = play(position, action);
    position = played.position;
    events.push(...played.events);
  }
  return { position, events };
}

test('it exports these functions and no others', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'actorOf legalActions makePosition newGame parsePosition play resultOf',
  );
});

test('it answers every worked case as the referee does', () => {
  for (const worked of cases) {
    const { position } = replay(worked);
    expect({
      position: makePosition(position),
      legal: legalActions(position),
      actor: actorOf(position),
      result: resultOf(position),
    }).toEqual(makeAnswer(playRequest(worked).value.last));
  }
});

describe('events', () => {
  const position = {
    floor: ['.....', '..o..', '.s...'],
    pile: ['o....', '.....'],
    pawns: { 1: 'b0', 2: 'b1', 3: 'c0', 4: 'd0', W: 'e0' },
    carrying: ['2'],
  };

  test('name pawns and cells as text', () => {
    expect(replay({ position, actions: ['1:n'] }).events).toEqual([
      { type: 'moved', pawn: '1', from: 'b0', to: 'b2', over: ['b1'] },
      { type: 'stole', pawn: '1', victim: '2', cell: 'b1' },
      { type: 'sunstone', pawn: '1', cell: 'b2' },
    ]);
  });

  test('count seats from 1', () => {
    const rolling = { ...position, pile: ['o....'], alarm: true, toMove: [], roller: 2 };
    expect(replay({ position: rolling, actions: ['roll:1', 'push:....o'] }).events).toEqual([
      { type: 'rolled', seat: 2, value: 1 },
      { type: 'pushed', seat: 2, strip: '....o/....o', dropped: '.s.../.....', recycled: false },
      { type: 'ended', result: { reason: 'time', winners: [2] } },
    ]);
  });

  test('have exactly the fields that the manual lists', () => {
    const events = cases.flatMap((worked) => replay(worked).events);
    const random = seededRandom(1);
    for (let seed = 0; seed < 20; seed++) {
      for (let now = newGame({}, seed); !resultOf(now); ) {
        const played = play(now, pick(legalActions(now), random));
        events.push(...played.events);
        now = played.position;
      }
    }
    const table = read('docs/library.md').split('## Events')[1].split('## Reasons')[0];
    const rows = [...table.matchAll(/^\| `([\w-]+)` +\| (.*?) \|/gm)];
    expect(new Set(events.map(({ type, ...fields }) => `${type}: ${Object.keys(fields).sort()}`))).toEqual(
      new Set(rows.map(([, type, fields]) => `${type}: ${fields.match(/\w+/g).sort()}`)),
    );
  });
});

describe('a new game', () => {
  const deal = (...args) => makePosition(newGame(...args));

  test('is repeatable with a seed, and random without one', () => {
    expect(deal({}, 0)).toEqual(deal({}, 0));
    expect(deal({}, 0)).not.toEqual(deal({}, 1));
    expect(deal()).not.toEqual(deal());
  });

  test('follows the house rules, and takes undefined for the default', () => {
    const short = deal({ mode: 'coop', seats: 2, length: 'short', die: 'wild', strips: 'patterned' });
    expect(short).toMatchObject({ mode: 'coop', seats: 2, die: [0, 1, 1, 2, 2, 3], recycle: false });
    expect(short.floor).toHaveLength(6);
    expect([...short.floor, ...short.pile]).not.toContain('...../.....');
    expect(deal({ recycle: false }).recycle).toBe(false);
    expect(deal({ mode: undefined, seats: undefined }, 3)).toEqual(deal(undefined, 3));
  });

  test.each([
    [[{ seats: 3 }], /rules\.seats.*2\|4/],
    [[{ lenght: 'short' }], /lenght/],
    [[7], /rules.*object/],
    [[{}, 0.5], /seed/],
    [[{}, '7'], /seed/],
  ])('refuses %j', (args, cause) => {
    expect(() => newGame(...args)).toThrow(TypeError);
    expect(() => newGame(...args)).toThrow(cause);
  });
});

test.each([
  ['1:up', 'malformed'],
  [undefined, 'malformed'],
  ['3:n', 'out-of-turn'],
  ['1:stay', 'must-move'],
  ['1:e', 'opening'],
])('the action %s is refused as %s', (action, reason) => {
  expect(play(newGame({}, 1), action)).toEqual({ ok: false, reason });
});

test('a position is opaque, cannot be changed, and survives JSON', () => {
  const position = newGame({}, 1);
  const before = JSON.stringify(position);
  expect(Reflect.ownKeys(position)).toEqual(['toJSON']);
  play(position, '1:n');
  for (const value of Object.values(makePosition(position))) if (Array.isArray(value)) value.length = 0;
  expect(JSON.stringify(position)).toBe(before);
  expect(makePosition(parsePosition(JSON.parse(before)).position)).toEqual(makePosition(position));
  expect(() => legalActions(makePosition(position))).toThrow('parsePosition');
  expect(parsePosition({})).toEqual({ ok: false, error: expect.stringContaining('position.floor') });
});
