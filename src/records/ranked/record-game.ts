import { holderOf, NO_SERVER, rankedOf, type StartedMatch } from '../../matches/match.ts';
import { isDecided, type Outcome, outcomeOf } from '../../matches/outcome.ts';
import { boardsOf } from '../../matches/queries/boards.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import { insertMember } from './queries/members.ts';
import { findRating, lockRatings, writeRating } from './queries/ratings.ts';
import { gainFrom, insertResult } from './queries/results.ts';
import { computerSkill, type GameResult, guardOf, HIGH_RATING, type Side, skillAt } from './rating.ts';
import { newRatingRow, skillOf, withGame } from './rating-row.ts';
import { countInSeason } from './seasons/count.ts';

function resultAt({ winners }: Outcome, seat: number): GameResult {
  if (winners.length !== 1) return 'drew';
  return winners[0] === seat ? 'won' : 'lost';
}

/** Whoever sits in a seat, as they stood before the game. */
async function playerAt(db: Db, match: StartedMatch, seat: 0 | 1, at: number) {
  const person = holderOf(match, seat);
  if (!person) {
    const { rating, colour } = match.game.seats[seat] ?? {};
    if (rating === undefined) throw new Error(`Ranked match ${match.id} has a computer without a rating`);
    const isWeakened = match.game.weakened?.some((weakened) => weakened === colour) ?? false;
    return { seat, skill: computerSkill(rating), isWeakened, person: null };
  }
  const stored = await findRating(db, person.userId);
  const row = stored ?? newRatingRow({ user_id: person.userId, match_id: match.id, seat });
  return {
    seat,
    skill: skillAt(skillOf(row), at),
    isWeakened: false,
    person: { name: person.name, stored, row },
  };
}

type Player = Awaited<ReturnType<typeof playerAt>>;

async function sideOf(db: Db, outcome: Outcome, one: Player, other: Player): Promise<Side> {
  const gainFromOpponent =
    one.person && other.person
      ? await gainFrom(db, one.person.row.user_id, other.person.row.key, HIGH_RATING)
      : 0;
  return { ...one, result: resultAt(outcome, one.seat), gainFromOpponent };
}

/** A server's players are those who have played from it. Nothing else ties a ranked player to a server. */
async function noteMembers(db: Db, matchId: string): Promise<void> {
  const boards = (await boardsOf(db, matchId)).toSorted((a, b) => a.serverId.localeCompare(b.serverId));
  for (const { serverId, viewerId } of boards) {
    if (serverId === NO_SERVER || !viewerId) continue;
    await ensureServer(db, serverId);
    await insertMember(db, serverId, viewerId);
  }
}

/** Rates a ranked game, in the transaction that ends it. However early it was given up, it counts unless it is void. */
export async function recordRankedGame(db: Db, match: StartedMatch): Promise<void> {
  const outcome = rankedOf(match) && outcomeOf(match);
  const at = match.endedAt;
  if (!outcome || !isDecided(outcome) || at === null) return;
  await noteMembers(db, match.id);
  await lockRatings(db);
  const [first, second] = [await playerAt(db, match, 0, at), await playerAt(db, match, 1, at)];
  const guard = guardOf(await sideOf(db, outcome, first, second), await sideOf(db, outcome, second, first));

  for (const [{ person, seat }, opponent] of [
    [first, second],
    [second, first],
  ] as const) {
    if (!person) continue;
    const { row, result } = withGame(person.row, {
      user_id: person.row.user_id,
      match_id: match.id,
      seat,
      ended_at: at,
      result: resultAt(outcome, seat),
      opponent_key: opponent.person?.row.key ?? null,
      opponent_mu: opponent.skill.mu,
      opponent_sigma: opponent.skill.sigma,
      guard,
    });
    await insertResult(db, result);
    await countInSeason(db, row.user_id, result);
    await writeRating(db, { ...row, name: person.name }, person.stored);
  }
}
