import { parseAction } from '../../engine/action.ts';
import { COLOURS } from '../../engine/colours.ts';
import type { Position } from '../../engine/position.ts';
import { newGame } from '../../engine/setup.ts';
import { SECOND } from '../../platform/clock.ts';
import { needsSecondVoter, withRoundBegun } from '../heists/ranked-try.ts';
import { randomId } from '../ids.ts';
import { isOpen, type Match, type Place, type Run, type RunMatch, type User } from '../match.ts';
import { type MatchOptions, piecesOf } from '../options.ts';
import { pause } from '../play/end-match.ts';
import { newPerson } from '../play/seats.ts';
import { act } from '../play/turns.ts';
import type { Refusal } from '../refusal.ts';
import { type ChangeContext, LONGEST_SLEEP, timerFor, withTimer } from '../timers/timing.ts';
import { majorityProposal } from './proposals.ts';
import { ballotTime, isUnhurried } from './timetable.ts';

export const RUN_FORMATS = ['classic', 'heist'] as const;
export const VOTE_SECONDS = [15, 30, 60, 300, 1800, 3600, 14_400, 43_200] as const;
export const DEFAULT_VOTE_SECONDS = 30;

const SHORTEST_GATHERING = 15 * SECOND;

export type RunChoices = Pick<Run, 'voteMs' | 'roleId' | 'unhurriedUntil' | 'votesOnEveryPush'>;

export const DEFAULT_CHOICES: RunChoices = { voteMs: DEFAULT_VOTE_SECONDS * SECOND, roleId: null };

/** What a new run is to be. */
export interface RunRequest {
  readonly place: Place;
  /** Null when the bot starts it unasked. */
  readonly starter: User | null;
  readonly options: MatchOptions;
  readonly choices: RunChoices;
}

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
const gatheringTime = (match: RunMatch, { now }: ChangeContext): number =>
  Math.max(SHORTEST_GATHERING, ballotTime(match, now) / (isUnhurried(match, now) ? 1 : 10));

export function wake(match: RunMatch, context: ChangeContext): RunMatch {
  if (needsSecondVoter(match)) return sleep(match, context);
  const { run } = match;
  const timer = timerFor('vote', gatheringTime(match, context), context);
  return { ...match, run: { ...run, gatheredAt: run.ballot }, timer };
}

/** A run has no lobby: it waits for its first vote. Without a `position` it begins a new game. */
export function newRun(request: RunRequest, context: ChangeContext, position?: Position): RunMatch {
  const { place, starter, choices } = request;
  const options = { ...request.options, mode: 'coop', seats: 4, pace: 'relaxed' } as const;
  const game = {
    seats: COLOURS.map((colour) => ({ colour, userId: null, orderRolls: [] })),
    position: position ?? newGame({ ...options, ...piecesOf(options) }, context.random),
    plies: 0,
    recent: [],
    turnBegan: 1,
    wizardPicked: false,
  };
  const match: RunMatch = {
    kind: 'run',
    id: randomId(context.random),
    serverId: place.serverId,
    createdAt: context.now,
    endedAt: null,
    status: 'playing',
    stopReason: null,
    version: 1,
    revision: 1,
    options,
    people: starter ? [newPerson(starter, COLOURS[0])] : [],
    timer: null,
    game,
    run: { ...choices, ballot: 1, gatheredAt: 1, tally: [], cast: 0, voters: 0 },
  };
  return sleep(match, context);
}

/**
 * Plays the leading action. If most of the votes back one proposal, the rest of that follows with no further ballot.
 * With no votes, the run sleeps until the next one.
 */
export function closeBallot(match: RunMatch, context: ChangeContext): Match | Refusal {
  const { run } = match;
  const action = parseAction(run.tally[0]?.action ?? '');
  if (!action || needsSecondVoter(match)) return sleep(match, context);
  const closed = { ...run, ballot: run.ballot + 1, tally: [], playing: majorityProposal(run)?.number };
  return act(withRoundBegun({ ...match, run: closed }), action, 'vote', context);
}

/** Brings the open ballot's deadline forward to at most `ms` from now. */
export const closeWithin = (match: RunMatch, ms: number, { now }: ChangeContext): RunMatch =>
  match.timer?.kind === 'vote' && match.timer.at > now + ms
    ? { ...match, timer: { ...match.timer, at: now + ms } }
    : match;

/** Takes back the extra time that a lone vote had given the open ballot. */
export const stopWaitingForCompany = (match: RunMatch, context: ChangeContext): RunMatch =>
  closeWithin(
    match,
    isGathering(match.run) ? gatheringTime(match, context) : ballotTime(match, context.now),
    context,
  );

/** Changes the choices of a run that is under way. A shorter time also applies to the open ballot. */
export function changeRun(
  match: Match,
  choices: Partial<RunChoices>,
  isOrganiser: boolean,
  context: ChangeContext,
): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (match.kind !== 'run') return 'not-a-run';
  if (!isOrganiser) return 'not-organiser';
  const changed = { ...match, run: { ...match.run, ...choices } };
  // A strip that the bot was about to lay may now be voted on.
  if (match.timer?.kind === 'act') return withTimer(changed, context);
  if (choices.voteMs === undefined) return changed;
  return closeWithin(
    changed,
    isGathering(changed.run) ? gatheringTime(changed, context) : choices.voteMs,
    context,
  );
}

export function pauseRun(match: Match, isOrganiser: boolean, context: ChangeContext): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (match.kind !== 'run') return 'not-a-run';
  if (!isOrganiser) return 'not-organiser';
  return match.status === 'paused' ? 'paused' : pause(match, 'paused-by-moderator', context);
}

/** Only an organiser lifts an organiser's pause. Votes cast before the pause still count. */
export function resumeRun(match: RunMatch, isOrganiser: boolean, context: ChangeContext): Match | Refusal {
  if (!isOpen(match)) return 'match-over';
  if (match.status !== 'paused') return 'not-paused';
  if (match.stopReason === 'paused-by-moderator' && !isOrganiser) return 'not-organiser';
  const resumed = { ...match, status: 'playing', stopReason: null } as const;
  if (!isGathering(match.run)) return withTimer(resumed, context);
  return match.run.tally.length > 0 ? wake(resumed, context) : sleep(resumed, context);
}
