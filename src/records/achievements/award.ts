import { heistWeekOf } from '../../matches/heists/week.ts';
import { NO_SERVER, personIn, type RunMatch, type StartedMatch } from '../../matches/match.ts';
import { type Credit, isDecided, outcomeOf } from '../../matches/outcome.ts';
import { computerOf } from '../../matches/play/computer-moves.ts';
import type { PlayedAction } from '../../matches/storage/played-actions.ts';
import type { Db } from '../../platform/store/schema.ts';
import { isAlias } from '../alias.ts';
import { achievementRowsOf, insertAchievements } from '../queries/achievements.ts';
import { playedProposals, voterIdsOf } from '../queries/run-credits.ts';
import {
  ACHIEVEMENTS,
  type Achievement,
  achievementsIn,
  achievementsOfVoter,
  type FinishedGame,
} from './rules.ts';

/** A crowd's rows would pass the databases' limit on a statement's parameters. */
const ROWS_AN_INSERT = 1000;

interface Source {
  readonly id: string;
  /** Null outside a server. */
  readonly serverId: string | null;
  readonly endedAt: number;
}

function awardAchievements(db: Db, game: FinishedGame & Source): Promise<void> {
  const { id, serverId, endedAt, seats } = game;
  const userIds = new Set(seats.flatMap(({ userId }) => (userId === null || isAlias(userId) ? [] : userId)));
  const source = { source: serverId ?? 'private', guild_id: serverId, game_id: id, earned_at: endedAt };
  return insertAchievements(
    db,
    [...userIds].flatMap((user_id) =>
      achievementsIn(game, user_id).map((name) => ({ user_id, name, ...source })),
    ),
  );
}

async function awardVoters(db: Db, match: RunMatch, won: boolean): Promise<void> {
  const { id, serverId } = match;
  const source = {
    source: serverId,
    guild_id: serverId,
    game_id: id,
    earned_at: match.endedAt ?? match.createdAt,
  };
  const isHeistOfWeek = heistWeekOf(match) !== null;
  const played = await playedProposals(db, id);
  const rows = (await voterIdsOf(db, id)).flatMap((user_id) => {
    const backers = played.filter((one) => one.user_id === user_id).map((one) => one.played_with);
    return achievementsOfVoter({ won, isHeistOfWeek, backers }).map((name) => ({ user_id, name, ...source }));
  });
  for (let start = 0; start < rows.length; start += ROWS_AN_INSERT)
    await insertAchievements(db, rows.slice(start, start + ROWS_AN_INSERT));
}

/** An undo that showed what was coming, or a server's own set, makes a feat too easy. */
export async function awardForMatch(
  db: Db,
  match: StartedMatch,
  log: readonly PlayedAction[],
): Promise<void> {
  const { id, serverId, game, options } = match;
  const outcome = outcomeOf(match);
  if (!outcome || !isDecided(outcome) || game.peeked || options.set) return;
  if (match.kind === 'run') return awardVoters(db, match, outcome.winners.length > 0);
  const usersWho = (holds: (credit: Credit) => boolean) =>
    outcome.credits.filter(holds).map(({ person }) => person.userId);
  const seats = game.seats.map((seat) => ({
    // Somebody who took over a seat earns nothing with what the computer had prepared.
    userId: personIn(match, seat.userId)?.joined ? null : seat.userId,
    computer:
      seat.userId === null && !game.weakened?.includes(seat.colour) ? computerOf(options, seat) : undefined,
  }));
  await awardAchievements(db, {
    id,
    serverId: serverId === NO_SERVER ? null : serverId,
    endedAt: match.endedAt ?? match.createdAt,
    end: game.position,
    log,
    seats,
    winners: usersWho(({ won }) => won && !outcome.isWalkover),
    opponents: usersWho(({ isOpponent }) => isOpponent),
    // A rescue on the ladder begins near the end.
    isWhole: (log[0]?.round ?? 1) === 1,
  });
}

/** A person's achievements from everywhere, each with the id of the game in which they first earned it. */
export async function readAchievements(db: Db, userId: string): Promise<Map<Achievement, string>> {
  const rows = await achievementRowsOf(db, userId);
  return new Map(
    ACHIEVEMENTS.flatMap((name) => {
      const first = rows.find((row) => row.name === name);
      return first ? [[name, first.game_id]] : [];
    }),
  );
}
