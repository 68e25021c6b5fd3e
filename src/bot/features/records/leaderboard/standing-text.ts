import { coinsShort, coopResult, isCoopWin } from '../../../../records/coop.ts';
import { formatRatedOn } from '../../../../records/format-ratings.ts';
import {
  isWeeklyHeist,
  type LeaderboardQuery,
  ranksPeople,
  type Standing,
} from '../../../../records/leaderboards.ts';
import { newSkill, pointsOf } from '../../../../records/rating.ts';
import type { PublicAlias } from '../../../../records/shared-names.ts';
import { dateText, ratingText, signed } from '../../../messages/number-text.ts';
import type { Words } from '../../../messages/words.ts';

function coopWords(words: Words, score: number, isHeist = false) {
  const result = coopResult(score);
  const { home, strips, rounds } = result;
  const loss = isHeist
    ? words('leaders-short', { count: coinsShort(home) })
    : words('leaders-home', { count: home });
  const value = isCoopWin(result) ? words('leaders-strips', { count: strips }) : loss;
  return { value, detail: words('leaders-rounds', { count: rounds }) };
}

/** A standing's score, and a detail such as the number of matches. */
export function scoreWords(
  words: Words,
  { leaderboard, period }: Pick<LeaderboardQuery, 'leaderboard' | 'period'>,
  standing: Pick<Standing, 'score' | 'tally' | 'provisional'>,
) {
  const { score, tally: count, provisional } = standing;
  const matches = words('leaders-matches', { count });
  switch (leaderboard) {
    case 'rating':
    case 'sprint':
      return { value: ratingText(period === 'all' ? score : signed(score), provisional), detail: matches };
    case 'wins':
      return { value: words('leaders-wins', { count: score }), detail: matches };
    case 'daily':
      return {
        value: words('leaders-points', { count: score }),
        detail: words('leaders-puzzles', { count }),
      };
    case 'teams':
      return coopWords(words, score);
    case 'runs':
    case 'heists': {
      const { value, detail } = coopWords(words, score, leaderboard === 'heists');
      return { value, detail: `${detail} · ${words('leaders-voters', { count })}` };
    }
  }
}

/** A medal or a crown is for something won: not for no points, a lost match or a rating that is no higher than at the start. */
export function earnsMedal({ leaderboard, period }: LeaderboardQuery, { score }: Standing): boolean {
  if (leaderboard === 'teams' || !ranksPeople(leaderboard)) return isCoopWin(coopResult(score));
  return score > (formatRatedOn(leaderboard) && period === 'all' ? pointsOf(newSkill()) : 0);
}

export const aliasText = (words: Words, { animal, number }: PublicAlias): string =>
  words('public-alias', { animal: words(`alias-animal.${animal}`), digits: String(number) });

/** Who a standing belongs to. `show` escapes or shortens a name for where it goes. */
export function entrantWords(
  words: Words,
  query: LeaderboardQuery,
  { names, server, at }: Standing,
  show: (name: string) => string,
): string {
  const where = server === null ? null : show(server) || words('leaders-some-server');
  if (isWeeklyHeist(query)) return where ?? words('leaders-some-server');
  if (query.leaderboard === 'heists') return words('leaders-heist', { date: dateText(words, at) });
  if (query.leaderboard === 'runs') {
    const date = dateText(words, at);
    return where ? words('leaders-run-on', { server: where, date }) : words('leaders-run', { date });
  }
  const people =
    names
      .map(
        (name) => show(typeof name === 'string' ? name : aliasText(words, name)) || words('leaders-someone'),
      )
      .join(', ') || words('leaders-someone');
  return where ? words('leaders-people-on', { names: people, server: where }) : people;
}
