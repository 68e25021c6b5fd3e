import type { Match, StartedMatch } from '../../../matches/match.ts';
import { GRACE_ROUNDS, isRated } from '../../../matches/rated.ts';
import { placingsOf } from '../../../records/placings.ts';
import { SETTLED_AFTER } from '../../../records/rating.ts';
import type { CoopRank, RatingChange, Records } from '../../../records/records.ts';
import { personName } from '../../messages/names.ts';
import { ratingText, signed } from '../../messages/number-text.ts';
import { smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

/** What a match that is over did to the ratings or the leaderboards, for its result message. */
export async function recordLines(
  records: Pick<Records, 'ratingChanges' | 'coopRank'>,
  match: StartedMatch,
  words: Words,
): Promise<string[]> {
  if (isRated(match)) return ratingLines(match, await records.ratingChanges(match.id), words);
  if (isRated({ ...match, status: 'finished' })) {
    return [smallPrint(words('rated-grace', { rounds: GRACE_ROUNDS }))];
  }
  const rank = await records.coopRank(match);
  return rank ? rankLines(match, rank, words) : [];
}

function ratingLines(match: StartedMatch, changes: readonly RatingChange[], words: Words): string[] {
  const placings = placingsOf(match).sort((a, b) => a.behind - b.behind);
  const parts = placings.flatMap(({ person }) => {
    const change = changes.find(({ userId }) => userId === person.userId);
    if (!change) return [];
    const rating = ratingText(change.rating, change.provisional);
    return [words('rated-change', { name: personName(words, person), rating, gain: signed(change.gain) })];
  });
  if (parts.length === 0) return [];
  const notes = [
    ...(match.status === 'closed' ? [words('rated-early')] : []),
    ...(changes.some(({ provisional }) => provisional)
      ? [words('rated-provisional', { matches: SETTLED_AFTER })]
      : []),
  ];
  return [words('rated-changes', { changes: parts.join(' · ') }), ...notes.map(smallPrint)];
}

function rankLines(match: Match, { server, everywhere, isBest }: CoopRank, words: Words): string[] {
  const kind = match.kind === 'run' ? 'run' : isBest ? 'team' : 'team-before';
  return [
    words(`placed.${kind}`, { rank: server.rank, of: server.of }),
    ...(everywhere ? [words('placed.everywhere', { rank: everywhere.rank, of: everywhere.of })] : []),
  ];
}
