import { expect, test } from 'vitest';
import { chooseEasy } from '../../src/computers/easy.ts';
import { viewOf } from '../../src/computers/view.ts';
import { columnOf, makeCell, rowOf } from '../../src/engine/cell.ts';
import { dangerOfMove, pushChance } from '../../src/engine/danger.ts';
import { playLegal } from '../../src/engine/play.ts';
import { PAWNS, topRowOf } from '../../src/engine/position.ts';
import { makePosition, parsePosition } from '../../src/engine/position-text.ts';
import { waysOfPush } from '../../src/engine/push-ways.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { isOver } from '../../src/engine/result.ts';
import { newGame } from '../../src/engine/setup.ts';
import { parseStrip } from '../../src/engine/strip.ts';
import { legalActions, phaseOf } from '../../src/engine/turn.ts';

const BARE = parseStrip('.....');
/** Denser than any built-in strip, as a server's own set may be. */
const OWN_STRIPS = ['ov^<o/o>s.o', '>o<v./^ovv.', 'vv.^^/<<.>>', 'oo.oo/oo^oo', '..s../.v.^.'].map(
  parseStrip,
);

const RULES = [
  {},
  { length: 'short', goal: 1 },
  { length: 'long', seats: 2 },
  { mode: 'coop', length: 'short' },
  { mode: 'coop', seats: 2, die: 'wild' },
  { strips: 'patterned', die: 'wild', length: 'short' },
];

function gameOf(seed) {
  const random = seededRandom(seed);
  let position = newGame(RULES[seed % RULES.length], random);
  if (seed % 4 === 0) position = { ...position, cards: [7, 7, 7, 7] };
  if (seed % 5 === 0) {
    const own = (strips) => strips.map(() => pick(OWN_STRIPS, random));
    const rules = { ...position.rules, die: [0, 0, 1, 3] };
    position = { ...position, rules, floor: own(position.floor), pile: own(position.pile) };
  }
  const seen = [];
  while (!isOver(position)) {
    seen.push(position);
    const action =
      random(6) === 0 ? pick(legalActions(position), random) : chooseEasy(viewOf(position), random);
    position = playLegal(position, action).position;
  }
  return seen;
}

const positions = Array.from({ length: 24 }, (_, seed) => gameOf(seed)).flat();
const inPhase = (phase) => positions.filter((position) => phaseOf(position) === phase);
const dangerOf = (position, { pawn, direction = 'stay' }) => dangerOfMove(position, pawn, direction);

/** Has the engine push this strip, whatever the phase. */
const pushed = (position, strip) =>
  playLegal(
    { ...position, toMove: [], rolled: 1, pushes: 1, pile: [strip, BARE] },
    { type: 'push', face: strip.face },
  );

function catcherOf({ events }, pawn, cell) {
  const event = events.find(
    (one) => one.pawn === pawn && (one.type === 'fell' ? one.cell : one.frog && one.from) === cell,
  );
  return event ? (event.type === 'fell' ? 'hole' : 'tongue') : null;
}

/** Whether any way of playing out this round leads to a roll. */
const canReachRoll = (position, round) =>
  phaseOf(position) === 'roll' ||
  (position.round === round &&
    legalActions(position).some((action) => canReachRoll(playLegal(position, action).position, round)));

test('after the alarm a move is unsafe exactly when the strip that really comes next catches the figure', () => {
  const counts = { hole: 0, tongue: 0, null: 0 };
  const wrong = [];
  for (const position of inPhase('move').filter(({ alarm }) => alarm)) {
    for (const action of legalActions(position)) {
      const after = playLegal(position, action).position;
      const cell = after.pawns[action.pawn];
      // Nobody can know what the new strip does in the top two rows.
      const isInReach = after.pawns.some((one) => rowOf(one) >= topRowOf(after) - 1);
      const kind = isOver(after)
        ? null
        : catcherOf(pushed(after, isInReach ? BARE : after.pile[0]), action.pawn, cell);
      counts[kind]++;
      if (JSON.stringify(dangerOf(position, action)) !== JSON.stringify(kind && { kind, cell }))
        wrong.push([makePosition(position), action]);
    }
  }
  expect(wrong.slice(0, 1)).toEqual([]);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(500);
});

test('before the alarm there is a warning only if this round can still end in a roll', () => {
  const seen = new Set();
  // With more still to move, trying every sequel takes too long.
  for (const position of inPhase('move').filter(({ alarm, toMove }) => !alarm && toMove.length <= 3)) {
    expect(pushChance(position) !== null).toBe(canReachRoll(position, position.round));
    for (const action of legalActions(position)) {
      const after = playLegal(position, action).position;
      const kind = catcherOf(pushed(after, BARE), action.pawn, after.pawns[action.pawn]);
      if (!kind) continue;
      const canCome = canReachRoll(after, position.round);
      seen.add(canCome);
      expect(dangerOf(position, action)?.kind).toBe(canCome ? kind : undefined);
    }
  }
  expect(seen.size).toBe(2);
});

