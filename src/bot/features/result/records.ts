import type { StartedMatch } from '../../../matches/match.ts';
import { GRACE_ROUNDS, isRated } from '../../../matches/rated.ts';
import { coopResult, coopScore, isCoopWin } from '../../../records/coop.ts';
import { SETTLED_AFTER } from '../../../records/rating.ts';
import type { CoopRank, RatingChange, Records } from '../../../records/records.ts';
import { ROUNDS_TO_BE_RATED, type Stake } from '../../../records/stakes.ts';
import { personName } from '../../messages/names.ts';
import { ratingText, signed } from '../../messages/number-text.ts';
import { smallPrint } from '../../messages/view.ts';
import { listOf, type Words } from '../../messages/words.ts';

export type ResultRecords = Pick<Records, 'ratingChanges' | 'stakes' | 'coopRank'>;

/** What a match that is over did to the ratings or the leaderboards, for its result message. */
export async function recordLines(
  records: ResultRecords,
  match: StartedMatch,
  words: Words,
): Promise<string[]> {
  if (match.options.mode === 'coop') {
    if (match.status === 'closed') return [smallPrint(words('placed.ended-early'))];
    const rank = await records.coopRank(match);
    return rank ? rankLines(match, rank, words) : [];
  }
  if (isRated(match)) {
    const stakes = (await records.stakes(match)).sort((a, b) => a.behind - b.behind);
    const changes = await records.ratingChanges(match.id);
    return [...ratingLines(match, stakes, changes, words), ...exemptionLines(stakes, words)];
  }
  const isAlone = !isRated({ ...match, status: 'finished' });
  return [smallPrint(isAlone ? words('rated-alone') : words('rated-grace', { rounds: GRACE_ROUNDS }))];
}

function ratingLines(
  match: StartedMatch,
  stakes: readonly Stake[],
  changes: readonly RatingChange[],
  words: Words,
): string[] {
  const parts = stakes.flatMap(({ person }) => {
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

/** One line for each reason why the match did not count, or not fully, for some of its people. */
function exemptionLines(stakes: readonly Stake[], words: Words): string[] {
  return [...new Set(stakes.flatMap(({ exemption }) => exemption ?? []))].map((reason) => {
    const names = stakes
      .filter(({ exemption }) => exemption === reason)
      .map(({ person }) => personName(words, person));
    return smallPrint(
      words(`rated-exempt.${reason}`, { names: listOf(words, names), rounds: ROUNDS_TO_BE_RATED }),
    );
  });
}

function rankLines(match: StartedMatch, { server, everywhere, isBest }: CoopRank, words: Words): string[] {
  const isWin = isCoopWin(coopResult(coopScore(match.game.position)));
  const kind = match.kind === 'run' ? 'run' : isBest ? 'team' : 'team-before';
  return [
    `${isWin ? '🏅 ' : ''}${words(`placed.${kind}`, { rank: server.rank, of: server.of })}`,
    ...(everywhere ? [words('placed.everywhere', { rank: everywhere.rank, of: everywhere.of })] : []),
  ];
}
