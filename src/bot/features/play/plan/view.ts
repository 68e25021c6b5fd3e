import { makeCell } from '../../../../engine/cell.ts';
import type { GameEvent } from '../../../../engine/events.ts';
import { WIZARD } from '../../../../engine/position.ts';
import { moversOf } from '../../../../engine/turn.ts';
import { awaitedPerson, type Match, type PlannedMove } from '../../../../matches/match.ts';
import { checksumOf, type Planner, secondPosition } from '../../../../matches/play/planning.ts';
import { ARROWS, type MOVERS, padRows } from '../../../messages/game/pad.ts';
import { type Lineup, lineupOf, pawnEmblem } from '../../../messages/names.ts';
import { listOf, type Words } from '../../../messages/words.ts';
import { PLAN_MOVE, SHOW_PLAN_PAD } from '../buttons.ts';
import { droppedPlanNote } from '../notes.ts';

export const planNote = (words: Words, match: Match, userId: string): string | null =>
  awaitedPerson(match)?.userId === userId ? droppedPlanNote(match, words) : null;

/** The pad on which a waiting player chooses their move, with its part of the picture and its line of text. */
export function planScreen(words: Words, planner: Planner, wanted?: (typeof MOVERS)[number]) {
  const { match, turn, plan } = planner;
  const second = !wanted && plan.length === 1 ? secondPosition(planner) : null;
  const position = second ?? turn;
  const movers = moversOf(position);
  const mover = (wanted === 'wizard' ? movers.at(-1) : movers[0]) ?? WIZARD;
  const lineup = lineupOf(match);
  const moves = plan.map((move) => moveText(words, lineup, move)).join(', ');
  return {
    pad: padRows(words, {
      position,
      lineup,
      mover,
      actionId: (action) => PLAN_MOVE.id(match.id, second ? 2 : 1, checksumOf(position, action), action),
      switchId: (to) => SHOW_PLAN_PAD.id(match.id, to),
    }),
    scene: {
      position,
      mover,
      events: second ? (plan[0]?.outcome ?? []) : [],
      plan: second ? [] : plan.flatMap(arrowOf),
    },
    line: moves ? words('plan-summary', { moves }) : words('plan-heading.pawn'),
  };
}

function arrowOf({ outcome: [step] }: PlannedMove) {
  if (step?.type === 'moved') return step;
  return step?.type === 'stayed' ? { pawn: step.pawn, from: step.cell, to: step.cell } : [];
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
