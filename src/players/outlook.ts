import { type Cell, columnOf, rowOf } from '../engine/cell.ts';
import {
  type Board,
  COLOURED_PAWNS,
  cardsOf,
  ownerOf,
  type Pawn,
  type Seat,
  topRowOf,
  WARD_COST,
  WIZARD,
} from '../engine/position.ts';
import { chanceOfPushes, holeChance, tongueChance } from './traps.ts';

// Every worth here is counted in moves saved.
const BANKED_COIN = 1000;
const COIN_IN_HAND = 1;
const SUN_CARD = 0.5;
const USEFUL_CARDS = 2 * WARD_COST;
/** A step sideways often comes free with a step forward, but not always. */
const SIDESTEP = 0.1;
/** What a fall costs at the least: it also drags the wizard about, and two at once go to start. */
const FALL = 2;
const RIVAL = -0.25;
const PUSHES_FORESEEN = 2;

/** Moves from `cell` to the handiest loose coin, and home with it. */
function fetchingMoves(board: Board, cell: Cell): number {
  const row = rowOf(cell);
  const column = columnOf(cell);
  let fewest = 2 * topRowOf(board) + 1;
  for (const coin of board.coins) {
    const across = Math.abs(columnOf(coin) - column);
    const moves = Math.max(Math.abs(rowOf(coin) - row), across) + across * SIDESTEP + rowOf(coin);
    if (moves < fewest) fewest = moves;
  }
  return fewest + COIN_IN_HAND;
}

/** The moves that the coming pushes can be expected to cost a pawn that is `movesLeft` from banking. */
function trapCost(board: Board, pawn: Pawn, cell: Cell, movesLeft: number): number {
  if (!board.alarm && rowOf(cell) < 3) return 0;
  const carrying = board.carrying[pawn];
  let cost = 0;
  let unharmed = 1;
  for (let pushes = 1; pushes <= PUSHES_FORESEEN && unharmed > 0; pushes++) {
    const hole = holeChance(board, cell, pushes);
    const tongue = (1 - hole) * tongueChance(board, cell, pushes);
    if (hole + tongue === 0) continue;
    const restart = Math.max(fetchingMoves(board, pawn) - movesLeft, carrying ? 2 * rowOf(cell) : 1);
    const rescue = fetchingMoves(board, board.pawns[WIZARD] ?? 0) - movesLeft;
    const fall = pawn === WIZARD ? (carrying ? FALL : 1) : Math.max(FALL, (restart + rescue) / 2);
    const strike = cardsOf(board, pawn) >= WARD_COST ? WARD_COST * SUN_CARD : restart;
    cost += unharmed * chanceOfPushes(board, pushes) * (hole * fall + tongue * strike);
    unharmed *= 1 - hole - tongue;
  }
  return cost;
}

/** How well one pawn is doing; more is better. */
export function prospectOf(board: Board, pawn: Pawn): number {
  const cell = board.pawns[pawn];
  const banked = board.banked[pawn] * BANKED_COIN;
  if (cell === null) return banked;
  // A wizard with no coin to fetch heads for the coins all the same: a pawn that falls takes his cell.
  const movesLeft = board.carrying[pawn] ? rowOf(cell) : fetchingMoves(board, cell);
  const cards = Math.min(cardsOf(board, pawn), USEFUL_CARDS) * SUN_CARD;
  return banked + cards - movesLeft - trapCost(board, pawn, cell, movesLeft);
}

/** How well a seat is doing: the whole team in co-op, else its own pawns against the rest. */
export function outlookOf(board: Board, seat: Seat): number {
  const together = board.rules.mode === 'coop';
  let outlook = together ? prospectOf(board, WIZARD) : 0;
  for (const pawn of COLOURED_PAWNS) {
    outlook += prospectOf(board, pawn) * (together || ownerOf(board.rules, pawn) === seat ? 1 : RIVAL);
  }
  return outlook;
}
