import { makeCell } from '../../../engine/cell.ts';
import { COLOURS } from '../../../engine/colours.ts';
import type { Pawn, Position } from '../../../engine/position.ts';
import { WAY_LETTERS } from '../../../engine/push-ways.ts';
import { type Face, FLOOR, HOLE, SUNSTONE, type Tile } from '../../../engine/strip.ts';
import { drawnWays } from '../../../engine/turn.ts';
import { HOUR, SECOND } from '../../../platform/clock.ts';
import type { Puzzle } from '../../../practice/daily/puzzle.ts';
import { colourName, type Lineup, pawnEmblem, pawnName } from '../names.ts';
import type { Words } from '../words.ts';
import { minutesAndSeconds } from './clock-words.ts';

export const dailyLineup = ({ start }: Puzzle): Lineup => ({ rules: start.rules, colours: COLOURS });
/** Seats that nobody holds, so that text and picture both call them by their colours. */
export const colourSeats = (words: Words) =>
  COLOURS.map((colour) => ({ colour, name: '', fallbackName: colourName(words, colour), computer: false }));
export const badgeOf = (words: Words, puzzle: Puzzle, pawn: Pawn): string =>
  `${pawnEmblem(words, dailyLineup(puzzle), pawn)} ${pawnName(words, dailyLineup(puzzle), pawn)}`;
const TILE_NAMES = {
  [HOLE]: 'hole',
  [SUNSTONE]: 'sunstone',
  '^': 'frog-up',
  v: 'frog-down',
  '<': 'frog-left',
  '>': 'frog-right',
} as const;
/** "hole in a, frog in c facing up". */
export const faceText = (words: Words, face: Face): string =>
  ([...face] as Tile[])
    .flatMap((tile, column) =>
      tile === FLOOR ? [] : words(`daily-tile.${TILE_NAMES[tile]}`, { column: makeCell(column).charAt(0) }),
    )
    .join(', ');
export const waysText = (words: Words, position: Position): string =>
  drawnWays(position)
    .map(({ face }, i) => `${WAY_LETTERS[i]}: ${faceText(words, face)}.`)
    .join(' ');

interface Solve {
  readonly isAtPar: boolean;
  readonly seconds: number | null;
  readonly streak: number;
}

/** A try of over an hour was put aside meanwhile, so its time is left out. */
export function solveMarks({ isAtPar, seconds, streak }: Solve): string {
  const time = seconds !== null && seconds * SECOND < HOUR && minutesAndSeconds(seconds * SECOND);
  return [isAtPar ? '⭐' : '✅', time, streak > 1 && `🔥${streak}`].filter(Boolean).join(' ');
}
