import { expect, test } from 'vitest';
import { sceneSeats } from '../../src/bot/messages/game/board-picture.ts';
import { rivalName } from '../../src/bot/messages/names.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { RATED_COMPUTERS, ratedComputerFor } from '../../src/computers/rated.ts';
import { chooseInStyle, isStyle } from '../../src/computers/styles.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { play } from '../../src/engine/play.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { resultOf } from '../../src/engine/result.ts';
import { newGame } from '../../src/engine/setup.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { DEFAULT_OPTIONS, withFormat } from '../../src/matches/options.ts';
import { beginInOrder } from '../../src/matches/play/begin.ts';
import { computerOf } from '../../src/matches/play/computer-moves.ts';
import { ratedSeat } from '../../src/matches/play/computer-seats.ts';
import { newLobby } from '../../src/matches/play/lobby.ts';
import { newSkill, pointsOf } from '../../src/records/rating.ts';
import { positionOf } from '../engine/drawing.ts';

const styles = RATED_COMPUTERS.map(({ player }) => player).filter(isStyle);
const options = { ...withFormat(DEFAULT_OPTIONS, 'sprint'), seats: 2 };

test('the ratings rise from easy to master by at most 150 points a step', () => {
  expect([RATED_COMPUTERS[0].player, RATED_COMPUTERS.at(-1).player]).toEqual(['easy', 'master']);
  const steps = RATED_COMPUTERS.slice(1).map(({ rating }, i) => rating - RATED_COMPUTERS[i].rating);
  expect(steps.filter((step) => step <= 0 || step > 150)).toEqual([]);
});

test('a newcomer meets normal, and anybody else the nearest computer', () => {
  const newcomer = pointsOf(newSkill());
  expect(ratedComputerFor(newcomer)).toMatchObject({ player: 'normal', rating: newcomer });
  for (const computer of RATED_COMPUTERS)
    for (const off of [-1, 1]) expect(ratedComputerFor(computer.rating + off)).toBe(computer);
  const [weakest, next] = RATED_COMPUTERS;
  expect(ratedComputerFor((weakest.rating + next.rating) / 2)).toBe(weakest);
  expect(ratedComputerFor(-500)).toBe(weakest);
  expect(ratedComputerFor(9000)).toBe(RATED_COMPUTERS.at(-1));
});

test.each(['en', 'hu'])('each has a name of its own in %s', (language) => {
  const names = RATED_COMPUTERS.map(({ rival }) => rivalName(wordsFor(language), rival));
  expect(new Set(names).size).toBe(RATED_COMPUTERS.length);
});

test.each(RATED_COMPUTERS)("$rival's seat is played at its step, and shown as a computer's", (computer) => {
  const context = { now: 0, random: seededRandom(1), computerDelayMs: 0 };
  const lobby = newLobby({ serverId: '1' }, { userId: '3', name: 'Fox' }, options, context);
  const seats = [{ colour: 'red', userId: '3', orderRolls: [] }, ratedSeat(computer, 'blue')];
  const match = beginInOrder(lobby, () => seats, context);
  expect(computerOf(match.options, match.game.seats[1])).toBe(computer.player);
  expect(sceneSeats(wordsFor('en'), match)[1]).toMatchObject({ rival: computer.rival, computer: true });
});

test('a rival keeps its own style on the solo ladder', () => {
  expect(computerOf(options, { colour: 'blue', userId: null, orderRolls: [], rival: 'magpie' })).toBe(
    'thief',
  );
});

test.each(styles)('%s banks a coin when it can', (style) => {
  const board = `$  $ $ $ $
                 .  . . . .
                 .  . 2 3 4
                 1* . . . .
                 .  . . . W`;
  const view = viewOf(positionOf(board, { pile: Array(30).fill('.....'), seats: 2, goal: 1, toMove: ['1'] }));
  for (let seed = 0; seed < 20; seed++)
    expect(makeAction(chooseInStyle(style, view, seededRandom(seed)))).toMatch(/^1:se?$/);
});

test.each(styles.slice(2))('%s plays legally, and wins most sprints against the weakest style', (style) => {
  let wins = 0;
  for (let game = 0; game < 12; game++) {
    const random = seededRandom(game);
    let position = newGame({ seats: 2, goal: 1, length: 'short' }, random);
    while (!resultOf(position)) {
      const player = actorOf(position) === game % 2 ? style : styles[0];
      const played = play(position, chooseInStyle(player, viewOf(position), random));
      expect(played.ok).toBe(true);
      position = played.position;
    }
    wins += Number(resultOf(position).winners.includes(game % 2));
  }
  expect(wins).toBeGreaterThan(6);
});
