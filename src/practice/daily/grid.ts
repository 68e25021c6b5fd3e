import { setImmediate } from 'node:timers/promises';
import type { Action } from '../../engine/action.ts';
import type { Position } from '../../engine/position.ts';
import { isOver } from '../../engine/result.ts';
import type { Grade } from './attempt.ts';
import { winningLine } from './generator/solver.ts';
import { isHome, playThrough } from './playthrough.ts';
import { type Puzzle, roundsUsed } from './puzzle.ts';

/** A try with a row for each round, and for each tap the best grade that was still to be had after it. It names no move. */
export type Grid = readonly (readonly Grade[])[];

function canGetHome(puzzle: Puzzle, position: Position, rounds: number): boolean {
  const spent = roundsUsed(puzzle, position) - 1;
  if (spent >= rounds) return false;
  if (isOver(position)) return isHome(position);
  const rest = { start: position, rolls: puzzle.rolls.slice(spent) };
  return winningLine(rest, rounds - spent, { actions: 0 }) !== null;
}

/** How many of the first positions can get home in time. It starts at the end, where a search is shortest. */
async function countWinning(puzzle: Puzzle, positions: readonly Position[], rounds: number): Promise<number> {
  for (const [index, position] of [...positions.entries()].reverse()) {
    if (canGetHome(puzzle, position, rounds)) return index + 1;
    await setImmediate();
  }
  return 0;
}

export async function gridOf(puzzle: Puzzle, taps: readonly Action[]): Promise<Grid> {
  const after = taps.map((_, index) => playThrough(puzzle, taps.slice(0, index + 1)).position);
  const winning = await countWinning(puzzle, after, puzzle.rolls.length);
  const atPar = await countWinning(puzzle, after.slice(0, winning), puzzle.par);
  const rows = puzzle.rolls.map((): Grade[] => []);
  for (const index of taps.keys()) {
    const round = roundsUsed(puzzle, after[index - 1] ?? puzzle.start);
    rows[round - 1]?.push(index < atPar ? 'par' : index < winning ? 'solved' : 'missed');
  }
  return rows.filter((row) => row.length > 0);
}
