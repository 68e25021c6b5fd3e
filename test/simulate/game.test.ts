import { expect, test } from 'vitest';
import { builtInPlayer, playGame } from '../../src/cli/simulate/game.ts';
import { STANDARD_RULES, STRIP_SET_NAMES } from '../../src/engine/setup.ts';

test.each(STRIP_SET_NAMES)('players are told that the game has %s strips', async (strips) => {
  const told = new Set();
  const player = (turn) => {
    told.add(turn.view.strips);
    return builtInPlayer('normal')(turn);
  };
  const rules = { ...STANDARD_RULES, seats: 2, strips };
  await playGame({ lineUp: ['normal', 'normal'], rules, games: 1, seed: 1, rotate: false }, 0, [
    player,
    player,
  ]);
  expect([...told]).toEqual([strips]);
});
