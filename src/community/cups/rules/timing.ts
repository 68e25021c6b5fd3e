import type { Random } from '../../../engine/random.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../platform/clock.ts';
import type { Cup, CupChoices, CupTimer, PauseReason } from '../cup.ts';

/** The time and the randomness that one change of a cup may use. */
export interface CupContext {
  readonly now: number;
  readonly random: Random;
}

export const CALL_BEFORE = 5 * MINUTE;
/** How long a cup without a start time waits for an organiser. */
export const LONGEST_SIGN_UP = 14 * DAY;
/** Time to see the standings, and for whoever was withdrawn to come back. */
export const BREAK = 45 * SECOND;
/** Computers finish a match in seconds, so a table that takes this long after the cap is stuck. */
export const TIME_TO_FINISH = 5 * MINUTE;
/** Shorter than a match may be paused, so that the cup ends before its tables do. */
export const LONGEST_PAUSE = { live: 5 * HOUR, relaxed: 6 * DAY };

const CAPS = {
  live: { sprint: 10 * MINUTE, classic: 30 * MINUTE },
  relaxed: { sprint: 7 * DAY, classic: 21 * DAY },
};

/** How long a round may last before computers finish it. */
export const capOf = ({ pace, format }: Pick<CupChoices, 'pace' | 'format'>): number => CAPS[pace][format];

export const timerIn = (kind: CupTimer['kind'], ms: number, { now }: CupContext): CupTimer => ({
  kind,
  since: now,
  at: now + ms,
});

/** The timer of the game itself. During a pause that is the one which will go on afterwards. */
export const gameTimerOf = ({ pause, timer }: Cup): CupTimer | null => pause?.timer ?? timer;

export function withGameTimer(cup: Cup, kind: CupTimer['kind'], ms: number, context: CupContext): Cup {
  const { pause } = cup;
  // A paused cup's time stands still at the moment of the pause.
  return pause
    ? { ...cup, pause: { ...pause, timer: timerIn(kind, ms, { ...context, now: pause.at }) } }
    : { ...cup, timer: timerIn(kind, ms, context) };
}

/** One that is paused already stays as it is. */
export function paused(cup: Cup, reason: PauseReason, context: CupContext): Cup {
  if (cup.pause || !cup.timer) return cup;
  const pause = { reason, at: context.now, timer: cup.timer };
  return { ...cup, pause, timer: timerIn('expire', LONGEST_PAUSE[cup.pace], context) };
}

export const isInBreak = ({ status, timer }: Cup): boolean => status === 'playing' && timer?.kind === 'round';

/** Whether a timed cup is about to start, so that its entrants are to be told. */
export const isCalling = ({ status, timer }: Cup): boolean => status === 'sign-up' && timer?.kind === 'round';
