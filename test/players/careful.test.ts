import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { parsePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { isOver, resultOf } from '../../src/engine/result.ts';
import { actorOf, legalActions } from '../../src/engine/turn.ts';
import { viewOf } from '../../src/players/view.ts';
import { crowdedPositions } from '../engine/crowded.ts';
import { positionOf } from '../engine/drawing.ts';
import { carefulPlayer, playGame, randomPlayer } from '../engine/games.ts';

/** All that it chooses here, over several seeds. */
function choices(drawing, fields = {}) {
  const position = positionOf(drawing, fields);
  const chosen = Array.from({ length: 20 }, (_, seed) =>
    makeAction(carefulPlayer(position, seededRandom(seed))),
  );
  return [...new Set(chosen)].sort();
}

test('a view holds no strip of the pile but the drawn one', () => {
  const board = `. . . . .
                 . . . . .
                 . . . . .
                 1 2 3 4 W`;
  const pile = ['s....', 'ss...', 'sss..'];
  const waiting = viewOf(positionOf(board, { pile }));
  expect(waiting).toMatchObject({ stripsLeft: 3, drawn: null });
  expect(JSON.stringify(waiting)).not.toContain('s..');
  const pushing = viewOf(positionOf(board, { pile, rolled: 2, pushes: 2 }));
  expect(pushing.drawn.face).toBe('s....');
  expect(JSON.stringify(pushing)).not.toContain('ss.');
});

test('it heads for a coin, but not to a tongue or under a coming hole', () => {
  const board = (third) => `. $ . . .
                            . . . . .
                            ${third}
                            . . . < .
                            . 1 . . .
                            . 2 3 4 W`;
  expect(choices(board('. . . . .'))).toEqual(['1:n']);
  expect(choices(board('. o . . .'))).toEqual(['1:nw']);
});

test('it steals', () => {
  const board = `. $  . . .
                 . .  . . .
                 1 2* . . .
                 . .  . . .
                 . .  3 4 W`;
  expect(choices(board)).toEqual(['1:e']);
});

test('it moves the wizard first to jump over him', () => {
  const board = `1* 2 3 4 .
                 .  . . . .
                 .  . W . .
                 .  . . . .
                 .  . . . .`;
  expect(choices(board)).toEqual(['W:nw']);
});

test('it pushes a hole under a rival, and not under a partner', () => {
  const board = `2* . . . .
                 .  . . . .
                 .  . . . .
                 1  . 3 4 W`;
  const pushing = { pile: ['o....'], rolled: 1, pushes: 1 };
  expect(choices(board, pushing)).toEqual(['push:o....']);
  expect(choices(board, { ...pushing, mode: 'coop' })).toEqual(['push:....o']);
});

test('in any position it acts legally, and banks when it can', () => {
  const plays = ({ text, seed }) => {
    const position = parsePosition(text).value;
    fc.pre(!isOver(position));
    const action = carefulPlayer(position, seededRandom(seed));
    const banks = (move) => playLegal(position, move).events.some(({ type }) => type === 'banked');
    expect(legalActions(position)).toContainEqual(action);
    expect(banks(action)).toBe(legalActions(position).some(banks));
  };
  fc.assert(fc.property(crowdedPositions, plays), { seed: 1, numRuns: 1500, unbiased: true });
});

const results = (rules, player) =>
  Array.from({ length: 200 }, (_, seed) => resultOf(playGame(rules, seed, player).at(-1).position));

test.each([
  ['coop', 170],
  ['ffa', 160],
])('most standard %s games end by coins', (mode, fewest) => {
  const byCoins = results({ mode }, carefulPlayer).filter(({ reason }) => reason === 'coins');
  expect(byCoins.length).toBeGreaterThan(fewest);
});

test('it beats three random players', () => {
  const player = (position, random) =>
    (actorOf(position) === 3 && legalActions(position)[0].type !== 'roll' ? carefulPlayer : randomPlayer)(
      position,
      random,
    );
  expect(results({}, player).filter(({ winners }) => winners.includes(3)).length).toBeGreaterThan(180);
});
