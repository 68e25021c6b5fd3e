import { viewOf } from '../../computers/view.ts';
import { type Action, makeAction, parseAction } from '../../engine/action.ts';
import type { Position, Seat } from '../../engine/position.ts';
import type { Strips } from '../../engine/setup.ts';
import { actorOf, legalActions } from '../../engine/turn.ts';
import { positionAt, type ReplayedGame } from '../../records/replays/replay.ts';
import type { Weighed, Weighing } from './weigh.ts';
import { type Why, whyBetter } from './why.ts';
import type { ReviewTask, TaskResult } from './worker.ts';

export interface ReviewRequest {
  readonly game: ReplayedGame;
  /** As the referee writes them. */
  readonly actions: readonly string[];
  /** The indexes of the actions that the player chose themselves. */
  readonly own: readonly number[];
  readonly strips: Strips;
}

/** A decision, and the alternative that it is compared with. */
export interface Comparison<Choice = Weighed> {
  /** How many actions came before it. */
  readonly ply: number;
  readonly played: Choice;
  readonly other: Choice;
}

export interface Moment extends Comparison<Pick<Weighed, 'action' | 'chance'>> {
  /** What tells the better of the two from the worse. */
  readonly why: Why;
}

export interface Review {
  /** How many decisions were judged. */
  readonly decisions: number;
  /** The costliest first. `other` is the better action. */
  readonly mistakes: readonly Moment[];
  /** `other` is the next best action. */
  readonly best: Moment | null;
  /** What the die and the strips added to the player's chance, or took from it. */
  readonly luck: number;
}

const MOST_MISTAKES = 3;
/** A smaller difference in the chance to win is not worth telling. */
const LEAST_GAP = 0.02;
/** The decisions share the first look's tries, so that a long game does not take much longer. */
const FIRST_LOOK = { rounds: 3, tries: 1200, leastTries: 18, mostTries: 60 };
export const SECOND_LOOK = { rounds: 6, tries: 288, mistakes: 7, best: 2 };
const FIRST_LOOK_STEPS = 3;
export const REVIEW_STEPS = FIRST_LOOK_STEPS + 1;

export interface OwnAction {
  readonly ply: number;
  readonly position: Position;
  readonly played: string;
}

/** Those of the player's actions that had an alternative. */
export const decisionsOf = ({ game, actions, own }: ReviewRequest): OwnAction[] =>
  own
    .map((ply) => ({ ply, position: positionAt(game, ply), played: actions[ply] ?? '' }))
    .filter(
      ({ position, played }) => parseAction(played)?.type !== 'roll' && legalActions(position).length > 1,
    );

export function comparisonOf<Choice extends Pick<Weighed, 'action'>>(
  { ply, played }: OwnAction,
  ranked: readonly Choice[],
): Comparison<Choice>[] {
  const own = ranked.find(({ action }) => makeAction(action) === played);
  const other = ranked.find((weighed) => weighed !== own);
  return own && other ? [{ ply, played: own, other }] : [];
}

/** Above 0 for a mistake. */
export const costOf = ({ played, other }: Comparison<Pick<Weighed, 'chance'>>): number =>
  other.chance - played.chance;
const byCost = (a: Comparison, b: Comparison) => costOf(b) - costOf(a);
export const isClear = (moment: Comparison) =>
  Math.abs(costOf(moment)) >= Math.max(LEAST_GAP, 2 * Math.max(moment.played.error, moment.other.error));

/** Reviews are cached, so a moment keeps only what is shown. */
function momentOf(game: ReplayedGame, { ply, played, other }: Comparison): Moment {
  const [better, worse] = other.chance > played.chance ? [other, played] : [played, other];
  return {
    ply,
    played: { action: played.action, chance: played.chance },
    other: { action: other.action, chance: other.chance },
    why: whyBetter(positionAt(game, ply), better, worse),
  };
}

/**
 * Takes a quick look at every decision, and then a long one at those that stand out. The second look has guesses of its
 * own, since among many decisions some stand out by chance. `run` does the costly work, in `REVIEW_STEPS` calls.
 */
export async function reviewOf(
  request: ReviewRequest,
  run: (task: ReviewTask) => Promise<TaskResult>,
): Promise<Review> {
  const { game, actions, strips } = request;
  const decisions = decisionsOf(request);
  const weighingOf = (
    { ply, position }: OwnAction,
    compared: readonly Action[],
    { tries, rounds }: Pick<Weighing, 'tries' | 'rounds'>,
    look: number,
  ) => ({
    view: viewOf(position, strips),
    actions: compared,
    tries,
    rounds,
    seed: 2 * ply + look,
  });
  const share = Math.round(FIRST_LOOK.tries / decisions.length);
  const glance = {
    ...FIRST_LOOK,
    tries: Math.min(FIRST_LOOK.mostTries, Math.max(FIRST_LOOK.leastTries, share)),
  };
  const glanced: Comparison[] = [];
  for (let step = 0; step < FIRST_LOOK_STEPS; step++) {
    const some = decisions.filter((_, index) => index % FIRST_LOOK_STEPS === step);
    const { weighed } = await run({
      weighings: some.map((one) => weighingOf(one, legalActions(one.position), glance, 0)),
    });
    glanced.push(...some.flatMap((decision, index) => comparisonOf(decision, weighed[index] ?? [])));
  }

  glanced.sort(byCost);
  const suspects = glanced.filter((moment) => costOf(moment) > 0).slice(0, SECOND_LOOK.mistakes);
  const good = glanced.filter((moment) => costOf(moment) < 0).slice(-SECOND_LOOK.best);
  const chosen = [...suspects, ...good].flatMap((moment) =>
    decisions.filter(({ ply }) => ply === moment.ply).map((decision) => ({ decision, moment })),
  );
  const seat: Seat = (decisions[0] && actorOf(decisions[0].position)) ?? 0;
  const rolls = actions.flatMap((text, ply) => {
    const action = parseAction(text);
    return action?.type === 'roll' ? { before: positionAt(game, ply), value: action.value } : [];
  });
  const { weighed, luck } = await run({
    weighings: chosen.map(({ decision, moment }) =>
      weighingOf(decision, [moment.played.action, moment.other.action], SECOND_LOOK, 1),
    ),
    rolls: { rolls, seat, strips },
  });
  const clear = chosen
    .flatMap(({ decision }, index) => comparisonOf(decision, weighed[index] ?? []))
    .filter(isClear)
    .sort(byCost)
    .map((comparison) => momentOf(game, comparison));
  return {
    decisions: decisions.length,
    mistakes: clear.filter((moment) => costOf(moment) > 0).slice(0, MOST_MISTAKES),
    best:
      clear.findLast((moment) => costOf(moment) < 0 && good.some(({ ply }) => ply === moment.ply)) ?? null,
    luck,
  };
}
