import type { APIButtonComponent } from 'discord.js';
import { comingDangers, type Danger } from '../../../computers/advice/dangers.ts';
import { DIRECTIONS, makeCell } from '../../../engine/cell.ts';
import { cardsOf, type Pawn, type Position, WIZARD } from '../../../engine/position.ts';
import { isRoute, type Obstacle, planMove } from '../../../engine/route.ts';
import type { Scene } from '../../../render/board/scene.ts';
import { type RecapLine, withoutLeastImportant } from '../fitting.ts';
import { type Lineup, pawnBadge, withShortNames } from '../names.ts';
import { heightOf, nameWithin } from '../phone-lines.ts';
import { lines, smallPrint, type View } from '../view.ts';
import { listOf, type Words } from '../words.ts';
import { pictureOf } from './board-picture.ts';
import { ARROWS } from './pad.ts';

/** A position as one reader meets it, with what its match, puzzle or lesson has to say about it. */
export interface Situation {
  readonly position: Position;
  readonly lineup: Lineup;
  readonly seats: Scene['seats'];
  /** Those whose moves are on offer, the pad's first. None when a strip is to be pushed. */
  readonly movers: readonly Pawn[];
  readonly help: {
    /** What the reader is to achieve. */
    readonly task?: string;
    /** Small print, ranked by `NOTE_IMPORTANCE`. */
    readonly notes?: readonly RecapLine[];
    readonly button?: APIButtonComponent | false;
  };
  /** The lines of a description that come before the board, and after it. */
  readonly description: { readonly before: readonly string[]; readonly after: readonly string[] };
}

/** A phone's 600 px, less the author's lines, three rows of buttons and "only you can see this". */
const HELP_HEIGHT = 390;
/** What is left out last. Lines of a recap rank from 0, for a hop, to 4, for a theft. */
export const NOTE_IMPORTANCE = { order: 1, legend: 1, plan: 5, note: 6 } as const;

const HELP_NAME_WIDTH = 100;

export const withHelpNames = (lineup: Lineup): Lineup =>
  withShortNames(lineup, (name) => nameWithin(name, HELP_NAME_WIDTH));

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
/** The task, why directions are blocked, and as many notes as a phone has room for. */
export function helpText(words: Words, { position, lineup, movers, help }: Situation): string {
  const shortened = withHelpNames(lineup);
  const choice = lines(
    help.task,
    ...movers.flatMap((pawn) => obstacleLines(words, shortened, position, pawn)),
    movers.length === 0 && words('help-push'),
  );
  let notes = [...(help.notes ?? []), { text: words('help-legend'), importance: NOTE_IMPORTANCE.legend }];
  const textOf = () => lines(choice, ...notes.map(({ text }) => smallPrint(text)));
  while (notes.length > 0 && heightOf(textOf(), { words }) > HELP_HEIGHT)
    notes = withoutLeastImportant(notes);
  return textOf();
}

/** The cells that the next push makes dangerous, in words and marked on the board. */
export function dangerView(words: Words, { position, seats, movers }: Situation): View {
  const mover = movers[0] ?? null;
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
