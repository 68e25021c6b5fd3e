import { chooseNormal } from '../../src/computers/normal.ts';
import { chooseInStyle } from '../../src/computers/styles.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { playOn, replayOf } from '../../src/practice/ladder/game.ts';
import { stageGame } from '../../src/practice/ladder/new-games.ts';
import { starsOfGame } from '../../src/practice/ladder/results.ts';
import { playGame } from '../engine/games.ts';

/** The stars that a computer wins in the person's place. */
export async function playStage(stage, player, seed, move) {
  const random = seededRandom(seed);
  const { first, seats: dealt, ...details } = stageGame({ userId: '1', name: '' }, stage, random);
  const seats = dealt.map((seat) => ({ computer: player, ...seat }));
  const { actions } = await playOn(
    first,
    { ...details, seats },
    (who, view) => move(who, view, random),
    random,
  );
  const game = { ...details, seats, actions, position: makePosition(first) };
  return starsOfGame(game, replayOf(game));
}

/** What a style does in a game on average, from the second seat of sprint duels with the normal level. */
export function traitsOf(style, games) {
  const player = (position, random) =>
    actorOf(position) === 1 && style !== 'normal'
      ? chooseInStyle(style, viewOf(position), random)
      : chooseNormal(viewOf(position), random);
  const steps = Array.from({ length: games }, (_, seed) =>
    playGame({ seats: 2, goal: 1, length: 'short' }, seed, player),
  ).flat();
  const events = steps.flatMap(({ events }) => events).filter(({ pawn }) => pawn === 1 || pawn === 3);
  const mean = (...types) => events.filter(({ type }) => types.includes(type)).length / games;
  return {
    thefts: mean('stole'),
    sunstones: mean('sunstone'),
    mishaps: mean('eaten', 'fell'),
    coins: mean('banked'),
  };
}
