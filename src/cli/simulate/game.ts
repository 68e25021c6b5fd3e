import { createHash } from 'node:crypto';
import { choose } from '../../computers/levels.ts';
import { type PlayerView, viewOf } from '../../computers/view.ts';
import type { Action } from '../../engine/action.ts';
import type { Result } from '../../engine/events.ts';
import { playLegal } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import { pick, type Random, seededRandom } from '../../engine/random.ts';
import { resultOf } from '../../engine/result.ts';
import { newGame } from '../../engine/setup.ts';
import { actorOf, legalActions, phaseOf } from '../../engine/turn.ts';
import { countHarm, type HarmByStrip, harmOfDeal } from './harm.ts';
import { type BuiltIn, type Plan, playerIndexAt } from './plan.ts';

export interface Turn {
  /** From 0. */
  readonly game: number;
  readonly position: Position;
  /** What the player may know of `position`. */
  readonly view: PlayerView;
  readonly seed: number;
}

export type Player = (turn: Turn) => Action | Promise<Action>;

export interface GameRecord extends Result {
  readonly rounds: number;
  readonly actions: number;
  /** Of coloured pawns. */
  readonly falls: number;
  readonly eaten: number;
  readonly thefts: number;
}

export const builtInPlayer =
  (name: BuiltIn): Player =>
  ({ position, view, seed }) => {
    const random = seededRandom(seed);
    return name === 'random' ? pick(legalActions(position), random) : choose(name, view, random);
  };

/**
 * Each game and purpose gets its own hashed seed, so that games are independent and the players' seeds reveal
 * nothing about the pile or the die. Changing the hashed text would change the games that a `--seed` gives.
 */
const randomFor = (purpose: 'table' | 'players', { seed }: Plan, game: number): Random =>
  seededRandom(createHash('sha256').update(`${purpose} ${seed} ${game}`).digest().readUIntBE(0, 6));

/** `players` are in the order of the line-up. `onHarm` is told what each strip did in the game. */
export async function playGame(
  plan: Plan,
  game: number,
  players: readonly Player[],
  onHarm: (harm: HarmByStrip) => void = () => {},
): Promise<GameRecord> {
  const dealRandom = randomFor('table', plan, game);
  const seeds = randomFor('players', plan, game);
  let position = newGame(plan.rules, dealRandom);
  const harm = harmOfDeal(position);
  let thefts = 0;
  for (let actions = 0; ; actions++) {
    const result = resultOf(position);
    if (result) {
      onHarm(harm);
      const total = (kind: 'falls' | 'eaten') =>
        [...harm.values()].reduce((sum, strip) => sum + strip[kind], 0);
      return {
        ...result,
        rounds: position.round,
        actions,
        falls: total('falls'),
        eaten: total('eaten'),
        thefts,
      };
    }
    const player = players[playerIndexAt(plan, game, actorOf(position) ?? 0)] as Player;
    const action: Action =
      phaseOf(position) === 'roll'
        ? { type: 'roll', value: pick(position.rules.die, dealRandom) }
        : await player({ game, position, view: viewOf(position, plan.rules.strips), seed: seeds(2 ** 31) });
    const { position: next, events } = playLegal(position, action);
    position = next;
    countHarm(harm, events, position);
    thefts += events.filter(({ type }) => type === 'stole').length;
  }
}
