import {
  inviteeIn,
  isOpen,
  isStarted,
  type Match,
  NO_SERVER,
  type Place,
  personIn,
} from '../matches/match.ts';
import type { Matches } from '../matches/matches.ts';
import { endedMatchIdsOf, openMatchIdsOf } from '../matches/queries/people.ts';
import { DAY } from '../platform/clock.ts';
import type { Store } from '../platform/store/store.ts';

const LISTED_AFTER_END = 7 * DAY;
const MOST_ENDED = 2;
/** Live matches are among them, and are not listed. */
const MOST_ENDED_READ = 50;

export interface OwnMatch {
  readonly match: Match;
  readonly place: Place;
}

function isIn(match: Match, userId: string): boolean {
  const person = personIn(match, userId);
  return person ? person.presence !== 'left' : inviteeIn(match, userId) !== undefined;
}

/** A relaxed match can end while nobody is looking. */
const mayHaveMissed = (match: Match) =>
  match.kind === 'table' && match.options.pace === 'relaxed' && isStarted(match);

/** The open matches that a user is in or is invited to, on every server, and then their relaxed ones that ended lately. */
export async function readOwnMatches(
  store: Store,
  matches: Pick<Matches, 'find' | 'firstBoardOf'>,
  userId: string,
  now: number,
): Promise<OwnMatch[]> {
  async function own(ids: readonly string[]): Promise<Match[]> {
    const found = await Promise.all(ids.map((id) => matches.find(id)));
    return found.flatMap((match) =>
      match && match.serverId !== NO_SERVER && isIn(match, userId) ? match : [],
    );
  }
  const open = await own(await store.read((db) => openMatchIdsOf(db, userId)));
  const since = now - LISTED_AFTER_END;
  const ended = await own(await store.read((db) => endedMatchIdsOf(db, userId, since, MOST_ENDED_READ)));
  const listed = [...open.filter(isOpen), ...ended.filter(mayHaveMissed).slice(0, MOST_ENDED)];
  return Promise.all(listed.map(async (match) => ({ match, place: await matches.firstBoardOf(match) })));
}
