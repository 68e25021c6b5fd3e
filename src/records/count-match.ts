import type { GameEvent } from '../engine/events.ts';
import { ownerOf, WIZARD } from '../engine/position.ts';
import { cupOf, type RunMatch, type StartedMatch } from '../matches/match.ts';
import { creditsInOrder, hasLeft, isDecided, type Outcome, outcomeOf } from '../matches/outcome.ts';
import type { PlayedAction } from '../matches/storage/played-actions.ts';
import type { Db } from '../platform/store/schema.ts';
import { awardForMatch } from './achievements/award.ts';
import { isAlias } from './alias.ts';
import { coopLeaderboard, coopScore, teamOf } from './coop.ts';
import { newRating, RATING_LEADERBOARDS, ratedFormatOf, readRating } from './format-ratings.ts';
import { countHeist } from './heists.ts';
import {
  insertPlayerResult,
  insertTeam,
  noteResultName,
  readPlayer,
  writePlayer,
  writeSprintRating,
} from './queries/players.ts';
import type { PlayerRow, RatingRow } from './queries/tables.ts';
import { pointsOf, SETTLED_AFTER, skillAfter } from './rating.ts';
import { isBehind, type Stake, stakesOf } from './stakes.ts';
import { addPoints, updateStanding } from './standings.ts';

const endOf = (match: StartedMatch) => match.endedAt ?? match.createdAt;

const newPlayer = (serverId: string, userId: string): PlayerRow => ({
  ...newRating(serverId, userId),
  matches: 0,
  wins: 0,
  computer_wins: 0,
  coop_wins: 0,
  streak: 0,
  best_streak: 0,
  banked: 0,
  stolen: 0,
  eaten: 0,
  fallen: 0,
  rescued: 0,
});

export interface Counting {
  readonly serial: number;
  readonly log: readonly PlayedAction[];
}

/** Adds a match that is over to the ratings, stats and leaderboards. Both live play and a rebuild use this. */
export async function countMatch(db: Db, match: StartedMatch, counting: Counting): Promise<void> {
  const isCoopResult = match.status === 'finished' && match.options.mode === 'coop' && !match.options.set;
  switch (match.kind) {
    case 'table':
      await countPeople(db, match, counting);
      await awardForMatch(db, match, counting.log);
      return isCoopResult && !match.game.peeked ? countTeam(db, match) : undefined;
    case 'run':
      await awardForMatch(db, match, counting.log);
      if (!isCoopResult) return;
      return match.run.heist ? countHeist(db, match, counting.log, endOf(match)) : countRun(db, match);
  }
}

async function countPeople(db: Db, match: StartedMatch, { serial, log }: Counting): Promise<void> {
  const { serverId } = match;
  const format = ratedFormatOf(match.options);
  const outcome = outcomeOf(match);
  if (!outcome) return;
  const contestants = [];
  for (const stake of stakesOf(match))
    contestants.push({ ...stake, skill: await readRating(db, serverId, stake.person.userId, format) });
  for (const contestant of contestants) {
    const { userId } = contestant.person;
    const before = contestant.skill;
    const skill = skillAfter(contestant, contestants, !isDecided(outcome));
    const rating = skill && { ...skill, rating: pointsOf(skill), rated: before.rated + 1 };
    const after = { ...before, ...rating };
    const player = (await readPlayer(db, serverId, userId)) ?? newPlayer(serverId, userId);
    await writePlayer(db, {
      ...withMatch(player, match, outcome, contestant, log),
      ...(format === 'classic' && rating),
    });
    if (format === 'sprint' && rating) await writeSprintRating(db, after);
    await insertPlayerResult(db, {
      format,
      match_id: match.id,
      user_id: after.user_id,
      guild_id: serverId,
      serial,
      ended_at: endOf(match),
      rating: contestant.opponents.length > 0 ? after.rating : null,
      gain: after.rating - before.rating,
      provisional: Number(after.rated < SETTLED_AFTER),
    });
    if (!isAlias(after.user_id)) await putOnLeaderboards(db, match, contestant, before, after);
  }
}

