import {
  inviteesOf,
  type Match,
  type Person,
  rankedOf,
  type Series,
  type StartedMatch,
} from '../matches/match.ts';
import { isDecided, outcomeOf } from '../matches/outcome.ts';
import { UnreadableMatch } from '../matches/storage/columns.ts';
import type { Db } from '../platform/store/schema.ts';
import { isAlias } from './alias.ts';
import { addWins, readWins, type ScoreKey, takeDuelsToCount } from './queries/lifetime-scores.ts';
import { findStarted } from './record-match.ts';

// A score is a running total. It outlives the matches of a chat, so a rebuild leaves it alone.

/** How many of their duels each of two people has won, by the colour that they have in one match. */
export type LifetimeScore = Series['wins'];

type Side = Pick<Person, 'userId' | 'colour' | 'alias'>;

const DUELS_A_BATCH = 200;

/** An alias has scores of its own, or a score would tell who is behind it. */
function keyOf(side: Side, other: Side): ScoreKey {
  const ifOnlyOne = side.alias ? 'user' : 'opponent';
  const masked = side.alias && other.alias ? 'both' : side.alias || other.alias ? ifOnlyOne : 'neither';
  return { user_id: side.userId, opponent_id: other.userId, masked };
}

/**
 * The two sides of a race between exactly two people, with or without computers, or else none. They are in the order
 * of their ids, so that two transactions that lock their rows cannot deadlock.
 */
function sidesOf(match: Match): (Side & { readonly key: ScoreKey })[] {
  if (match.kind !== 'table' || match.options.mode !== 'ffa') return [];
  const people = [...match.people, ...inviteesOf(match)].sort((a, b) => (a.userId < b.userId ? -1 : 1));
  const [one, other, third] = people;
  if (!one || !other || third || people.some(({ userId }) => isAlias(userId))) return [];
  return [
    { ...one, key: keyOf(one, other) },
    { ...other, key: keyOf(other, one) },
  ];
}

/** Null unless the match is a duel, or an invitation to one. */
export async function readLifetimeScore(db: Db, match: Match): Promise<LifetimeScore | null> {
  const wins = [];
  for (const { colour, key } of sidesOf(match)) wins.push([colour, await readWins(db, key)] as const);
  return wins.length > 0 ? Object.fromEntries(wins) : null;
}

/** Adds a duel's win, in the transaction that ends it. A seat that was filled late, or a cup's no-show, makes no duel. */
export async function countDuel(db: Db, match: StartedMatch): Promise<void> {
  const outcome = outcomeOf(match);
  // A ranked game is rated however early it was given up, so its result must not show a score without it.
  if (!outcome || !isDecided(outcome) || (outcome.isWalkover && !rankedOf(match))) return;
  const { credits } = outcome;
  if (credits.some(({ person, play }) => person.joined || person.wasRemoved || play?.decisions === 0)) return;
  const winners = credits.filter(({ won }) => won).map(({ person }) => person.userId);
  if (winners.length === 0) return;
  for (const { userId, key } of sidesOf(match))
    await addWins(db, key, match.serverId, Number(winners.includes(userId)));
}

/** Counts a batch of the duels that an upgrade has listed, leaving out damaged ones. False when none is left. */
export async function countSomePastDuels(db: Db): Promise<boolean> {
  const batch = await takeDuelsToCount(db, DUELS_A_BATCH);
  for (const { match_id } of batch) {
    const match = await findStarted(db, match_id);
    if (match && !(match instanceof UnreadableMatch)) await countDuel(db, match);
  }
  return batch.length > 0;
}
