import type { APIButtonComponent } from 'discord.js';
import { DIRECTIONS } from '../../../engine/cell.ts';
import type { Hazard } from '../../../engine/danger.ts';
import { cardsOf, type Pawn, type Position, WIZARD } from '../../../engine/position.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { isRoute, type Obstacle, planMove } from '../../../engine/route.ts';
import { type RecapLine, withoutLeastImportant } from '../fitting.ts';
import { type Lineup, pawnBadge, withShortNames } from '../names.ts';
import { heightOf, nameWithin } from '../phone-lines.ts';
import { lines, smallPrint } from '../view.ts';
import type { Words } from '../words.ts';
import { chanceText, unsafeMoves } from './danger-words.ts';
import { ARROWS } from './pad.ts';
import { waySentences } from './push-words.ts';

/** A position as one reader meets it, with what its match, puzzle or lesson has to say about it. */
export interface Situation {
  readonly position: Position;
  readonly lineup: Lineup;
  /** Those whose moves are on offer, the pad's first. None when a strip is to be pushed. */
  readonly movers: readonly Pawn[];
  /** False in a puzzle or a lesson, whose rolls are fixed and so have no odds. */
  readonly rollsDie?: boolean;
  readonly help: {
    /** What the reader is to achieve. */
    readonly task?: string;
    /** Small print, ranked by `NOTE_IMPORTANCE`. */
    readonly notes?: readonly RecapLine[];
    /** The reader has no board of their own. */
    readonly isOnlooker?: boolean;
    readonly buttons?: readonly (APIButtonComponent | false)[];
  };
  /** The lines of a description that come before the board, and after it. */
  readonly description: { readonly before: readonly string[]; readonly after: readonly string[] };
}

/** A phone's 600 px, less the author's lines, three rows of buttons and "only you can see this". */
const HELP_HEIGHT = 390;
const NOTE_HEIGHT = 36;
/** What is left out last. Lines of a recap rank from 0, for a hop, to 4, for a theft. */
export const NOTE_IMPORTANCE = { order: 1, legend: 1, limits: 2, plan: 5, note: 6 } as const;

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

/** Why arrows are red or carry a warning. */
function dangerLines(words: Words, position: Position, pawn: Pawn): string[] {
  const unsafe = unsafeMoves(position, pawn);
  const meeting = (hazard: Hazard) =>
    unsafe.flatMap(({ kind, direction }) => (kind === hazard ? direction : []));
  const struck = DIRECTIONS.filter((direction) => {
    const route = planMove(position, pawn, direction);
    return isRoute(route) && threatAt(position, route.to, pawn) !== null;
  });
  const directions = { hole: meeting('hole'), tongue: meeting('tongue'), struck };
  return (['hole', 'tongue', 'struck'] as const).flatMap((kind) => {
    const arrows = directions[kind].map((one) => (one === 'stay' ? `${words('button-stay')}:` : ARROWS[one]));
    return arrows.length > 0 ? words(`danger-help.${kind}`, { arrows: arrows.join('') }) : [];
  });
}

/** What each way does, to as many figures as leave room for a note. */
function pushText(words: Words, { position, help }: Situation, lineup: Lineup): string {
  const texts = [5, 3, 2, 1].map((most) =>
    lines(help.task, words('way-help'), ...waySentences(words, lineup, position, most)),
  );
  return texts.find((text) => heightOf(text, { words }) <= HELP_HEIGHT - NOTE_HEIGHT) ?? texts.at(-1) ?? '';
}

function moveText(words: Words, { position, movers, help }: Situation, lineup: Lineup): string {
  const linesOf = (pawn: Pawn) => {
    const dangers = dangerLines(words, position, pawn);
    const heading = `**${words('danger-help', { who: pawnBadge(words, lineup, pawn) })}**`;
    return [
      ...(dangers.length > 0 ? [heading, ...dangers] : []),
      ...obstacleLines(words, lineup, position, pawn),
    ];
  };
  return lines(help.task, ...movers.flatMap(linesOf));
}

function dangerNotes(words: Words, { position, movers, rollsDie }: Situation): RecapLine[] {
  if (!movers.some((pawn) => unsafeMoves(position, pawn).length > 0)) return [];
  return [
    ...(rollsDie ? [{ text: chanceText(words, position), importance: NOTE_IMPORTANCE.plan }] : []),
    { text: words('danger-limits'), importance: NOTE_IMPORTANCE.limits },
  ];
}

/** The task, what is dangerous, why directions are blocked, and as many notes as a phone has room for. */
export function helpText(words: Words, situation: Situation): string {
  const { lineup, movers, help } = situation;
  const choice = (movers.length === 0 ? pushText : moveText)(words, situation, withHelpNames(lineup));
  let notes = [
    ...dangerNotes(words, situation),
    ...(help.notes ?? []),
    { text: words('help-legend'), importance: NOTE_IMPORTANCE.legend },
  ];
  const textOf = () => lines(choice, ...notes.map(({ text }) => smallPrint(text)));
  while (notes.length > 0 && heightOf(textOf(), { words }) > HELP_HEIGHT)
    notes = withoutLeastImportant(notes);
  return textOf();
}
