import { rankedOf } from '../../matches/match.ts';
import type { EndStep } from '../../matches/matches.ts';
import { outcomeOf } from '../../matches/outcome.ts';
import { MINUTE } from '../../platform/clock.ts';
import { withNoShow } from './no-shows.ts';
import { deleteMeetingsUntil, lockEntrants, updateEntrant, writeMeeting } from './queries/entrants.ts';
import { RECENT_FOR } from './rounds.ts';

/** Somebody whose game was void through no fault of theirs keeps their waiting time, if they queue again this soon. */
const WAIT_KEPT_FOR = 10 * MINUTE;

/** Notes what a ranked game means for its players' next one. A void game counts for nobody's seats. */
export const noteRankedGame: EndStep = async (db, match) => {
  const ranked = rankedOf(match);
  if (!ranked || match.endedAt === null) return;
  const { people, game, endedAt: now } = match;
  const isVoid = outcomeOf(match)?.ending === 'void';
  const userIds = people.map(({ userId }) => userId);

  for (const [userId, entrant] of await lockEntrants(db, userIds)) {
    const isNoShow = people.some((person) => person.userId === userId && person.colour === ranked.noShow);
    await updateEntrant(db, userId, {
      ...(people.length === 1 && { owed_match_id: match.stopReason === 'no-first-move' ? match.id : null }),
      ...(!isVoid && { first_seats: entrant.first_seats + (game.seats[0]?.userId === userId ? 1 : -1) }),
      ...(isVoid && (isNoShow ? withNoShow(entrant, now) : { waited_until: now + WAIT_KEPT_FOR })),
    });
  }

  const [one, other] = userIds;
  if (one && other) await writeMeeting(db, one, other, now);
  await deleteMeetingsUntil(db, now - RECENT_FOR);
};
