import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeAction, parseAction } from '../../src/engine/action.ts';
import { DIRECTIONS } from '../../src/engine/cell.ts';
import { play, playLegal } from '../../src/engine/play.ts';
import { makePosition, parsePosition } from '../../src/engine/position-text.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { makeAnswer } from '../../src/engine/request.ts';
import { newGame } from '../../src/engine/setup.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { crowdedPositions } from './crowded.ts';
import { carefulPlayer, EVERY_HOUSE_RULE, playGame, randomPlayer } from './games.ts';
import { plainActor, plainLegal, plainPlay, plainResult } from './plain-referee.ts';

const tidy = ({ position, legal, ...rest }) => ({
  ...rest,
  legal: legal.toSorted(),
  position: { ...position, coins: position.coins.toSorted(), carrying: position.carrying.toSorted() },
});

function expectAgreement(before, action, after) {
  const text = makePosition(before);
  const position = plainPlay(text, makeAction(action));
  const plain = tidy({
    position,
    legal: plainLegal(position),
    actor: plainActor(position),
    result: plainResult(position),
  });
  const engine = tidy(makeAnswer(after));
  // `expect` is slow, so it only explains a difference.
  if (!isDeepStrictEqual(engine, plain)) {
    expect(engine, JSON.stringify({ position: text, actions: [makeAction(action)] })).toStrictEqual(plain);
  }
}

test.each([
  ['random', randomPlayer],
  ['careful', carefulPlayer],
])('the engine and the plain referee agree on whole games of %s players', (_name, player) => {
  for (const [seed, rules] of EVERY_HOUSE_RULE.entries()) {
    for (const { before, action, position } of playGame(rules, seed, player))
      expectAgreement(before, action, position);
  }
});

const TRIES = [
  ...[...'1234W'].flatMap((pawn) => [...DIRECTIONS, 'stay'].map((way) => `${pawn}:${way}`)),
  ...['roll:0', 'roll:1', 'roll:2', 'roll:3', 'roll:4', 'push:.....'],
].map(parseAction);

test('they agree on every action in crowded positions, which bring about every event and refusal', () => {
  const seen = new Set();
  const agrees = ({ text, seed }) => {
    const parsed = parsePosition(text);
    expect(parsed.error).toBeUndefined();
    const random = seededRandom(seed);
    let position = parsed.value;
    for (let ply = 0; ply < 6 && position; ply++) {
      const legal = plainLegal(makePosition(position));
      for (const action of TRIES) {
        const played = play(position, action);
        if (played.ok !== legal.includes(makeAction(action)))
          expect.fail(`${makeAction(action)} at ply ${ply}`);
        if (!played.ok) seen.add(played.reason);
      }
      const next = legal.map(parseAction).map((action) => {
        const outcome = playLegal(position, action);
        expectAgreement(position, action, outcome.position);
        for (const { type, by, cause } of outcome.events) seen.add([type, by ?? cause].join(' ').trim());
        return outcome.position;
      });
      position = next.length > 0 && pick(next, random);
    }
  };
  fc.assert(fc.property(crowdedPositions, agrees), { seed: 1, numRuns: 1500, unbiased: true });

  const events = `moved, stayed, paid, picked-up, stole, sunstone, warded, eaten, banked, alarm pawns, alarm round,
    rolled, pushed, fell, rescued swap, rescued ring, sent-to-start many-fell, sent-to-start gave-ring, hovered,
    round, ended`;
  const refusals = `opening, edge, two-pawns, hole, facing-frog, tongue, game-over, out-of-turn, must-move,
    not-on-die, not-this-strip`;
  expect(seen).toEqual(new Set(`${events}, ${refusals}`.split(/,\s+/)));
});

const perft = (legal, next) =>
  function count(position, depth) {
    const actions = legal(position);
    if (depth === 1) return actions.length;
    return actions.reduce((sum, action) => sum + count(next(position, action), depth - 1), 0);
  };
const enginePerft = perft(legalActions, (position, action) => playLegal(position, action).position);
const plainPerft = perft(plainLegal, plainPlay);

const study = (text) => parsePosition({ pile: ['.oso^/.o.o^', 'so>o./^o.o.'], alarm: true, ...text }).value;

test.each([
  ['the opening', newGame({}, seededRandom(1)), [4, 8, 20, 44, 110, 902]],
  [
    'a brawl among frogs, two seats',
    study({
      floor: ['.v.o<', '>s.^.', 'o.^s.'],
      pawns: { 1: 'b3', 2: 'c3', 3: 'c4', 4: 'd2', W: 'b1' },
      seats: 2,
      coins: ['d4', 'b3', 'c2'],
      carrying: ['2'],
      cards: { 1: 6, 2: 2 },
    }),
    [4, 19, 90, 1054, 6055],
  ],
  [
    'the end of a co-op game',
    study({
      mode: 'coop',
      floor: ['o.<o.', '.s.o^'],
      pawns: { 1: null, 2: 'a2', 3: null, 4: null, W: 'd2' },
      banked: { 1: 1, 3: 1, 4: 1 },
      coins: ['d2'],
      carrying: ['2'],
    }),
    [9, 40, 120, 742, 4400, 13706],
  ],
])('perft: %s', (_name, position, counts) => {
  expect(counts.map((_, i) => enginePerft(position, i + 1))).toEqual(counts);
  expect(counts.map((_, i) => plainPerft(makePosition(position), i + 1))).toEqual(counts);
});
