import { heistWeekOf } from '../../../../matches/heists/week.ts';
import type { Person, StartedMatch } from '../../../../matches/match.ts';
import { outcomeOf, ROUNDS_TO_BE_RATED } from '../../../../matches/outcome.ts';
import { GRACE_ROUNDS, isRated } from '../../../../matches/rated.ts';
import { coopResult, coopScore, isCoopWin } from '../../../../records/coop.ts';
import type { CoopRank, RatingChange, Records } from '../../../../records/records.ts';
import { type Stake, stakesOf } from '../../../../records/stakes.ts';
import { expeditionRankText } from '../../../messages/expedition.ts';
import { nameInResult } from '../../../messages/game/result-names.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { ratingChangeText } from '../../../messages/record-texts.ts';
import { smallPrint } from '../../../messages/view.ts';
import { listOf, type Words } from '../../../messages/words.ts';

/** Why a match that is over was not rated, or not fully, or else its place on the leaderboards. */
export async function recordLines(
  records: Records,
  match: StartedMatch,
  changes: readonly RatingChange[],
  words: Words,
): Promise<string[]> {
  const { set } = match.options;
  if (set) return [smallPrint(words('set-unranked', { name: plainText(set.name) }))];
  if (match.options.mode === 'coop') {
    if (match.status === 'closed') return [smallPrint(words('placed.ended-early'))];
    if (match.game.peeked) return [smallPrint(words('placed.peeked'))];
    const rank = await records.coopRank(match);
    return rank
      ? [...rankLines(match, rank, words), ...(await expeditionLines(records, match, rank, words))]
      : [];
  }
  if (match.game.unratedIn !== undefined) return [smallPrint(words('rated-opened'))];
  if (outcomeOf(match)?.isWalkover) return [smallPrint(words('rated-walkover'))];
  if (isRated(match)) {
    const stakes = stakesOf(match).sort((a, b) => a.place - b.place);
    return [...earlyEndLines(match, changes, words), ...exemptionLines(match, stakes, words)];
  }
  const isAlone = !isRated({ ...match, status: 'finished' });
  if (isAlone) return [smallPrint(words('rated-alone'))];
  const isVoid = outcomeOf(match)?.ending === 'void';
  return [smallPrint(isVoid ? words('rated-void') : words('rated-grace', { rounds: GRACE_ROUNDS }))];
}

/** Somebody who could only lose, and did not, may still have no rating at all. */
const shownChanges = (match: StartedMatch, changes: readonly RatingChange[]) =>
  changes.filter(
    ({ userId, gain }) =>
      gain !== 0 || stakesOf(match).some(({ person, mayGain }) => mayGain && person.userId === userId),
  );

/** Goes under the person's own line. */
export function ratingLine(
  words: Words,
  match: StartedMatch,
  changes: readonly RatingChange[],
  person: Person | undefined,
): string | null {
  const change = shownChanges(match, changes).find(({ userId }) => userId === person?.userId);
  if (!change) return null;
  const { rating, provisional, gain } = change;
  const format = match.options.format === 'sprint' ? 'sprint' : 'classic';
  const title = words(provisional ? `rated-provisional-title.${format}` : `rated-title.${format}`);
  return smallPrint(ratingChangeText(words, title, rating, gain));
}

function earlyEndLines(match: StartedMatch, changes: readonly RatingChange[], words: Words): string[] {
  if (outcomeOf(match)?.ending !== 'stopped' || changes.length === 0) return [];
  return [smallPrint(words(shownChanges(match, changes).length > 0 ? 'rated-early' : 'rated-unchanged'))];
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

async function expeditionLines(records: Records, match: StartedMatch, { weekly }: CoopRank, words: Words) {
  const week = heistWeekOf(match);
  const rank = weekly && week !== null && (await records.expeditionRank(match.serverId, week));
  return rank ? [`🗺️ ${expeditionRankText(words, rank)}`] : [];
}

function weeklyLines(weekly: CoopRank['weekly'], words: Words): string[] {
  if (!weekly) return [smallPrint(words('placed.practice'))];
  const { rank, of, sharing } = weekly;
  if (sharing) return [words('placed.weekly', { rank, of })];
  return [words('placed.weekly-unshared', { rank, of }), smallPrint(words('leaders-not-sharing'))];
}
