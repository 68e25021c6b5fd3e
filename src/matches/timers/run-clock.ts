import { MINUTE } from '../../platform/clock.ts';
import type { Uptime } from '../../platform/cluster/uptime.ts';
import { type Match, NO_SERVER, type Person, type Timer } from '../match.ts';
import type { Decision } from '../matches.ts';
import { close, pause, voidGame } from '../play/end-match.ts';
import { FIRST_MOVE_TIME, mayBeVoid } from '../play/first-moves.ts';
import { runOutOfTime } from '../play/resign.ts';
import { startClock, withClockUse } from './clock.ts';
import { isReminderNext, LEAST_TIME_AFTER_OUTAGE } from './timing.ts';

/** What one person has of a match. */
export interface Sight {
  /** The process that has this server takes their taps. */
  readonly serverId: string;
  /** Their boards show the position, or would if they had not covered them or let them go. */
  readonly isShown: boolean;
  /** Their only board cannot be edited until they tap it. */
  readonly isAsleep: boolean;
  /** Some position of the match has reached them. */
  readonly hasSeenDeal: boolean;
}

export interface Sights {
  sightOf(match: Match, userId: string): Promise<Sight>;
}

/** How long the others wait for somebody whom Discord or the bot keeps from playing. */
const LONGEST_HOLD_UP = 3 * MINUTE;

/** Nobody loses by it. Only a server's board can wait for Resume. */
const stopUnseen: Decision = (match, context) =>
  mayBeVoid(match)
    ? voidGame(match, null, context)
    : (match.serverId === NO_SERVER ? close : pause)(match, 'unseen', context);

const withTimerSet =
  (timer: Timer): Decision =>
  (match) => ({ ...match, timer });

/** What is to be done when the timer of this person's clock falls due, or `later` if that cannot be known yet. */
export async function clockDecision(
  due: Match,
  timer: Timer & Required<Pick<Timer, 'clock'>>,
  person: Person,
  now: number,
  { screens, uptime }: { readonly screens: Sights; readonly uptime: Uptime },
): Promise<Decision | 'later'> {
  const { serverId, isShown, isAsleep, hasSeenDeal } = await screens.sightOf(due, person.userId);
  const { ms, startedAt } = timer.clock;
  if (startedAt === null) {
    // The board starts the clock as it is sent, unless a crash comes between the two.
    if (isShown) return (match, context) => startClock(match, due, context);
    if (uptime.lostSince(due.serverId, timer.since) > 0) return withTimerSet({ ...timer, since: now });
    return now - timer.since < (mayBeVoid(due) ? FIRST_MOVE_TIME : LONGEST_HOLD_UP) ? 'later' : stopUnseen;
  }

  const { lost, aliveAt } = await uptime.reportOn(serverId, timer.since);
  if (now - aliveAt > LONGEST_HOLD_UP) return stopUnseen;
  if (lost > 0) {
    const spentMs = Math.max(0, now - startedAt - lost);
    const left = ms - spentMs;
    // The time to notice that the bot is back goes by before the clock starts again, so none of it is banked.
    const at = now + Math.max(left, LEAST_TIME_AFTER_OUTAGE);
    const clock = { ...timer.clock, ms: left, startedAt: at - left };
    return (match) => ({
      ...withClockUse(match, person, { spentMs }),
      timer: { ...timer, since: now, at, clock },
    });
  }
  if (isReminderNext(timer)) return withTimerSet({ ...timer, reminded: true });
  // Another process takes their taps, and it may have died since its last heartbeat.
  if (aliveAt < startedAt + ms) return 'later';
  const downtime = (await uptime.reportOn(serverId, due.createdAt)).lost;
  const outage = Math.max(downtime, uptime.lostSince(due.serverId, due.createdAt));
  // Whoever gave up on a bot that was down is no no-show. Dismissing the board, though, must not dodge a deal.
  if (mayBeVoid(due) && (outage > 0 || (isAsleep && !hasSeenDeal))) return stopUnseen;
  // A board's token outlasts any turn, unless the game began with an old one or the bot was down.
  if (isAsleep && outage > LONGEST_HOLD_UP) return stopUnseen;
  return (match, context) => runOutOfTime(match, person.userId, context);
}
