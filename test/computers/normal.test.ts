import { expect, test } from 'vitest';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { resultOf } from '../../src/engine/result.ts';
import { actorOf, legalActions } from '../../src/engine/turn.ts';
import { positionOf } from '../engine/drawing.ts';
import { normalPlayer, playGame, randomPlayer } from '../engine/games.ts';

/** Every action that it chooses here, over several seeds. */
function choices(drawing, fields = {}) {
  const position = positionOf(drawing, fields);
  const chosen = Array.from({ length: 20 }, (_, seed) =>
    makeAction(normalPlayer(position, seededRandom(seed))),
  );
  return [...new Set(chosen)].sort();
}

test('a view shows only the drawn strip of the pile', () => {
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
  expect(choices(board('. . . . .'))).toEqual(['1:n', '1:nw']);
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

test('it pushes a hole under an opponent, and not under a partner', () => {
  const board = `2* . . . .
                 .  . . . .
                 .  . . . .
                 1  . 3 4 W`;
  const pushing = { pile: ['o....'], rolled: 1, pushes: 1 };
  expect(choices(board, pushing)).toEqual(['push:o....']);
  expect(choices(board, { ...pushing, mode: 'coop' })).toEqual(['push:....o']);
});

const results = (games, rules, player) =>
  Array.from({ length: games }, (_, seed) => resultOf(playGame(rules, seed, player).at(-1).position));

test('it wins most standard co-op games, but not all', () => {
  const won = results(40, { mode: 'coop' }, normalPlayer).filter(({ reason }) => reason === 'coins');
  expect(won.length).toBeGreaterThan(24);
  expect(won.length).toBeLessThan(38);
});

test('it beats three random players', () => {
  const player = (position, random) =>
    (actorOf(position) === 3 && legalActions(position)[0].type !== 'roll' ? normalPlayer : randomPlayer)(
      position,
      random,
    );
  expect(results(15, {}, player).filter(({ winners }) => winners.includes(3)).length).toBeGreaterThan(12);
});
