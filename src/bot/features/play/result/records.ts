import type { StartedMatch } from '../../../../matches/match.ts';
import { outcomeOf, ROUNDS_TO_BE_RATED } from '../../../../matches/outcome.ts';
import { GRACE_ROUNDS, isRated } from '../../../../matches/rated.ts';
import { coopResult, coopScore, isCoopWin } from '../../../../records/coop.ts';
import { SETTLED_AFTER } from '../../../../records/rating.ts';
import type { CoopRank, RatingChange, Records } from '../../../../records/records.ts';
import { type Stake, stakesOf } from '../../../../records/stakes.ts';
import { nameInResult } from '../../../messages/game/result-names.ts';
import { ratingText, signed } from '../../../messages/number-text.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { smallPrint } from '../../../messages/view.ts';
import { listOf, type Words } from '../../../messages/words.ts';

/** What a match that is over did to the ratings or the leaderboards, for its result message. */
export async function recordLines(records: Records, match: StartedMatch, words: Words): Promise<string[]> {
  const { set } = match.options;
  if (set) return [smallPrint(words('set-unranked', { name: plainText(set.name) }))];
  if (match.options.mode === 'coop') {
    if (match.status === 'closed') return [smallPrint(words('placed.ended-early'))];
    if (match.game.peeked) return [smallPrint(words('placed.peeked'))];
    const rank = await records.coopRank(match);
    return rank ? rankLines(match, rank, words) : [];
  }
  if (isRated(match)) {
    const stakes = stakesOf(match).sort((a, b) => a.place - b.place);
    const changes = await records.ratingChanges(match.id);
    return [...ratingLines(match, stakes, changes, words), ...exemptionLines(match, stakes, words)];
  }
  const isAlone = !isRated({ ...match, status: 'finished' });
  if (isAlone) return [smallPrint(words('rated-alone'))];
  const isVoid = outcomeOf(match)?.ending === 'void';
  return [smallPrint(isVoid ? words('rated-void') : words('rated-grace', { rounds: GRACE_ROUNDS }))];
}

function ratingLines(
  match: StartedMatch,
  stakes: readonly Stake[],
  changes: readonly RatingChange[],
  words: Words,
): string[] {
  const wasStopped = outcomeOf(match)?.ending === 'stopped';
  const shown = stakes.flatMap(({ person, mayGain }) => {
    const change = changes.find(({ userId }) => userId === person.userId);
    // Somebody who could only lose, and did not, may still have no rating at all.
    return change && (mayGain || change.gain !== 0) ? [{ person, ...change }] : [];
  });
  if (shown.length === 0)
    return wasStopped && changes.length > 0 ? [smallPrint(words('rated-unchanged'))] : [];
  const parts = shown.map(({ person, rating, provisional, gain }) =>
    words('rated-change', {
      name: nameInResult(words, match, person),
      rating: ratingText(rating, provisional),
      gain: signed(gain),
    }),
  );
  const title = match.options.format === 'sprint' ? 'rated-sprint-changes' : 'rated-changes';
  const notes = [
    ...(wasStopped ? [words('rated-early')] : []),
    // Reasons for an exemption take the room of this note.
    ...(shown.some(({ provisional }) => provisional) && stakes.every(({ exemption }) => !exemption)
      ? [words('rated-provisional', { matches: SETTLED_AFTER })]
      : []),
  ];
  return [words(title, { changes: parts.join(' · ') }), ...notes.map(smallPrint)];
}

/** One line for each reason why the match did not count, or not fully, for some of its people. */
function exemptionLines(match: StartedMatch, stakes: readonly Stake[], words: Words): string[] {
  return [...new Set(stakes.flatMap(({ exemption }) => exemption ?? []))].map((reason) => {
    const names = stakes
      .filter(({ exemption }) => exemption === reason)
      .map(({ person }) => nameInResult(words, match, person));
    return smallPrint(
      words(`rated-exempt.${reason}`, { names: listOf(words, names), rounds: ROUNDS_TO_BE_RATED }),
    );
  });
}

function rankLines(
  match: StartedMatch,
  { server, everywhere, weekly, isBest }: CoopRank,
  words: Words,
): string[] {
  const isWin = isCoopWin(coopResult(coopScore(match.game.position)));
  const team = isBest ? 'team' : 'team-before';
  const kind = match.kind === 'table' ? team : match.run.heist ? 'heist' : 'run';
  return [
    `${isWin ? '🏅 ' : ''}${words(`placed.${kind}`, { rank: server.rank, of: server.of })}`,
    ...(everywhere ? [words('placed.everywhere', { rank: everywhere.rank, of: everywhere.of })] : []),
    ...(kind === 'heist' ? weeklyLines(weekly, words) : []),
  ];
}

function weeklyLines(weekly: CoopRank['weekly'], words: Words): string[] {
  if (!weekly) return [smallPrint(words('placed.practice'))];
  const { rank, of, sharing } = weekly;
  if (sharing) return [words('placed.weekly', { rank, of })];
  return [words('placed.weekly-unshared', { rank, of }), smallPrint(words('leaders-not-sharing'))];
}
