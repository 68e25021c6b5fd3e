import { expect, test } from 'vitest';
import { choose } from '../../src/computers/levels.ts';
import { chooseInStyle, isStyle } from '../../src/computers/styles.ts';
import { makePosition, parsePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { nextStage, openStages, totalStars } from '../../src/practice/ladder/ladder.ts';
import { STAGE_NAMES, STAGES } from '../../src/practice/ladder/stages.ts';
import { starsOf } from '../../src/practice/ladder/stars.ts';
import { positionOf } from '../engine/drawing.ts';
import { playStage, traitsOf } from './simulation.ts';

test.each(STAGE_NAMES)('every deal of %s is a position that the referee accepts', (stage) => {
  for (let seed = 0; seed < 100; seed++)
    expect(parsePosition(makePosition(STAGES[stage].deal(seededRandom(seed))))).toMatchObject({ ok: true });
});

test('one stage can be passed over, but not two', () => {
  const [first, second, third, fourth] = STAGE_NAMES;
  expect(openStages({})).toEqual([first, second]);
  expect(openStages({ [second]: 1 })).toEqual([first, second, third, fourth]);
  expect(nextStage({ [second]: 1 })).toBe(third);
  expect(nextStage({ [first]: 7, master: 1 })).toBe(second);
  expect(totalStars({ [first]: 7, [second]: 5 })).toBe(5);
});

const won = positionOf('. . . . .\n. . . . .\n. . . . .\n1 2 3 4 W', {
  seats: 2,
  round: 10,
  banked: { 1: 2 },
});
const theft = (pawn, victim) => ({ type: 'stole', pawn, victim });

test.each([
  ['by-round', 10, [], true],
  ['by-round', 9, [], false],
  ['unharmed', 0, [{ type: 'eaten', pawn: 1 }], true],
  ['unharmed', 0, [{ type: 'fell', pawn: 2 }], false],
  ['keeps-coins', 0, [theft(0, 1)], true],
  ['keeps-coins', 0, [theft(1, 2)], false],
  ['keeps-coins', 0, [{ type: 'eaten', pawn: 0, lostCoin: true }], false],
  ['thefts', 1, [theft(2, 1)], true],
  ['thefts', 1, [theft(1, 2)], false],
])('the star for %s %i, after %j: %s', (type, count, events, isWon) => {
  expect(starsOf([{ type, count }], won, events)).toBe(isWon ? 3 : 1);
});

test('a lost game wins no star', () => {
  const lost = { ...won, banked: [0, 2, 0, 0, 0] };
  expect(starsOf([{ type: 'unharmed', count: 0 }], lost, [])).toBe(0);
});

test('even the easy computer nearly always wins the first stage', async () => {
  const move = (player, view, random) => (isStyle(player) ? chooseInStyle : choose)(player, view, random);
  let wins = 0;
  for (let seed = 0; seed < 100; seed++)
    wins += Number((await playStage('first-coin', 'easy', seed, move)) > 0);
  expect(wins).toBeGreaterThanOrEqual(90);
});

test('each rival has its trait', () => {
  const [normal, thief, collector, hasty, careful] = ['normal', 'thief', 'collector', 'hasty', 'careful'].map(
    (style) => traitsOf(style, 300),
  );
  expect(thief.thefts).toBeGreaterThan(1.2 * normal.thefts);
  expect(collector.sunstones).toBeGreaterThan(1.3 * normal.sunstones);
  expect(hasty.mishaps).toBeGreaterThan(1.3 * normal.mishaps);
  expect(careful.mishaps).toBeLessThan(normal.mishaps);
});
