import { type Cell, COLUMNS, columnOf, makeCell, rowOf } from '../../../engine/cell.ts';
import { type Position, pawnAt, pawnsOnBoard, tileAt, topRowOf } from '../../../engine/position.ts';
import { FLOOR } from '../../../engine/strip.ts';
import { actionsOfPawn, actorOf, moversOf } from '../../../engine/turn.ts';
import { type Lineup, pawnName } from '../names.ts';
import { heightOf } from '../phone-lines.ts';
import type { Words } from '../words.ts';
import { chanceText, unsafeMoves } from './danger-words.ts';
import { choiceLines, tileName } from './describe-choices.ts';
import type { Situation } from './help.ts';
import { pushPoint } from './push-words.ts';

function thingsOn(words: Words, lineup: Lineup, position: Position, cell: Cell): string | null {
  const pawn = pawnAt(position, cell);
  const tile = tileAt(position, cell);
  const coins = position.coins.filter((coin) => coin === cell).length;
  const things = [
    ...(pawn === null
      ? []
      : [
          words(position.carrying[pawn] ? 'describe-carrier' : 'describe-pawn', {
            who: pawnName(words, lineup, pawn),
          }),
        ]),
    ...(coins > 0 ? [words('describe-coins', { count: coins })] : []),
    ...(tile === FLOOR ? [] : [tileName(words, tile)]),
  ];
  return things.length > 0 ? `${makeCell(cell)} ${things.join(', ')}` : null;
}

/** Every cell that is not bare floor, a line for each distance from `origin`. */
function surroundings(words: Words, lineup: Lineup, position: Position, origin: Cell): string[] {
  const rings: string[][] = [];
  for (let cell = (topRowOf(position) + 1) * COLUMNS - 1; cell >= 0; cell--) {
    const things = thingsOn(words, lineup, position, cell);
    const steps = Math.max(
      Math.abs(rowOf(cell) - rowOf(origin)),
      Math.abs(columnOf(cell) - columnOf(origin)),
    );
    if (things) rings[steps] = [things, ...(rings[steps] ?? [])];
  }
  return rings.flatMap((things, steps) => words('describe-ring', { steps, things: things.join('; ') }));
}

/** A phone's 600 px, less the author's lines, the page's number, two rows of buttons and "only you can see this". */
const PAGE_HEIGHT = 400;

/** Lines as pages that fit a phone. A line that is higher than a page is parted between its sentences or items. */
function pagesOf(words: Words, section: readonly string[]): string[] {
  const fits = (text: string) => heightOf(text, { words }) <= PAGE_HEIGHT;
  const pages: string[] = [];
  const add = (text: string, joint: string) => {
    const joined = `${pages.at(-1)}${joint}${text}`;
    if (pages.length > 0 && fits(joined)) pages[pages.length - 1] = joined;
    else pages.push(text);
  };
  // A heading stays with the line under it.
  for (const line of section.join('\n').split(/(?<!\*\*)\n/))
    for (const [index, part] of (fits(line) ? [line] : line.split(/(?<=[.;]) /)).entries())
      add(part, index === 0 ? '\n' : ' ');
  return pages;
}

/** What matters most about the choice: how many moves are unsafe, or what the push can do. */
function pointOf(words: Words, { position, lineup, movers: [mover] }: Situation): string {
  if (mover === undefined) return pushPoint(words, lineup, position) ?? words('way-point-none');
  const who = pawnName(words, lineup, mover, 'first');
  const moves = actionsOfPawn(position, mover);
  if (moves[0]?.type === 'stay') return words('danger-point.stay', { who });
  return words('danger-point', { who, moves: moves.length, count: unsafeMoves(position, mover).length });
}

/**
 * For somebody who cannot see the picture, in pages that fit a phone: the choices, then the board around the pawn whose
 * turn it is, and then all the rest.
 */
export function describePages(words: Words, situation: Situation): string[] {
  const { position, lineup, description, rollsDie } = situation;
  const seat = actorOf(position) ?? 0;
  const onBoard = pawnsOnBoard(position.pawns);
  const [mover] = moversOf(position);
  const focus = mover ?? onBoard.find((pawn) => pawn === seat) ?? onBoard[0] ?? 0;
  const origin = position.pawns[focus] ?? 0;
  const choices = [
    `**${pointOf(words, situation)}**`,
    ...description.before,
    ...(rollsDie && mover !== undefined ? [chanceText(words, position)] : []),
    ...choiceLines(words, lineup, position),
  ];
  const board = [
    words('describe-around', { cell: makeCell(origin), top: topRowOf(position) }),
    ...surroundings(words, lineup, position, origin),
    ...description.after,
  ];
  return [...pagesOf(words, choices), ...pagesOf(words, board)];
}
