import { type Action, makeAction } from '../../engine/action.ts';
import { play } from '../../engine/play.ts';
import { type Pawn, WIZARD } from '../../engine/position.ts';
import { pick } from '../../engine/random.ts';
import { isOver } from '../../engine/result.ts';
import { actionsOfPawn, actorOf, moversOf, phaseOf } from '../../engine/turn.ts';
import { MINUTE } from '../../platform/clock.ts';
import {
  type Cause,
  cupOf,
  type Game,
  holderOf,
  isOpen,
  isStarted,
  type Match,
  personIn,
  personToAct,
  type StartedMatch,
  withPerson,
} from '../match.ts';
import { isRefusal, type Refusal, whyGone } from '../refusal.ts';
import { followAction } from '../runs/proposals.ts';
import { isOutOfTime, withClockUse } from '../timers/clock.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';
import { withPlanUsed } from './plans.ts';
import { runOutOfTime } from './resign.ts';

/** Enough for all that can happen between two turns of a seat: two rounds' moves, a roll and three pushes. */
export const RECENT_ACTIONS = 14;
/** If an undone move is replaced this quickly, the next player is not pinged again. */
const QUICK_CORRECTION = 2 * MINUTE;

function withAction(game: Game, action: Action, cause: Cause, version: number): Game | 'illegal' {
  const seat = actorOf(game.position);
  const played = play(game.position, action);
  if (seat === null || !played.ok) return 'illegal';
  const { position, events } = played;
  const logged = { version, seat, cause, action: makeAction(action), events };
  const [mover, wizard] = moversOf(position);
  return {
    ...('pawn' in action ? withPlanUsed(game, seat, cause) : game),
    position,
    plies: game.plies + 1,
    recent: [...game.recent, logged].slice(-RECENT_ACTIONS),
    // If the pawn cannot move, every arrow would be disabled, so the pad starts on the wizard.
    wizardPicked:
      mover !== undefined && wizard !== undefined && actionsOfPawn(position, mover)[0]?.type === 'stay',
  };
}

/** Plays an action for the seat to act, and rolls the die if that comes next. */
export function act(
  match: StartedMatch,
  action: Action,
  cause: Cause,
  context: ChangeContext,
): Match | Refusal {
  const version = match.version + 1;
  let game = withAction(match.game, action, cause, version);
  if (!isRefusal(game) && phaseOf(game.position) === 'roll') {
    const [value = pick(game.position.rules.die, context.random), ...nextRolls] = game.nextRolls ?? [];
    game = withAction(
      game.nextRolls ? { ...game, nextRolls } : game,
      { type: 'roll', value },
      'forced',
      version,
    );
  }
  if (isRefusal(game)) return game;

  const decider = (cause === 'person' || cause === 'plan') && personToAct(match);
  const followed = match.kind === 'run' ? { ...match, run: followAction(match, action) } : match;
  const next = { ...(decider ? withClockUse(match, decider, { moves: 1 }) : followed), version, game };
  if (isOver(game.position)) return { ...next, status: 'finished', endedAt: context.now, timer: null };
  return withTimer(
    { ...next, game: { ...game, turnBegan: turnBeganAfter(match, next, cause, context) } },
    context,
  );
}

function turnBeganAfter(
  before: StartedMatch,
  after: StartedMatch,
  cause: Cause,
  { now }: ChangeContext,
): number {
  // After a timeout even the same person has a new deadline, and has to be told.
  if (cause === 'timeout') return after.version;
  const person = personToAct(after);
  if (personToAct(before)?.userId === person?.userId) return before.game.turnBegan;
  const { version, interrupted } = before.game.undone ?? {};
  const isQuickCorrection =
    interrupted && version === before.version && now - interrupted.at < QUICK_CORRECTION;
  const isSameTurnAgain = isQuickCorrection && interrupted.seat === actorOf(after.game.position);
  return isSameTurnAgain ? interrupted.turnBegan : after.version;
}

/** The match, if it is being played and this person holds a seat in it right now. */
export function playableBy(match: Match, userId: string): StartedMatch | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (!isStarted(match)) return 'not-started';
  if (match.kind === 'run') return 'run-has-no-seats';
  const person = personIn(match, userId);
  if (!person) return 'not-playing';
  if (person.presence === 'left') return whyGone(person);
  if (match.status === 'paused') return match.stopReason === 'cup-paused' ? 'cup-paused' : 'paused';
  if (cupOf(match)?.isTakenOver) return 'taken-over';
  return person.presence === 'away' ? 'is-away' : match;
}

/** The match, if this person may act on this version of it. */
export function turnOf(stored: Match, userId: string, version: number): StartedMatch | Refusal {
  const match = playableBy(stored, userId);
  if (isRefusal(match)) return match;
  if (version !== match.version) return 'old-board';
  const seat = actorOf(match.game.position);
  return seat !== null && holderOf(match, seat)?.userId === userId ? match : 'not-your-turn';
}

export function takeTurn(
  match: Match,
  userId: string,
  version: number,
  action: Action,
  context: ChangeContext,
) {
  const turn = turnOf(match, userId, version);
  if (isRefusal(turn)) return turn;
  // Only the bot rolls the die.
  if (action.type === 'roll') return 'illegal';
  if (isOutOfTime(turn, context)) return runOutOfTime(turn, userId, context);
  return act(withPerson(turn, userId, { misses: 0 }), action, 'person', context);
}

/** Switches the pad between the hindmost pawn and the wizard. The position is unchanged, so the version is too. */
export function pickMover(
  match: Match,
  userId: string,
  version: number,
  wizardPicked: boolean,
): Match | Refusal {
  const turn = turnOf(match, userId, version);
  if (isRefusal(turn)) return turn;
  if (moversOf(turn.game.position).length < 2) return 'illegal';
  return { ...turn, game: { ...turn.game, wizardPicked } };
}

/** The pawn that the pad moves. */
export function pickedMover({ position, wizardPicked }: Game): Pawn | null {
  if (phaseOf(position) !== 'move') return null;
  const movers = moversOf(position);
  return wizardPicked && movers.includes(WIZARD) ? WIZARD : (movers[0] ?? null);
}
