import { DISPLAY } from '../../src/bot/boards/displays.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { awaitedPerson, isOpen, rankedOf } from '../../src/matches/match.ts';
import { isDecided, outcomeOf } from '../../src/matches/outcome.ts';
import { readLog } from '../../src/matches/queries/matches.ts';
import { readMatch } from '../../src/matches/storage/columns.ts';
import { lockRatings } from '../../src/records/ranked/queries/ratings.ts';
import { rebuildRankedRatings } from '../../src/records/ranked/rebuild.ts';

const RATING_TABLES = [
  'ranked_results',
  'ranked_ratings',
  'ranked_counts',
  'season_players',
  'season_counts',
];

const rowsOf = (db, table) => db.selectFrom(table).selectAll().execute();

/** Who has both a place and an open game. It is one statement, so it holds at any moment. */
export async function readQueuedInGames(store) {
  const rows = await store.read((db) =>
    db
      .selectFrom('ranked_places')
      .innerJoin('boards', 'boards.viewer_id', 'ranked_places.user_id')
      .innerJoin('matches', 'matches.open_id', 'boards.match_id')
      .where('is_ranked', '=', 1)
      .select(['ranked_places.user_id as userId', 'matches.id as matchId'])
      .execute(),
  );
  return rows.map((row) => ({ ...row }));
}

/** By table, without the counts that have fallen to nought. */
async function readRatings(db) {
  const tables = {};
  for (const table of RATING_TABLES)
    tables[table] = (await rowsOf(db, table))
      .filter(({ players }) => players !== 0)
      .map((row) => ({ ...row }));
  return tables;
}

/** The rebuild is rolled back, or it would mend what it is to find. */
async function readWithRebuild(store) {
  const rollBack = new Error('Roll back');
  let found = null;
  await store
    .write(async (db) => {
      await lockRatings(db);
      const stored = await readRatings(db);
      await rebuildRankedRatings({ ...store, write: (work) => work(db) });
      found = { stored, rebuilt: await readRatings(db) };
      throw rollBack;
    })
    .catch((error) => {
      if (error !== rollBack) throw error;
    });
  return found;
}

function resultOf({ winners, credits }, userId) {
  if (winners.length !== 1) return 'drew';
  return credits.find(({ person }) => person.userId === userId).seat === winners[0] ? 'won' : 'lost';
}

async function gameOf(db, match) {
  const { id, status, createdAt, endedAt, version, rematchOf } = match;
  const { firstPosition, actions } = await readLog(db, id);
  const boards = await db.selectFrom('boards').selectAll().where('match_id', '=', id).execute();
  const outcome = outcomeOf(match);
  const hasResult = outcome !== null && isDecided(outcome);
  return {
    id,
    status,
    createdAt,
    endedAt,
    version,
    rematchOf,
    isOpen: isOpen(match),
    ending: outcome?.ending ?? null,
    isWalkover: outcome?.isWalkover ?? false,
    isSettled: match.timer?.kind !== 'act' && match.timer?.clock?.startedAt !== null,
    firstPosition: JSON.parse(firstPosition),
    position: makePosition(match.game.position),
    log: actions,
    people: match.people.map(({ userId, colour, clock, gaveUp }) => {
      const board = boards.find(({ viewer_id }) => viewer_id === userId);
      return {
        userId,
        result: hasResult ? resultOf(outcome, userId) : null,
        isAwaited: awaitedPerson(match)?.userId === userId,
        isClockRunning: match.timer?.clock?.colour === colour && match.timer.clock.startedAt !== null,
        isNoShow: rankedOf(match).noShow === colour,
        ranOutOfTime: gaveUp === 'out-of-time',
        spentMs: clock?.spentMs ?? 0,
        messageId: DISPLAY.read(board.id, board.display).copy?.messageId ?? null,
      };
    }),
  };
}

/** A plan names no version, and is played at once if the turn has come meanwhile. */
function decisionOf(buttonId) {
  const [verb, matchId, ...rest] = buttonId.split(':');
  return verb === 'play'
    ? { matchId, version: Number(rest[0]), action: rest.slice(1).join(':') }
    : { matchId, version: 'any', action: rest.slice(2).join(':') };
}

/** The ranked part of a snapshot. `queuedInGames` is what was found after earlier restarts. */
export async function takeRankedSnapshot({ store, crowd, fleet, queuedInGames }) {
  const stored = await store.read(async (db) => {
    const rows = await db.selectFrom('matches').selectAll().where('is_ranked', '=', 1).execute();
    return {
      games: await Promise.all(rows.map((row) => gameOf(db, readMatch(row)))),
      places: (await rowsOf(db, 'ranked_places')).map((row) => ({
        userId: row.user_id,
        messageId: row.message_id,
      })),
      scores: (await rowsOf(db, 'lifetime_scores')).map((row) => ({ ...row })),
    };
  });
  const now = Date.now();
  const ended = (span) => ({ ...span, until: span.until ?? now });
  return {
    ...stored,
    ratings: await readWithRebuild(store),
    queuedInGames: [...queuedInGames, ...(await readQueuedInGames(store))],
    downtimes: fleet.downtimes.map(ended),
    players: crowd.players.map(({ user, shard, messages, conduct, turns, tappedWaiting }) => ({
      userId: user.id,
      shard,
      messages,
      conduct: Object.fromEntries(conduct),
      turns: turns.map(ended),
      tappedWaiting,
    })),
    decisions: crowd.players.flatMap(({ moves }) => [...moves].map(decisionOf)),
  };
}
