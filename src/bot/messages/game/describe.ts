import { type Cell, COLUMNS, columnOf, makeCell, rowOf } from '../../../engine/cell.ts';
import { type Position, pawnAt, pawnsOnBoard, tileAt, topRowOf } from '../../../engine/position.ts';
import { FLOOR } from '../../../engine/strip.ts';
import { actorOf, moversOf } from '../../../engine/turn.ts';
import { type Lineup, pawnName } from '../names.ts';
import type { Words } from '../words.ts';
import { choiceLines, tileName } from './describe-choices.ts';
import type { Situation } from './help.ts';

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

/** For somebody who cannot see the picture: the choices, and then the board around the pawn whose turn it is. */
export function describe(words: Words, { position, lineup, description }: Situation): string[] {
  const seat = actorOf(position) ?? 0;
  const onBoard = pawnsOnBoard(position.pawns);
  const [mover] = moversOf(position);
  const focus = mover ?? onBoard.find((pawn) => pawn === seat) ?? onBoard[0] ?? 0;
  const origin = position.pawns[focus] ?? 0;
  return [
    ...description.before,
    ...choiceLines(words, lineup, position),
    `**${words('describe-around', { cell: makeCell(origin), top: topRowOf(position) })}**`,
    ...surroundings(words, lineup, position, origin),
    ...description.after,
  ];
}
