import type { RatingStats } from '../../../records/stats.ts';
import { renderRatingChart } from '../../../render/charts/rating-chart.ts';
import { dateText } from '../../messages/number-text.ts';
import type { Upload } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

export function ratingChart(words: Words, title: string, points: RatingStats['chart']): Upload[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return [];
  const ends = { from: dateText(words, first.at), to: dateText(words, last.at) };
  const description = words('stats-chart-alt', {
    ...ends,
    title,
    first: String(first.rating),
    peak: String(Math.max(...points.map(({ rating }) => rating))),
    last: String(last.rating),
  });
  const data = renderRatingChart({ title, points, ...ends });
  return [{ name: 'rating.png', data, description }];
}
