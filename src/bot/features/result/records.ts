import type { Services } from '../../../app/services.ts';
import { isStarted, type Match, type StartedMatch } from '../../../matches/match.ts';
import { GRACE_ROUNDS, isRated } from '../../../matches/rated.ts';
import { placingsOf } from '../../../records/placings.ts';
import { SETTLED_AFTER } from '../../../records/rating.ts';
import type { CoopRank, RatingChange } from '../../../records/records.ts';
import { personName } from '../../messages/names.ts';
import { ratingText, signed } from '../../messages/number-text.ts';
import { smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

/** What a match that is over did to the ratings or the boards, for its result message. */
export async function resultLines(
  { records }: Pick<Services, 'records'>,
  match: Match,
  words: Words,
): Promise<string[]> {
  if (!isStarted(match)) return [];
  if (isRated(match)) return ratingLines(match, await records.ratingChanges(match.id), words);
  if (isRated({ ...match, status: 'finished' })) {
    return [smallPrint(words('rated-grace', { rounds: GRACE_ROUNDS }))];
  }
  const place = await records.coopRank(match);
  return place ? placeLines(match, place, words) : [];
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

function placeLines({ run }: Match, { server, everywhere, isBest }: CoopRank, words: Words): string[] {
  const kind = run ? 'run' : isBest ? 'team' : 'team-before';
  return [
    words(`placed.${kind}`, { rank: server.rank, of: server.of }),
    ...(everywhere ? [words('placed.everywhere', { rank: everywhere.rank, of: everywhere.of })] : []),
  ];
}
