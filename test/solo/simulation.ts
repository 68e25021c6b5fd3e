import { chooseNormal } from '../../src/computers/normal.ts';
import { chooseInStyle } from '../../src/computers/styles.ts';
import { viewOf } from '../../src/computers/view.ts';
import { playLegal } from '../../src/engine/play.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { actorOf, legalActions, phaseOf } from '../../src/engine/turn.ts';
import { computerOf } from '../../src/matches/play/computer-moves.ts';
import { stageMatch } from '../../src/practice/ladder/new-games.ts';
import { stageNamed } from '../../src/practice/ladder/stages.ts';
import { starsOf } from '../../src/practice/ladder/stars.ts';
import { playGame } from '../engine/games.ts';

/** The stars that a computer wins in the person's place. */
export async function playStage(stage, player, seed, move) {
  const random = seededRandom(seed);
  const { game, options } = stageMatch({ userId: '1', name: '' }, stage, {
    now: 0,
    random,
    computerDelayMs: 0,
  });
  async function actionAt(position) {
    if (phaseOf(position) === 'roll') return { type: 'roll', value: pick(position.rules.die, random) };
    const [only, another] = legalActions(position);
    const seat = game.seats[actorOf(position)];
    return another
      ? move(seat.userId ? player : computerOf(options, seat), viewOf(position, options.strips), random)
      : only;
  }
  const events = [];
  let { position } = game;
  while (actorOf(position) !== null) {
    const played = playLegal(position, await actionAt(position));
    events.push(...played.events);
    position = played.position;
  }
  return starsOf(stageNamed(stage).challenges, position, events);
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
