import { comingDangers, type Danger } from '../../../computers/advice/dangers.ts';
import { DIRECTIONS, makeCell } from '../../../engine/cell.ts';
import { cardsOf, type Pawn, type Position, WIZARD } from '../../../engine/position.ts';
import { isRoute, type Obstacle, planMove } from '../../../engine/route.ts';
import { moversOf } from '../../../engine/turn.ts';
import type { Scene } from '../../../render/board/scene.ts';
import { type Lineup, pawnBadge } from '../names.ts';
import { lines, smallPrint, type View } from '../view.ts';
import { listOf, type Words } from '../words.ts';
import { pictureOf } from './board-picture.ts';
import { ARROWS } from './pad.ts';

/** Why each illegal direction is illegal, those with the same reason together. */
export function obstacleLines(words: Words, lineup: Lineup, position: Position, pawn: Pawn): string[] {
  const blocked = new Map<Obstacle, string[]>();
  for (const direction of DIRECTIONS) {
    const plan = planMove(position, pawn, direction);
    if (!isRoute(plan)) blocked.set(plan, [...(blocked.get(plan) ?? []), ARROWS[direction]]);
  }
  const who = pawnBadge(words, lineup, pawn);
  const explain = (obstacle: Obstacle) =>
    pawn === WIZARD && (obstacle === 'facing-frog' || obstacle === 'tongue')
      ? words(`obstacle-for-wizard.${obstacle}`)
      : words(`obstacle.${obstacle}`, { cards: cardsOf(position, pawn) });
  return [
    `**${words('help-mover', { who, count: blocked.size })}**`,
    ...[...blocked].map(([obstacle, arrows]) => `${arrows.join('')} ${explain(obstacle)}`),
  ];
}
/** Help with the choice that is to be made. */
export function choiceHelp(words: Words, lineup: Lineup, position: Position): string {
  const movers = moversOf(position);
  return lines(
    ...movers.flatMap((pawn) => obstacleLines(words, lineup, position, pawn)),
    movers.length === 0 && words('help-push'),
    smallPrint(words('help-legend')),
  );
}
/** The cells that the next push makes dangerous, in words and marked on the board. */
export function dangerView(
  words: Words,
  position: Position,
  seats: Scene['seats'],
  mover: Pawn | null,
): View {
  const dangers = comingDangers(position, mover);
  const dangerLine = (kind: Danger['kind']) => {
    const cells = dangers.filter((danger) => danger.kind === kind).map(({ cell }) => makeCell(cell));
    return cells.length > 0 && words(`dangers.${kind}`, { cells: listOf(words, cells) });
  };
  return {
    content: lines(
      `**${words('dangers', { count: dangers.length })}**`,
      dangerLine('hole'),
      dangerLine('tongue'),
      !position.alarm && smallPrint(words('dangers-note-still')),
      smallPrint(words('dangers-note')),
    ),
    files: [pictureOf(words, { position, seats, events: [], mover, dangers })],
  };
}
