import type { Match } from '../match.ts';
import { heistWeekOf } from './week.ts';

/** One member alone must not spend their server's try, so its first ballot waits for a second voter or an organiser. */
export const needsSecondVoter = (match: Match): boolean =>
  match.kind === 'run' &&
  match.endedAt === null &&
  heistWeekOf(match) !== null &&
  match.run.ballot === 1 &&
  match.run.voters < 2 &&
  !match.run.hasOrganiser;

/** A try that a member opened, and nobody has joined, may be replaced. Or they could keep it where nobody else can see it. */
export const givesWay = (match: Match): boolean => needsSecondVoter(match) && match.people.length > 0;
