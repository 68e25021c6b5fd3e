import { SECOND } from '../clock.ts';
import { legalActions } from '../engine/turn.ts';
import type { Computers } from './computers.ts';
import { close, pause } from './halting.ts';
import { isRun, isStarted, type Match, personToAct, type Timer } from './match.ts';
import type { Changed, Matches } from './matches.ts';
import { countMiss } from './presence.ts';
import { isRefusal } from './refusal.ts';
import { closeBallot } from './runs/run.ts';
import { dueAt, type Moment } from './timing.ts';
import { act } from './turns.ts';
import type { Uptime } from './uptime.ts';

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
  const unlessOvertaken = (decide: (match: Match, moment: Moment) => ReturnType<typeof act>) =>
    matches.change(seen.id, null, (match, moment) =>
      match.version === seen.version && dueAt(match) === dueAt(seen) ? decide(match, moment) : 'old-board',
    );
  if (!timer) return { refusal: 'match-over', match: seen };

  const lost = timer.kind === 'act' ? 0 : timeLost(seen, timer, uptime);
  if (lost > 0) {
    const at = Math.max(timer.at + lost, now + LEAST_TIME_AFTER_OUTAGE);
    return unlessOvertaken((match) => ({ ...match, timer: { ...timer, since: now, at } }));
  }
  if (timer.kind === 'expire' || !isStarted(seen)) {
    return unlessOvertaken((match, moment) => close(match, 'idle', moment));
  }
  if (timer.kind === 'vote') {
    return unlessOvertaken((match, moment) => (isRun(match) ? closeBallot(match, moment) : 'not-a-run'));
  }
  if (timer.kind === 'decide' && !timer.reminded) {
    return unlessOvertaken((match) => ({ ...match, timer: { ...timer, reminded: true } }));
  }
  // Nobody misses a turn that they were never shown.
  if (timer.kind === 'decide' && seen.display.version < seen.version) {
    return unlessOvertaken((match, moment) => pause(match, 'unseen', moment));
  }

  const [only, other] = legalActions(seen.game.position);
  const forced = other ? undefined : only;
  const action = forced ?? (await computers.move(seen));
  return unlessOvertaken((match, moment) => {
    if (!isStarted(match)) return 'not-started';
    const late = forced ? undefined : personToAct(match);
    const next = act(match, action, forced ? 'forced' : late ? 'timeout' : 'computer', moment);
    return late && !isRefusal(next) ? countMiss(next, late.userId, moment) : next;
  });
}

function timeLost({ guildId, display, version }: Match, timer: Timer, uptime: Uptime): number {
  const wait = timer.kind !== 'expire' && display.version === version ? display.seenAt - timer.since : 0;
  return Math.max(uptime.lostSince(guildId, timer.since), wait > SLOW_BOARD ? wait : 0);
}
