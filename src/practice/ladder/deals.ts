import { type Cell, cellAt } from '../../engine/cell.ts';
import {
  type ByPawn,
  hindmostOf,
  PAWNS,
  type Position,
  pawnsOnBoard,
  tileAt,
} from '../../engine/position.ts';
import { pick, type Random, shuffled } from '../../engine/random.ts';
import { threatAt } from '../../engine/resolve/frogs.ts';
import { type HouseRules, newGame, stripSetOf } from '../../engine/setup.ts';
import { FLOOR, orientations } from '../../engine/strip.ts';

export type Deal = (random: Random) => Position;

export const usual =
  (rules: Partial<HouseRules>): Deal =>
  (random) =>
    newGame(rules, random);

/** A dungeon whose floor is laid from the strips and faces that have the most of these tiles. */
export const richIn =
  (tiles: RegExp, rules: Partial<HouseRules>): Deal =>
  (random) => {
    const game = newGame(rules, random);
    const countIn = (face: string) => face.match(tiles)?.length ?? 0;
    const richest = shuffled(stripSetOf({ strips: 'patterned' }), random)
      .map(
        (strip) =>
          shuffled(orientations(strip), random).sort((a, b) => countIn(b.face) - countIn(a.face))[0] ?? strip,
      )
      .sort((a, b) => countIn(b.face) - countIn(a.face));
    // From the richer half, so that the floor differs from game to game.
    const floor = shuffled(richest.slice(0, richest.length / 2), random).slice(0, game.floor.length);
    return { ...game, floor };
  };

interface Rescue {
  /** The row of each pawn; null for a coloured pawn that is already home. */
  readonly rows: ByPawn<number | null>;
  readonly carrying: ByPawn<boolean>;
  readonly hasWizardBanked: boolean;
  readonly strips: number;
}

/** The end of a co-op game, with the floor already sliding. */
export const rescue =
  ({ rows, carrying, hasWizardBanked, strips }: Rescue): Deal =>
  (random) => {
    for (;;) {
      const game = newGame({ mode: 'coop', length: 'short' }, random);
      const pawns = rows.map((row) =>
        row === null ? null : cellAt(pick([0, 1, 2, 3, 4], random), row),
      ) as unknown as ByPawn<Cell | null>;
      const banked = PAWNS.map((pawn) =>
        Number(pawn === 4 ? hasWizardBanked : rows[pawn] === null),
      ) as unknown as ByPawn<number>;
      const position = {
        ...game,
        pawns,
        carrying,
        banked,
        coins: game.coins.slice(banked.filter(Boolean).length + carrying.filter(Boolean).length),
        pile: game.pile.slice(0, strips),
        // In round 1 a pawn may only move up.
        round: 2,
        alarm: true,
        hindmost: hindmostOf(pawns),
        toMove: pawnsOnBoard(pawns),
      };
      const isSafe = (cell: Cell | null, pawn: number) =>
        cell === null ||
        (pawns.indexOf(cell) === pawn &&
          tileAt(position, cell) === FLOOR &&
          threatAt(position, cell, null) === null);
      if (pawns.every(isSafe)) return position;
    }
  };
