import type { RankedStats } from '../../../records/ranked/stats.ts';
import { userName } from '../../messages/names.ts';
import { phoneName } from '../../messages/phone-lines.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_RANKED, RANKED_LEADERBOARD, SET_HIDDEN } from '../../screens.ts';
import { unlistedText } from './leaderboard/ranked-view.ts';
import { ratingChart } from './rating-chart.ts';

export const noRankedStatsView = (words: Words, isOwn: boolean): View => ({
  content: words(isOwn ? 'ranking-none.own' : 'ranking-none.other'),
  components: rows([button(OPEN_RANKED.id(), words('button-ranked.open'), { style: 'green' })]),
});

export function rankedStatsView(
  words: Words,
  userId: string,
  stats: RankedStats,
  isModerator: boolean,
): View {
  const { name, points, place, games, wins, isMember, hidden, chart } = stats;
  const title = words('option-board.choice-ranked');
  return {
    content: lines(
      `### ${name === null ? words('ranking-title.own') : words('ranking-title.named', { name: userName(words, phoneName(name)) })}`,
      words('ranking-won', { wins, count: games }),
      words('stats-rating', { title, rating: String(points) }),
      smallPrint('rank' in place ? words('stats-rank', place) : unlistedText(words, place)),
    ),
    files: ratingChart(words, title, chart),
    components: rows(
      [
        button(OPEN_RANKED.id(), words('button-leaders.play'), { style: 'green' }),
        button(RANKED_LEADERBOARD.id('all', 1), words('button-ranking.leaderboard')),
      ],
      [
        isModerator &&
          isMember &&
          button(SET_HIDDEN.id(userId, !hidden), words(hidden ? 'button-unhide' : 'button-hide')),
      ],
    ),
  };
}
