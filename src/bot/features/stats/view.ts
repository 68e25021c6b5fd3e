import { SETTLED_AFTER } from '../../../records/rating.ts';
import type { Stats } from '../../../records/stats.ts';
import { renderRatingChart } from '../../../render/charts/rating-chart.ts';
import { dateText, ratingText } from '../../messages/number-text.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, lines, rows, smallPrint, type Upload, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_HISTORY } from '../history/buttons.ts';
import { ASK_TO_HIDE } from '../leaderboard/buttons.ts';

function totalLines(words: Words, totals: NonNullable<Stats['totals']>): string[] {
  const { matches, wins, computer_wins, coop_wins, streak, best_streak } = totals;
  const { banked, stolen, eaten, fallen, rescued } = totals;
  return [
    words('stats-matches', { matches }),
    words('stats-wins', { wins, computer_wins, coop_wins }),
    words('stats-streak', { streak, best_streak }),
    words('stats-coins', { banked, stolen }),
    words('stats-mishaps', { eaten, fallen, rescued }),
  ];
}

export function statsView(words: Words, userId: string, stats: Stats, forModerator: boolean): View {
  const { name, hidden, totals, rating, daily, votes } = stats;
  const ratingLine =
    rating &&
    totals &&
    words(hidden ? 'stats-rating-hidden' : 'stats-rating', {
      rating: ratingText(totals.rating, rating.provisional),
      rank: rating.rank,
      of: rating.of,
      rated: totals.rated,
    });
  const puzzles = words('leaders-puzzles', { count: daily?.puzzles ?? 0 });
  return {
    content: lines(
      `## ${words('stats-title', { name: plainText(name) || words('leaders-someone') })}`,
      ratingLine ?? words('stats-unrated'),
      ...(totals ? totalLines(words, totals) : []),
      votes && words('stats-runs', { ...votes }),
      daily && words('stats-daily', { count: daily.points, puzzles }),
      hidden && smallPrint(words('stats-hidden')),
      rating?.provisional && smallPrint(words('rated-provisional', { matches: SETTLED_AFTER })),
    ),
    files: rating ? chart(words, rating.chart) : [],
    components: rows([
      (totals || votes) && button(OPEN_HISTORY.id(userId), words('button-history')),
      forModerator &&
        (totals || daily) &&
        button(ASK_TO_HIDE.id(userId, !hidden), words(hidden ? 'button-unhide' : 'button-hide')),
    ]),
  };
}

function chart(words: Words, points: NonNullable<Stats['rating']>['chart']): Upload[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return [];
  const ends = { from: dateText(words, first.at), to: dateText(words, last.at) };
  const description = words('stats-chart-alt', {
    ...ends,
    first: String(first.rating),
    peak: String(Math.max(...points.map(({ rating }) => rating))),
    last: String(last.rating),
  });
  const data = renderRatingChart({ title: words('stats-chart'), points, ...ends });
  return [{ name: 'rating.png', data, description }];
}
