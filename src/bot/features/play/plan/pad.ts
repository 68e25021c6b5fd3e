import { type Action, makeAction } from '../../../../engine/action.ts';
import { makeCell } from '../../../../engine/cell.ts';
import { pushChance } from '../../../../engine/danger.ts';
import { type Pawn, type Seat, WIZARD } from '../../../../engine/position.ts';
import { moversOf } from '../../../../engine/turn.ts';
import { awaitedPerson, isStarted, type Match, type PlanFailure } from '../../../../matches/match.ts';
import { stepOf } from '../../../../matches/play/plan-choice.ts';
import {
  checksumOf,
  type Planner,
  type PlanPart,
  partFor,
  partsOf,
} from '../../../../matches/play/planning.ts';
import { droppedPlanOf } from '../../../../matches/play/plans.ts';
import { dangerNote, unsafeMoves } from '../../../messages/game/danger-words.ts';
import { type MOVERS, padRows } from '../../../messages/game/pad.ts';
import { lineupOf, pawnEmblem } from '../../../messages/names.ts';
import type { Words } from '../../../messages/words.ts';
import { PLAN_MOVE, SHOW_PLAN_PAD } from '../buttons.ts';

type News = 'dropped' | 'failing' | 'second-next' | 'second-played';

function newsLine(words: Words, match: Planner['match'], news: News, { why, pawn, cell }: PlanFailure) {
  const who = pawnEmblem(words, lineupOf(match), pawn);
  return words(`plan-news.${news}`, { why: words(`plan-why.${why}`, { who, cell: makeCell(cell) }) });
}

/** Why this person's first choice was not played. It is for their eyes only. */
export function planNote(words: Words, match: Match, userId: string): string | null {
  if (!isStarted(match)) return null;
  const isAwaited = awaitedPerson(match)?.userId === userId;
  const dropped = isAwaited && droppedPlanOf(match);
  if (dropped) return newsLine(words, match, 'dropped', dropped);
  const seat = match.game.seats.findIndex((holder) => holder.userId === userId) as Seat;
  const isNextTurn = isAwaited && match.game.recent.at(-1)?.seat !== seat;
  const news = !isNextTurn && match.game.planNews?.[seat];
  return news ? newsLine(words, match, news.isSecondPlayed ? 'second-played' : 'dropped', news) : null;
}

/** The figure that has nothing planned, or else the one that moves last. */
function defaultMover(planner: Planner): Pawn {
  const planned = partsOf(planner).flatMap(({ pawn, holding }) => (holding.length > 0 ? pawn : []));
  return moversOf(planner.turn).find((pawn) => !planned.includes(pawn)) ?? planned.at(-1) ?? WIZARD;
}

function padOf(words: Words, { match, turn }: Planner, { pawn, position, holding }: PlanPart) {
  const isChosen = (action: Action) => holding.some(({ choice }) => choice.action === makeAction(action));
  return padRows(words, {
    position,
    lineup: lineupOf(match),
    mover: pawn,
    actionId: (action) =>
      PLAN_MOVE.id(match.id, isChosen(action) ? 'remove' : 'add', checksumOf(position, action), action),
    switchId: (to) => SHOW_PLAN_PAD.id(match.id, to),
    movers: moversOf(turn),
    ranked: [1, 2].map((wanted) => holding.find(({ rank }) => rank === wanted)?.choice.action),
  });
}

/** The pad judges the floor as it lies now, so it says when a push can come before the move. */
function nextRoundNote(words: Words, { match, turn }: Planner, shown: PlanPart): string | null {
  const { position } = match.game;
  const isPushing = position.pushes > 0;
  if (turn.round === position.round || !(isPushing || pushChance(position))) return null;
  const hasWarning = unsafeMoves(shown.position, shown.pawn).length > 0;
  return words(`plan-note.${hasWarning ? 'warnings-now' : 'next-round'}`, {
    slide: words(isPushing ? 'plan-slide.will' : 'plan-slide.may'),
  });
}

/** What has happened to the plan, or else what the next tap does. */
function lineOf(words: Words, planner: Planner, shown: PlanPart): string {
  const { match, turn, seat } = planner;
  const parts = partsOf(planner);
  const { failure, holding } = parts.find((part) => part.failure) ?? shown;
  if (failure) return newsLine(words, match, holding.length > 0 ? 'second-next' : 'failing', failure);
  const [first, second] = holding.map(({ choice }) => makeCell(stepOf(choice).to));
  if (first)
    return second ? words('plan-note.both', { first, second }) : words('plan-note.second', { first });
  if (parts.length > 0)
    return words('plan-note.other', { who: pawnEmblem(words, lineupOf(match), shown.pawn) });
  return (
    planNote(words, match, match.game.seats[seat]?.userId ?? '') ??
    nextRoundNote(words, planner, shown) ??
    dangerNote(words, { position: turn, lineup: lineupOf(match), mover: shown.pawn, rollsDie: true }) ??
    words('plan-note.first')
  );
}

/** The pad on which a waiting player ranks their moves, with its part of the picture and its line of text. */
export function planScreen(words: Words, planner: Planner, wanted?: (typeof MOVERS)[number]) {
  const asked = wanted && moversOf(planner.turn).at(wanted === 'wizard' ? -1 : 0);
  const shown = partFor(planner, asked ?? defaultMover(planner));
  const parts = partsOf(planner);
  // The figure that moves first is drawn where it will stand, so its move is shown as played.
  const played = shown.position === planner.turn ? undefined : parts[0]?.holding[0]?.choice;
  return {
    pad: padOf(words, planner, shown),
    scene: {
      position: shown.position,
      mover: shown.pawn,
      events: played?.outcome ?? [],
      plan: shown.holding.map(({ choice, rank }) => ({ ...stepOf(choice), choice: rank })),
    },
    line: lineOf(words, planner, shown),
  };
}
