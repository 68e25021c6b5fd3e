import { makeCell } from '../../../../engine/cell.ts';
import type { GameEvent } from '../../../../engine/events.ts';
import { type Pawn, type Position, WIZARD } from '../../../../engine/position.ts';
import { moversOf } from '../../../../engine/turn.ts';
import type { Match, PlannedMove } from '../../../../matches/match.ts';
import { checksumOf, type Planner, plannerOf, secondPosition } from '../../../../matches/play/planning.ts';
import type { PlanFailure } from '../../../../matches/play/plans.ts';
import { isRefusal } from '../../../../matches/refusal.ts';
import { pictureAsync, sceneSeats } from '../../../messages/game/board-picture.ts';
import { ARROWS, padRows } from '../../../messages/game/pad.ts';
import { type Lineup, lineupOf, pawnEmblem } from '../../../messages/names.ts';
import { button, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import { listOf, type Words } from '../../../messages/words.ts';
import { CANCEL_PLAN, OPEN_MATCH_SETTINGS, OPEN_PLAN, PLAN_MOVE, SHOW_PLAN_PAD } from '../buttons.ts';

export interface PadChoices {
  readonly wizardFirst?: boolean;
  /** Show the pad for the turn's second move. */
  readonly isSecond?: boolean;
  readonly note?: 'outdated' | PlanFailure | undefined;
}

export async function padView(words: Words, planner: Planner, choices: PadChoices): Promise<View> {
  const { match, turn, plan, isToMove } = planner;
  const second = choices.isSecond ? secondPosition(planner) : null;
  const position = second ?? turn;
  const movers = moversOf(position);
  const mover = (choices.wizardFirst ? movers.at(-1) : movers[0]) ?? WIZARD;
  const pad = padRows(words, {
    position,
    lineup: lineupOf(match),
    mover,
    actionId: (action) => PLAN_MOVE.id(match.id, second ? 2 : 1, checksumOf(position, action), action),
    switchId: (to) => SHOW_PLAN_PAD.id(match.id, to),
  });
  const scene = {
    position,
    mover,
    seats: sceneSeats(words, match),
    events: second ? (plan[0]?.outcome ?? []) : [],
    plan: second ? [] : plan.flatMap(arrowOf),
  };
  return {
    content: lines(
      `**${heading(words, isToMove, mover, second !== null)}**`,
      smallPrint(note(words, planner, position, choices)),
    ),
    files: [await pictureAsync(words, scene, isToMove ? undefined : words('picture-plan'))],
    components: [
      ...pad,
      ...rows([
        button(CANCEL_PLAN.id(match.id), words('button-plan-cancel'), { disabled: plan.length === 0 }),
        button(OPEN_MATCH_SETTINGS.id(match.id), words('button-match-settings')),
      ]),
    ],
  };
}

function arrowOf({ outcome: [step] }: PlannedMove) {
  if (step?.type === 'moved') return step;
  return step?.type === 'stayed' ? { pawn: step.pawn, from: step.cell, to: step.cell } : [];
}

function heading(words: Words, isToMove: boolean, mover: Pawn, isSecond: boolean): string {
  if (isToMove) return words('plan-heading.now');
  return words(`plan-heading.${mover === WIZARD ? 'wizard' : 'pawn'}${isSecond ? '-second' : ''}`);
}

function note(
  words: Words,
  { match, plan, isToMove }: Planner,
  shown: Position,
  choices: PadChoices,
): string {
  if (choices.note)
    return words(choices.note === 'outdated' ? 'plan-note.outdated' : `plan-dropped.${choices.note}`);
  if (choices.isSecond) return words('plan-note.second');
  if (plan.length > 0) return words('plan-note.replace');
  const { position } = match.game;
  if (shown.round > position.round && position.alarm) return words('plan-note.next-round');
  if (moversOf(shown).length > 1) return words('plan-note.switch');
  return words(isToMove ? 'plan-note.now' : 'plan-note.secret');
}

const EFFECTS = ['paid', 'picked-up', 'stole', 'sunstone', 'warded', 'eaten', 'banked'] as const;
const effectOf = ({ type }: GameEvent) => EFFECTS.filter((effect) => effect === type);

/** "❤️ ↗️ c4 (takes a coin)". */
function moveText(words: Words, lineup: Lineup, { outcome }: PlannedMove): string {
  const [step] = outcome;
  if (step?.type === 'stayed') return `${pawnEmblem(words, lineup, step.pawn)} ${words('button-stay')}`;
  if (step?.type !== 'moved') return '';
  const effects = outcome.flatMap(effectOf).map((effect) => words(`plan-effect.${effect}`));
  const move = `${pawnEmblem(words, lineup, step.pawn)} ${ARROWS[step.direction]} ${makeCell(step.to)}`;
  return effects.length > 0 ? `${move} (${listOf(words, effects)})` : move;
}

/** Short and without a picture, so that the board above it comes back into view. */
export function summaryView(words: Words, { match, plan }: Planner): View {
  const [first = '', second] = plan.map((move) => moveText(words, lineupOf(match), move));
  return {
    content: lines(
      words('plan-summary', { moves: second ? words('plan-then', { first, second }) : first }),
      smallPrint(words('plan-summary-note')),
    ),
    components: rows([
      button(OPEN_PLAN.id(match.id), words('button-plan-change')),
      button(CANCEL_PLAN.id(match.id), words('button-plan-cancel')),
    ]),
  };
}

const planNext = (words: Words, { id }: Match) =>
  rows([button(OPEN_PLAN.id(id), words('button-plan-next'), { style: 'blue' })]);

export const playedView = (words: Words, match: Match, userId: string): View => ({
  content: words('plan-played'),
  components: isRefusal(plannerOf(match, userId)) ? [] : planNext(words, match),
});

export const cancelledView = (words: Words, match: Match): View => ({
  content: words('plan-cancelled'),
  components: planNext(words, match),
});

export const toPushView = (words: Words, match: Match): View => ({
  content: words('plan-to-push'),
  components: planNext(words, match),
});

export const overView = (words: Words): View => ({ content: words('plan-over') });