test('nothing is judged by the hidden strips', () => {
  const random = seededRandom(3);
  const judged = (position) => [
    pushChance(position),
    waysOfPush(position),
    legalActions(position).map((action) => 'pawn' in action && dangerOf(position, action)),
  ];
  for (const position of positions.filter((_, index) => index % 3 === 0)) {
    const pile = position.pile.map((strip, index) =>
      index === 0 && position.pushes > 0 ? strip : pick(OWN_STRIPS, random),
    );
    expect(JSON.stringify(judged({ ...position, pile }))).toBe(JSON.stringify(judged(position)));
  }
});

test('a way threatens exactly those whom its strip catches as it slides down, if they stay', () => {
  const seen = new Set();
  for (const position of inPhase('push')) {
    for (const { strip, hits, threats } of waysOfPush(position)) {
      const { position: after, events } = playLegal(position, { type: 'push', face: strip.face });
      const caught = events.filter(({ type }) => ['fell', 'eaten', 'warded'].includes(type));
      expect(hits.map(({ pawn, kind }) => `${pawn} ${kind}`)).toEqual(
        caught.map(({ pawn, type }) => `${pawn} ${type}`),
      );

      const expected = PAWNS.flatMap((pawn) => {
        const cell = after.pawns[pawn];
        if (cell === null) return [];
        const pawns = PAWNS.map((one) => (one === pawn ? cell : null));
        let floor = after.floor.map((one, index) => (index === 0 ? one : BARE));
        for (let pushes = 1; pushes <= Math.min(after.pile.length, floor.length); pushes++) {
          const next = pushed({ ...after, pawns, floor }, BARE);
          const kind = catcherOf(next, pawn, cell);
          if (kind) return { pawn, kind, cell, pushes, isThisRoll: pushes < position.pushes };
          floor = next.position.floor;
        }
        return [];
      });
      expect(threats).toEqual(expected.sort((a, b) => a.pushes - b.pushes));
      for (const { kind, cell, isThisRoll } of threats) {
        if (kind === 'hole') expect(strip.face[columnOf(cell)]).toBe('o');
        seen.add(`${kind} ${isThisRoll}`);
      }
    }
  }
  expect(seen.size).toBe(4);
});

const FLOOR = ['.....', '.....', '.....', '.....'];
const planted = ({ pawns, ...changes }) =>
  parsePosition({
    floor: FLOOR,
    pile: ['ooooo', 'vvvvv'],
    alarm: true,
    round: 3,
    coins: [],
    pawns: { 1: 'c3', 2: 'b0', 3: 'c0', 4: 'd0', W: 'e0', ...pawns },
    ...changes,
  }).value;

test.each([
  ['under a hole', 'n', { floor: FLOOR.with(0, '..o..') }, 'hole c4'],
  ['onto a coin, which covers the hole', 'n', { floor: FLOOR.with(0, '..o..'), coins: ['c4'] }, null],
  ['into the top row, where the unseen strip enters', 'n', { pawns: { 1: 'c4' } }, null],
  [
    'into the top row, beside a frog that will be below it',
    'ne',
    { pawns: { 1: 'b4' }, floor: FLOOR.with(0, '.^...') },
    null,
  ],
  ['into the lowest strip', 'sw', { floor: FLOOR.with(2, '.o...') }, 'hole b2'],
  ['home, which no tongue reaches', 's', { pawns: { 1: 'c2' }, floor: FLOOR.with(2, '..v..') }, null],
  [
    'to a tongue that three cards will ward off',
    'n',
    { floor: FLOOR.with(0, '.>...'), cards: { 1: 3 } },
    'tongue c4',
  ],
  [
    'to a frog that spits it out under a hole',
    'n',
    { floor: ['.....', '.>...', '.o...', '.<...'] },
    'hole b2',
  ],
  ['before the alarm, with the others at home', 'n', { floor: FLOOR.with(0, '..o..'), alarm: false }, null],
  [
    'in round 8, which sets off the alarm',
    'n',
    { floor: FLOOR.with(0, '..o..'), alarm: false, round: 8 },
    'hole c4',
  ],
])('a move %s', (_name, direction, changes, expected) => {
  const danger = dangerOfMove(planted(changes), 0, direction);
  expect(danger && `${danger.kind} ${makeCell(danger.cell)}`).toBe(expected);
});

test("the chance of a push is that of the match's die", () => {
  expect(pushChance(planted({}))).toEqual({ faces: 5, of: 6, needsAlarm: false });
  const ownDie = { ...planted({}).rules, die: [0, 0, 1, 3] };
  expect(pushChance({ ...planted({}), rules: ownDie })).toEqual({ faces: 2, of: 4, needsAlarm: false });
  expect(pushChance(planted({ alarm: false, pawns: { 2: 'a3', 3: 'e2' } }))).toMatchObject({
    needsAlarm: true,
  });
  expect(pushChance(planted({ alarm: false }))).toBeNull();
  expect(pushChance(planted({ toMove: [], rolled: 2, pushes: 2 }))).toBeNull();
});
