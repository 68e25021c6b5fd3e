import { coopResult } from '../../../records/coop.ts';
import type { LeaderboardQuery, Standing } from '../../../records/leaderboards.ts';
import { dateText, ratingText, signed } from '../../messages/number-text.ts';
import type { Words } from '../../messages/words.ts';

function coopWords(words: Words, score: number) {
  const { home, strips, rounds } = coopResult(score);
  const value =
    home === 5 ? words('leaders-strips', { count: strips }) : words('leaders-home', { count: home });
  return { value, detail: words('leaders-rounds', { count: rounds }) };
}

/** A standing's score, and a detail such as the number of matches. */
export function scoreWords(words: Words, { leaderboard, period }: LeaderboardQuery, standing: Standing) {
  const { score, tally: count, provisional } = standing;
  const matches = words('leaders-matches', { count });
  switch (leaderboard) {
    case 'rating':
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
    case 'runs': {
      const { value, detail } = coopWords(words, score);
      return { value, detail: `${detail} · ${words('leaders-voters', { count })}` };
    }
  }
}

/** Who a standing belongs to. `show` escapes or shortens a name for where it goes. */
export function entrantWords(
  words: Words,
  { names, server, at }: Standing,
  show: (name: string) => string,
): string {
  const where = server === null ? null : show(server) || words('leaders-some-server');
  if (names.length === 0) {
    const date = dateText(words, at);
    return where ? words('leaders-run-on', { server: where, date }) : words('leaders-run', { date });
  }
  const people = names.map((name) => show(name) || words('leaders-someone')).join(', ');
  return where ? words('leaders-people-on', { names: people, server: where }) : people;
}
