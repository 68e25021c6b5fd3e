import { DAY, SECOND } from '../../clock.ts';
import { parseAction } from '../../engine/action.ts';
import { COLOURS } from '../../engine/colours.ts';
import { newGame } from '../../engine/setup.ts';
import { isOpen, type Match, type Place, type Run, type RunMatch, type User } from '../match.ts';
import type { MatchOptions } from '../options.ts';
import { pause } from '../play/end-match.ts';
import { newLobby } from '../play/lobby.ts';
import { act } from '../play/turns.ts';
import type { Refusal } from '../refusal.ts';
import { type ChangeContext, timerFor, withTimer } from '../timers/timing.ts';

export const VOTE_SECONDS = [15, 30, 60, 300, 1800, 3600, 14_400, 43_200] as const;
export const DEFAULT_VOTE_SECONDS = 30;

const LONGEST_SLEEP = 30 * DAY;
const SHORTEST_GATHERING = 15 * SECOND;

export type RunChoices = Pick<Run, 'voteMs' | 'roleId'>;

/** A run sleeps from a ballot in which nobody voted until the next vote. */
export const isAsleep = ({ status, timer }: Match): boolean =>
  status === 'playing' && timer?.kind === 'expire';

/** The first ballot after a start or a sleep gathers the voters. It never closes early, since their number is unknown. */
export const isGathering = ({ ballot, gatheredAt }: Run): boolean => ballot === gatheredAt;

const sleep = (match: RunMatch, context: ChangeContext): RunMatch => ({
  ...match,
  timer: timerFor('expire', LONGEST_SLEEP, context),
});

/** A gathering ballot is short, so that a small group is not kept waiting for hours. */
export function wake(match: RunMatch, context: ChangeContext): RunMatch {
  const { run } = match;
  const timer = timerFor('vote', Math.max(SHORTEST_GATHERING, run.voteMs / 10), context);
  return { ...match, run: { ...run, gatheredAt: run.ballot }, timer };
}

/** A run has no lobby: it waits for its first vote. */
export function newRun(
  place: Place,
  starter: User,
  rules: MatchOptions,
  choices: RunChoices,
  context: ChangeContext,
): RunMatch {
  const options = { ...rules, mode: 'coop', seats: 4, pace: 'relaxed' } as const;
  const game = {
    seats: COLOURS.map((colour) => ({ colour, userId: null, orderRolls: [] })),
    position: newGame(options, context.random),
    plies: 0,
    recent: [],
    turnBegan: 1,
    wizardPicked: false,
  };
  const run = { ...choices, ballot: 1, gatheredAt: 1, tally: [], cast: 0, voters: 0 };
  return sleep(
    { ...newLobby(place, starter, options, context), kind: 'run', status: 'playing', version: 1, game, run },
    context,
  );
}

/** Plays the leading action. With no votes, the run sleeps until the next one. */
export function closeBallot(match: RunMatch, context: ChangeContext): Match | Refusal {
  const { run } = match;
  const action = parseAction(run.tally[0]?.action ?? '');
  if (!action) return sleep(match, context);
  return act({ ...match, run: { ...run, ballot: run.ballot + 1, tally: [] } }, action, 'vote', context);
}

export function pauseRun(match: Match, moderator: boolean, context: ChangeContext): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (match.kind !== 'run') return 'not-a-run';
  if (!moderator) return 'not-moderator';
  return match.status === 'paused' ? 'paused' : pause(match, 'paused-by-moderator', context);
}

/** Only a moderator lifts a moderator's pause. Standing votes still count. */
export function resumeRun(match: RunMatch, moderator: boolean, context: ChangeContext): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (match.status !== 'paused') return 'not-paused';
  if (match.stopReason === 'paused-by-moderator' && !moderator) return 'not-moderator';
  return withTimer({ ...match, status: 'playing', stopReason: null }, context);
}
