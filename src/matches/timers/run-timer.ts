import { SECOND } from '../../clock.ts';
import type { Uptime } from '../../cluster/uptime.ts';
import { legalActions } from '../../engine/turn.ts';
import { isRun, isStarted, type Match, personToAct, type Timer } from '../match.ts';
import type { Changed, Matches } from '../matches.ts';
import type { Computers } from '../play/computer-moves.ts';
import { close, pause } from '../play/end-match.ts';
import { countMiss } from '../play/presence.ts';
import { act } from '../play/turns.ts';
import { isRefusal } from '../refusal.ts';
import { closeBallot } from '../runs/run.ts';
import { type ChangeContext, dueAt } from './timing.ts';

/** After an outage there is always this much time left, to notice that the bot is back. */
const LEAST_TIME_AFTER_OUTAGE = 45 * SECOND;
/** A board that took longer than this to appear has cost its player time. */
const SLOW_BOARD = 5 * SECOND;

export interface DeadlineSetup {
  readonly matches: Matches;
  readonly uptime: Uptime;
  readonly computers: Computers;
}

/** Does what the match's timer was set for. If somebody acts meanwhile, their act stands and this does nothing. */
export async function runTimer(
  seen: Match,
  now: number,
  { matches, uptime, computers }: DeadlineSetup,
): Promise<Changed> {
  const { timer } = seen;
  const unlessOvertaken = (decide: (match: Match, context: ChangeContext) => ReturnType<typeof act>) =>
    matches.change(seen.id, null, (match, context) =>
      match.version === seen.version && dueAt(match) === dueAt(seen) ? decide(match, context) : 'old-board',
    );
  if (!timer) return { refusal: 'match-over', match: seen };

  const lost = timer.kind === 'act' ? 0 : timeLost(seen, timer, uptime);
  if (lost > 0) {
    const at = Math.max(timer.at + lost, now + LEAST_TIME_AFTER_OUTAGE);
    return unlessOvertaken((match) => ({ ...match, timer: { ...timer, since: now, at } }));
  }
  if (timer.kind === 'expire' || !isStarted(seen)) {
    return unlessOvertaken((match, context) => close(match, 'idle', context));
  }
  if (timer.kind === 'vote') {
    return unlessOvertaken((match, context) => (isRun(match) ? closeBallot(match, context) : 'not-a-run'));
  }
  if (timer.kind === 'decide' && !timer.reminded) {
    return unlessOvertaken((match) => ({ ...match, timer: { ...timer, reminded: true } }));
  }
  // Nobody misses a turn that they were never shown.
  if (timer.kind === 'decide' && seen.display.version < seen.version) {
    return unlessOvertaken((match, context) => pause(match, 'unseen', context));
  }

  const [only, other] = legalActions(seen.game.position);
  const forced = other ? undefined : only;
  const action = forced ?? (await computers.move(seen));
  return unlessOvertaken((match, context) => {
    if (!isStarted(match)) return 'not-started';
    const late = forced ? undefined : personToAct(match);
    const next = act(match, action, forced ? 'forced' : late ? 'timeout' : 'computer', context);
    return late && !isRefusal(next) ? countMiss(next, late.userId, context) : next;
  });
}

function timeLost({ serverId, display, version }: Match, timer: Timer, uptime: Uptime): number {
  const wait = timer.kind !== 'expire' && display.version === version ? display.seenAt - timer.since : 0;
  return Math.max(uptime.lostSince(serverId, timer.since), wait > SLOW_BOARD ? wait : 0);
}
