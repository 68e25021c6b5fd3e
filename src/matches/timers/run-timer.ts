import type { Uptime } from '../../platform/cluster/uptime.ts';
import { awaitedPerson, cupOf, isStarted, type Match, type Timer } from '../match.ts';
import type { Changed, Decision, Matches } from '../matches.ts';
import { botActionFor, playBotAction } from '../play/bot-actions.ts';
import type { Computers } from '../play/computer-moves.ts';
import { close, pause } from '../play/end-match.ts';
import { closeBallot } from '../runs/run.ts';
import { SLOW_BOARD } from './clock.ts';
import { clockDecision, type Sights } from './run-clock.ts';
import { dueAt, LEAST_TIME_AFTER_OUTAGE, longestTimer } from './timing.ts';

/** What timers need to know about what the players can see. */
export interface Screens extends Sights {
  /** Resolves when no message of this match's first board is being sent. */
  whenIdle(matchId: string): Promise<void>;
  /** When the match's current version had reached all its boards, or null if it has not. */
  shownAt(match: Match): Promise<number | null>;
}

export interface TimerSetup {
  readonly matches: Matches;
  readonly uptime: Uptime;
  readonly computers: Pick<Computers, 'move' | 'prepare'>;
  readonly screens: Screens;
}

/** Does what the timer of `due` was set for. If somebody acts in the meantime, it changes nothing. */
export async function runTimer(due: Match, now: number, setup: TimerSetup): Promise<Changed | 'later'> {
  const { matches, uptime, computers, screens } = setup;
  const { timer } = due;
  if (!timer) return { refusal: 'match-over', match: due };
  const change = (decide: Decision) =>
    matches.change(due.id, null, (match, context, db) =>
      match.version === due.version && dueAt(match) === dueAt(due) ? decide(match, context, db) : 'old-board',
    );

  const person = awaitedPerson(due);
  if (timer.clock && person) {
    const decision = await clockDecision(due, { ...timer, clock: timer.clock }, person, now, setup);
    return decision === 'later' ? decision : change(decision);
  }

  const shownAt = timer.kind === 'act' ? null : await screens.shownAt(due);
  const lost =
    timer.kind === 'act' ? 0 : timeLost(timer, shownAt, now, uptime.lostSince(due.serverId, timer.since));
  if (lost > 0) {
    const at = Math.max(timer.at + lost, now + LEAST_TIME_AFTER_OUTAGE);
    return change((match, { computerDelayMs }) => ({
      ...match,
      timer: { ...timer, since: now, at: Math.min(at, now + longestTimer(match, computerDelayMs)) },
    }));
  }
  if (timer.kind === 'expire' || !isStarted(due))
    return change((match, context) => close(match, 'idle', context));
  if (timer.kind === 'vote') {
    return change((match, context) => (match.kind === 'run' ? closeBallot(match, context) : 'not-a-run'));
  }
  if (timer.kind === 'decide' && !timer.reminded) {
    return change((match) => ({ ...match, timer: { ...timer, reminded: true } }));
  }
  // Nobody misses a turn that they were never shown. A cup cannot wait, and plays the table again elsewhere.
  if (timer.kind === 'decide' && shownAt === null)
    return change((match, context) => (cupOf(match) ? close : pause)(match, 'unseen', context));

  const choice = await botActionFor(due, computers);
  return change((match, context) => playBotAction(match, choice, context));
}

/** The time during which the players could not act, because of an outage or because the board was late. */
function timeLost(timer: Timer, shownAt: number | null, now: number, outageMs: number): number {
  // A time in the future was stored while the clock was wrong.
  const boardDelay = timer.kind === 'expire' || shownAt === null || shownAt > now ? 0 : shownAt - timer.since;
  return Math.max(outageMs, boardDelay > SLOW_BOARD ? boardDelay : 0);
}