/** Counts the events of one kind that happened to a user's own pawns. The wizard belongs to nobody. */
function eventCounter({ game }: StartedMatch, log: readonly PlayedAction[], userId: string) {
  const isTheirs = (event: GameEvent) =>
    'pawn' in event &&
    event.pawn !== WIZARD &&
    game.seats[ownerOf(game.position.rules, event.pawn)]?.userId === userId;
  const theirs = log.flatMap(({ events }) => events).filter(isTheirs);
  return (type: GameEvent['type']): number => theirs.filter((event) => event.type === type).length;
}

function withMatch(
  player: PlayerRow,
  match: StartedMatch,
  outcome: Outcome,
  stake: Stake,
  log: readonly PlayedAction[],
) {
  // A set can make any feat easy, so its matches count only as played.
  if (match.options.set) return { ...player, matches: player.matches + 1 };
  // A cup's table that lost its thread was counted then, with all that had happened at it.
  const continuedAt = cupOf(match)?.continuedAt;
  const count = eventCounter(match, log.slice(stake.person.joined?.ply ?? continuedAt), player.user_id);
  const won = stake.won && !outcome.isWalkover;
  const rated = stake.opponents.length > 0;
  const coop = match.options.mode === 'coop';
  const isBeaten = isDecided(outcome) && !outcome.winners.includes(stake.seat);
  const lost = rated && (isBeaten || hasLeft(stake) || isBehind(stake));
  const streak = lost ? 0 : player.streak + Number(rated && won);
  return {
    ...player,
    matches: player.matches + Number(continuedAt === undefined),
    wins: player.wins + Number(won && rated),
    computer_wins: player.computer_wins + Number(won && !rated && !coop),
    coop_wins: player.coop_wins + Number(won && coop),
    streak,
    best_streak: Math.max(player.best_streak, streak),
    banked: player.banked + count('banked'),
    stolen: player.stolen + count('stole'),
    eaten: player.eaten + count('eaten'),
    fallen: player.fallen + count('fell'),
    rescued: player.rescued + count('rescued'),
  };
}

async function putOnLeaderboards(
  db: Db,
  match: StartedMatch,
  stake: Stake,
  before: RatingRow,
  after: RatingRow,
) {
  const { guild_id, user_id, rating } = after;
  const at = endOf(match);
  await noteResultName(db, { guild_id, user_id, name: stake.person.name, named_at: at });
  if (after.rated === before.rated) return;
  const entry = { serverId: guild_id, entrant: user_id, at };
  await updateStanding(db, { ...entry, leaderboard: 'wins' }, addPoints(Number(stake.won)));
  const leaderboard = RATING_LEADERBOARDS[ratedFormatOf(match.options)];
  await updateStanding(db, { ...entry, leaderboard }, (standing, period) =>
    period === 'all' ? { score: rating, tally: after.rated } : addPoints(rating - before.rating)(standing),
  );
}

/** The users whose team a co-op match counts for. Before rules 3 it was enough not to have left. */
export const teammatesIn = (match: StartedMatch): string[] =>
  creditsInOrder(match)
    .filter((credit) => (match.basis?.rules === 3 ? credit.part === 'played' : !hasLeft(credit)))
    .map(({ person }) => person.userId);

function countRun(db: Db, match: RunMatch): Promise<void> {
  const { id, serverId, options, game, run } = match;
  const entry = { serverId, leaderboard: coopLeaderboard('runs', options), entrant: id, at: endOf(match) };
  return updateStanding(db, entry, () => ({ score: coopScore(game.position), tally: run.voters }));
}

async function countTeam(db: Db, match: StartedMatch): Promise<void> {
  const { serverId, options } = match;
  const score = coopScore(match.game.position);
  const at = endOf(match);
  const members = teammatesIn(match);
  const known = members.filter((userId) => !isAlias(userId));
  if (known.length === 0) return;
  const entrant = teamOf(members);
  await insertTeam(db, serverId, entrant, known);
  await updateStanding(
    db,
    { serverId, leaderboard: coopLeaderboard('teams', options), entrant, at },
    (best) => ({
      score: Math.max(best.score, score),
      tally: best.tally + 1,
    }),
  );
}
