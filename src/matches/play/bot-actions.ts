import type { Choice } from '../../computers/computer-pool.ts';
import { actorOf, legalActions } from '../../engine/turn.ts';
import { type Cause, holderOf, isStarted, type Match, personToAct, type StartedMatch } from '../match.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { proposedActionOf } from '../runs/proposals.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';
import type { Computers } from './computer-moves.ts';
import { isPushDelegated, laidPushOf, plannedActionOf } from './plans.ts';
import { countMiss } from './presence.ts';
import { act } from './turns.ts';

/** What the bot plays for the seat to act, and why it is the bot that plays it. */
export interface BotAction extends Choice {
  readonly cause: Cause;
}

function causeOf(match: StartedMatch): Cause {
  if (plannedActionOf(match)) return 'plan';
  if (legalActions(match.game.position).length === 1) return 'forced';
  if (proposedActionOf(match)) return 'vote';
  if (isPushDelegated(match)) return 'delegated';
  if (personToAct(match)) return 'timeout';
  return holderOf(match, actorOf(match.game.position) ?? 0)?.presence === 'here' ? 'time-up' : 'computer';
}

/** It may ask a computer, which takes time, so call it outside the transaction. */
export async function botActionFor(
  match: StartedMatch,
  computers: Pick<Computers, 'move'>,
): Promise<BotAction> {
  const cause = causeOf(match);
  const known =
    cause === 'forced'
      ? legalActions(match.game.position)[0]
      : (plannedActionOf(match) ?? proposedActionOf(match) ?? laidPushOf(match));
  return { ...(known ? { action: known, isWeakened: false } : await computers.move(match)), cause };
}

function withWeakenedSeat(match: StartedMatch): StartedMatch {
  const { game } = match;
  const colour = game.seats[actorOf(game.position) ?? 0]?.colour ?? [];
  return { ...match, game: { ...game, weakened: [...new Set((game.weakened ?? []).concat(colour))] } };
}

export function playBotAction(
  match: Match,
  { action, cause, isWeakened }: BotAction,
  context: ChangeContext,
): Match | Refusal {
  if (!isStarted(match)) return 'not-started';
  // A plan can have changed meanwhile, without a new version.
  if (causeOf(match) !== cause) return 'old-board';
  // The timer was set for a plan that an upgrade has since found unsafe. Its player has not been asked yet.
  if (cause === 'timeout' && match.timer?.kind === 'act') return withTimer(match, context);
  const late = cause === 'timeout' ? personToAct(match) : undefined;
  const next = act(
    isWeakened ? withWeakenedSeat(match) : match,
    plannedActionOf(match) ?? action,
    cause,
    context,
  );
  return late && !isRefusal(next) ? countMiss(next, late.userId, context) : next;
}
