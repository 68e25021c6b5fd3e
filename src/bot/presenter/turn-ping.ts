import type { Accounts } from '../../accounts/accounts.ts';
import { MINUTE } from '../../clock.ts';
import { awaitedPerson, isRun, type Match, type RunMatch } from '../../matches/match.ts';
import type { View } from '../messages/view.ts';

/** A board that arrives as a new message with a ping, because an edit notifies nobody. */
export interface Announcement {
  /** Becomes the display's `announced`, so that it is made once. */
  readonly mark: number;
  readonly notify: NonNullable<View['notify']>;
}

/** A run with shorter votes is watched as it goes, so its role is pinged only once. */
const SLOW_VOTE = 30 * MINUTE;

export async function personToPing(match: Match, people: Accounts): Promise<string | null> {
  const userId = awaitedPerson(match)?.userId;
  return userId && (await people.wantsPings(userId)) ? userId : null;
}

export async function announcementOf(match: Match, people: Accounts): Promise<Announcement | null> {
  if (isRun(match)) return runAnnouncement(match);
  const turn = match.game?.turnBegan;
  if (match.options.pace !== 'relaxed' || turn === undefined || turn === match.display.announced) return null;
  const userId = await personToPing(match, people);
  return userId ? { mark: turn, notify: { users: [userId] } } : null;
}

function runAnnouncement({ run, timer, status, display }: RunMatch): Announcement | null {
  if (!run.roleId || !timer || status !== 'playing') return null;
  const isNewBallot = timer.kind === 'vote' && run.tally.length === 0;
  // Ballots that close early must not turn into a string of pings.
  const isTime = run.voteMs >= SLOW_VOTE && timer.since - display.announced >= run.voteMs / 2;
  return display.announced < 0 || (isNewBallot && isTime)
    ? { mark: timer.since, notify: { roles: [run.roleId] } }
    : null;
}
