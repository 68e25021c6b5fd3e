import { coopResult, isCoopWin } from '../../../../records/coop.ts';
import { expeditionResult } from '../../../../records/expedition-score.ts';
import { formatRatedOn } from '../../../../records/format-ratings.ts';
import {
  isExpedition,
  isWeeklyHeist,
  type LeaderboardQuery,
  ranksPeople,
  type Standing,
} from '../../../../records/leaderboards.ts';
import { newSkill, pointsOf } from '../../../../records/rating.ts';
import { aliasText } from '../../../messages/names.ts';
import { dateText } from '../../../messages/number-text.ts';
import type { Words } from '../../../messages/words.ts';

/** A medal or a crown is for something won: not for no points, a lost match or a rating that is no higher than at the start. */
export function earnsMedal(query: LeaderboardQuery, { score }: Standing): boolean {
  const { leaderboard, period } = query;
  if (isExpedition(query)) return expeditionResult(score).wins > 0;
  if (leaderboard === 'teams' || !ranksPeople(leaderboard)) return isCoopWin(coopResult(score));
  return score > (formatRatedOn(leaderboard) && period === 'all' ? pointsOf(newSkill()) : 0);
}

export function expeditionScoreWords(words: Words, { score }: Standing) {
  const { wins, strips, played } = expeditionResult(score);
  const legs = words('expedition-played', { count: played });
  return {
    value: words('leaders-wins', { count: wins }),
    detail: wins > 0 ? `${words('leaders-strips', { count: strips })}, ${legs}` : legs,
  };
}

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
