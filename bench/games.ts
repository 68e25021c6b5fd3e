import type { Action } from '../src/engine/action.ts';
import { playLegal } from '../src/engine/play.ts';
import type { Position, Seat } from '../src/engine/position.ts';
import { pick, type Random, seededRandom } from '../src/engine/random.ts';
import { resultOf } from '../src/engine/result.ts';
import { newGame, type OwnRules } from '../src/engine/setup.ts';
import { actorOf, phaseOf } from '../src/engine/turn.ts';

export const SPRINT = { goal: 1, length: 'short' } as const;

/** The target for any decision of a computer player, in processor time. */
export const LONGEST_DECISION_MS = 1000;

/** The deal and the die have their own random source, so they stay the same when the players swap seats. */
export function playGame(
  rules: Partial<OwnRules>,
  seed: number,
  act: (position: Position, seat: Seat, random: Random) => Action,
) {
  const [dealRandom, playerRandom] = [seededRandom(seed), seededRandom(-seed)];
  let position = newGame(rules, dealRandom);
  for (let seat = actorOf(position); seat !== null; seat = actorOf(position)) {
    const rolling = phaseOf(position) === 'roll';
    const action: Action = rolling
      ? { type: 'roll', value: pick(position.rules.die, dealRandom) }
      : act(position, seat, playerRandom);
    position = playLegal(position, action).position;
  }
  return position;
}

/** Shared wins are split, and a free-for-all that nobody wins is shared by all. */
export function scoreOf(end: Position, seat: number): number {
  const winners: readonly number[] = resultOf(end)?.winners ?? [];
  if (end.rules.mode === 'coop') return winners.length > 0 ? 1 : 0;
  if (winners.length === 0) return 1 / end.rules.seats;
  return winners.includes(seat) ? 1 / winners.length : 0;
}
