import { laidPush } from '../../computers/laid-push.ts';
import { chooseGreedily, progressOf } from '../../computers/lookahead/greedy.ts';
import { chooseNormal } from '../../computers/normal.ts';
import { viewOf } from '../../computers/view.ts';
import type { Action } from '../../engine/action.ts';
import { playLegal } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import { pick, type Random } from '../../engine/random.ts';
import { resultOf } from '../../engine/result.ts';
import { legalActions, phaseOf } from '../../engine/turn.ts';
import type { Heist } from './heist.ts';

/** None of them sees the rolls, or more of the pile than the strip that is drawn. */
const PLAYERS = {
  /** Heads for a coin and for home, and avoids the traps that the next two pushes would bring. */
  careful: (position, random) => chooseNormal(viewOf(position), random),
  /** The same, but it does not think of pushes. */
  hasty: (position, random) => chooseGreedily(viewOf(position), progressOf, random),
  /** Of ten choices six are careful, three hasty and one random. How seldom it wins is how hard a heist is. */
  fallible(position, random) {
    const mood = random(10);
    if (mood === 0) return pick(legalActions(position), random);
    return mood <= 3
      ? chooseGreedily(viewOf(position), progressOf, random)
      : chooseNormal(viewOf(position), random);
  },
  /** Random, but for one careful choice in four. It wins far more often than random play does. */
  distracted: (position, random) =>
    random(4) === 0 ? chooseNormal(viewOf(position), random) : pick(legalActions(position), random),
  random: (position, random) => pick(legalActions(position), random),
} satisfies Record<string, (position: Position, random: Random) => Action>;

export type Style = keyof typeof PLAYERS;

/** Plays a heist once, with the strips laid as in a run. `decisions` counts what the bot plays too, so it is never less than a crowd's ballots. */
export function playHeist(heist: Heist, style: Style, random: Random) {
  let { position } = heist;
  let rolled = 0;
  let decisions = 0;
  for (let phase = phaseOf(position); phase !== 'over'; phase = phaseOf(position)) {
    if (phase !== 'roll') decisions++;
    // The last roll empties the pile, and no push banks a coin.
    else if (rolled === heist.rolls.length - 1) {
      decisions += position.pile.length;
      break;
    }
    const action: Action =
      phase === 'roll'
        ? { type: 'roll', value: heist.rolls[rolled++] ?? Number.NaN }
        : (laidPush(position) ?? PLAYERS[style](position, random));
    position = playLegal(position, action).position;
  }
  return { isWon: resultOf(position)?.reason === 'coins', decisions, last: position };
}

export function countWins(heist: Heist, style: Style, games: number, random: Random): number {
  let wins = 0;
  for (let game = 0; game < games; game++) if (playHeist(heist, style, random).isWon) wins++;
  return wins;
}
