import { HOUR } from '../../platform/clock.ts';
import type { Match, RunMatch } from '../match.ts';
import { countCast } from '../runs/proposals.ts';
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

/** Long enough for people in other time zones, and yet a server's last active member can finish the try. */
export const WAIT_FOR_COMPANY = 12 * HOUR;

/** Nor may one member play it away later on: the first ballot of each further round waits while it has only their vote. */
export const waitsForCompany = (match: RunMatch): boolean =>
  heistWeekOf(match) !== null &&
  match.run.ballot > 1 &&
  match.run.begunRound !== match.game.position.round &&
  countCast(match.run) === 1;

export const withRoundBegun = (match: RunMatch): RunMatch =>
  heistWeekOf(match) === null
    ? match
    : { ...match, run: { ...match.run, begunRound: match.game.position.round } };
