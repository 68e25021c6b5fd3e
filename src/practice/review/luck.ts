import { winChances } from '../../computers/chances/win-chances.ts';
import { chooseNormal } from '../../computers/normal.ts';
import { guessPosition } from '../../computers/search/guesses.ts';
import { viewOf } from '../../computers/view.ts';
import { playLegal } from '../../engine/play.ts';
import type { Position, Seat } from '../../engine/position.ts';
import { type Random, seededRandom } from '../../engine/random.ts';
import type { Strips } from '../../engine/setup.ts';
import { phaseOf } from '../../engine/turn.ts';

export interface Rolls {
  /** Each roll of a game, with the position before it. */
  readonly rolls: readonly { readonly before: Position; readonly value: number }[];
  readonly seat: Seat;
  readonly strips: Strips;
}

/** The normal level lays the strips, so that nobody's choice is taken for luck. */
function chanceAfterRoll(before: Position, value: number, seat: Seat, random: Random): number {
  let { position } = playLegal(before, { type: 'roll', value });
  while (phaseOf(position) === 'push')
    position = playLegal(position, chooseNormal(viewOf(position), random)).position;
  return winChances(viewOf(position))[seat] ?? 0;
}

/** How much the rolls and the drawn strips added to a seat's chance, beyond what could be expected of them. */
export function luckOf({ rolls, seat, strips }: Rolls): number {
  const random = seededRandom(1);
  let luck = 0;
  for (const { before, value } of rolls) {
    const { die } = before.rules;
    luck += chanceAfterRoll(before, value, seat, random);
    for (const face of die)
      luck -= chanceAfterRoll(guessPosition(viewOf(before, strips), random), face, seat, random) / die.length;
  }
  return luck;
}
