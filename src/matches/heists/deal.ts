import { type Cell, COLUMNS, cellAt } from '../../engine/cell.ts';
import {
  type Board,
  type ByPawn,
  COLOURED_PAWNS,
  hindmostOf,
  isOpenHole,
  type Pawn,
  pawnsOnBoard,
  tileAt,
  WIZARD,
} from '../../engine/position.ts';
import { pick, type Random, shuffled } from '../../engine/random.ts';
import { draftOf } from '../../engine/resolve/draft.ts';
import { threatAt } from '../../engine/resolve/frogs.ts';
import { newGame } from '../../engine/setup.ts';
import { FLOOR, HOLE, SUNSTONE } from '../../engine/strip.ts';
import { type Heist, MOST_BALLOTS, mostBallotsOf } from './heist.ts';
import type { Scenario, Start } from './scenarios.ts';

export const HEIST_RULES = { mode: 'coop', length: 'short', die: 'gentle', strips: 'all' } as const;

const PILE_SIZES = [6, 7, 8, 9, 10];
const SUN_CARDS = [0, 0, 1, 2, 3];
const RESCUER_ROWS = [1, 5] as const;
/** In round 1 pawns may only go forward. */
const FIRST_ROUND = 2;

const byPawn = <T>(of: (pawn: Pawn) => T): ByPawn<T> => [of(0), of(1), of(2), of(3), of(WIZARD)];

function cellsIn([lowest, highest]: Start['rows']): Cell[] {
  return Array.from({ length: (highest - lowest + 1) * COLUMNS }, (_, i) => cellAt(0, lowest) + i);
}

function isSafe(board: Board, cell: Cell): boolean {
  const isFirm = [FLOOR, SUNSTONE, HOLE].includes(tileAt(board, cell)) && !isOpenHole(board, cell);
  return isFirm && threatAt(board, cell, WIZARD) === null;
}

function rollsToEmpty(pileSize: number, die: readonly number[], random: Random): number[] {
  const rolls = [];
  for (let pushed = 0; pushed < pileSize; pushed += rolls.at(-1) ?? 0) rolls.push(pick(die, random));
  return rolls;
}

/** A heist that nobody has tried yet, or null if this deal has no room for the pawns or could last too long. */
export function dealHeist(scenario: Scenario, random: Random): Heist | null {
  const game = newGame(HEIST_RULES, random);
  const order: Pawn[] = shuffled(COLOURED_PAWNS, random);
  const starts = byPawn((pawn) => (pawn === WIZARD ? scenario.wizard : scenario.pawns[order.indexOf(pawn)]));

  // Of the ten coins, those that are banked, carried or dropped have left the top rows.
  const gone = starts.filter((start) => !start || start.hasCoin).length + (scenario.droppedCoin ? 1 : 0);
  const dropped = scenario.droppedCoin ? [pick(cellsIn(scenario.droppedCoin), random)] : [];
  const coins = [...shuffled(game.coins, random).slice(gone), ...dropped].sort((a, b) => a - b);

  const board = { ...game, coins };
  const taken: Cell[] = [];
  const pawns = byPawn((pawn) => {
    const rows = starts[pawn]?.rows ?? (pawn === WIZARD ? RESCUER_ROWS : null);
    const free = rows ? cellsIn(rows).filter((cell) => !taken.includes(cell) && isSafe(board, cell)) : [];
    if (free.length === 0) return null;
    const cell = pick(free, random);
    taken.push(cell);
    return cell;
  });
  if (taken.length <= scenario.pawns.length) return null;

  const cardsOf = (pawn: Pawn) => (starts[pawn] ? pick(SUN_CARDS, random) : 0);
  const position = draftOf({
    ...board,
    pawns,
    pile: game.pile.slice(0, pick(PILE_SIZES, random)),
    carrying: byPawn((pawn) => starts[pawn]?.hasCoin ?? false),
    banked: byPawn((pawn) => (starts[pawn] ? 0 : 1)),
    cards: [cardsOf(0), cardsOf(1), cardsOf(2), cardsOf(3)],
    round: FIRST_ROUND,
    alarm: true,
    hindmost: hindmostOf(pawns),
    toMove: pawnsOnBoard(pawns),
  });
  const heist = { position, rolls: rollsToEmpty(position.pile.length, game.rules.die, random) };
  return mostBallotsOf(heist) <= MOST_BALLOTS ? heist : null;
}

/** The same board and as many rounds, with the pile and the rolls in another order. The last roll still empties the pile. */
export const varied = ({ position, rolls }: Heist, random: Random): Heist => ({
  position: draftOf({ ...position, pile: shuffled(position.pile, random) }),
  rolls: [...shuffled(rolls.slice(0, -1), random), ...rolls.slice(-1)],
});
