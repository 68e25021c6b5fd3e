import type { User } from '../../../matches/match.ts';
import { RATED_FORMATS, RATING_LEADERBOARDS, type RatedFormat } from '../../../records/format-ratings.ts';
import { SETTLED_AFTER } from '../../../records/rating.ts';
import type { Records } from '../../../records/records.ts';
import type { RatingStats, Stats } from '../../../records/stats.ts';
import { renderRatingChart } from '../../../render/charts/rating-chart.ts';
import { oneOf, text } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { dateText, ratingText } from '../../messages/number-text.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, lines, rows, smallPrint, type Upload, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MY_STATS, OPEN_ACHIEVEMENTS, OPEN_HISTORY } from '../../screens.ts';
import { achievementsCount } from './achievements.ts';
import { SET_HIDDEN } from './leaderboard/buttons.ts';
import { chosenPlayer, PLAYER_OPTION } from './options.ts';

/** A user's stats with the chart of another format. */
const STATS_CHART = defineButton('stats-chart', text, oneOf(RATED_FORMATS));

interface ShownStats {
  readonly userId: string;
  readonly stats: Stats;
  readonly isModerator: boolean;
  /** By default, the format of their latest rated match. A phone would crop two charts side by side. */
  readonly charted?: RatedFormat;
}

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

function statsView(words: Words, shown: ShownStats): View {
  const { userId, stats, isModerator } = shown;
  const { name, hidden, totals, daily, votes, cups, achievements } = stats;
  const ratings = [stats.rating, stats.sprintRating].filter((rating) => rating !== null);
  const charted =
    ratings.find(({ format }) => format === shown.charted) ??
    ratings.toSorted((a, b) => b.lastSerial - a.lastSerial)[0];
  const nameOf = ({ format }: RatingStats) =>
    words(stats.sprintRating ? `option-board.choice-${RATING_LEADERBOARDS[format]}` : 'stats-only-rating');
  const ratingLine = (rating: RatingStats) =>
    words(hidden ? 'stats-rating-hidden' : 'stats-rating', {
      title: nameOf(rating),
      rating: ratingText(rating.points, rating.provisional),
      rank: rating.rank,
      of: rating.of,
      rated: rating.rated,
    });
  const puzzles = words('leaders-puzzles', { count: daily?.puzzles ?? 0 });
  return {
    content: lines(
      `## ${words('stats-title', { name: plainText(name) || words('leaders-someone') })}`,
      ...(ratings.length > 0 ? ratings.map(ratingLine) : [words('stats-unrated')]),
      ...(totals ? totalLines(words, totals) : []),
      achievements.length > 0 && achievementsCount(words, achievements),
      cups && words('stats-cups', { ...cups }),
      votes && words('stats-runs', { ...votes }),
      daily && words('stats-daily', { count: daily.points, puzzles }),
      hidden && smallPrint(words('stats-hidden')),
      ratings.some(({ provisional }) => provisional) &&
        smallPrint(words('rated-provisional', { matches: SETTLED_AFTER })),
    ),
    files: charted ? chart(words, nameOf(charted), charted.chart) : [],
    components: rows([
      (totals || votes) && button(OPEN_HISTORY.id(userId), words('button-history')),
      achievements.length > 0 && button(OPEN_ACHIEVEMENTS.id(1, userId), words('button-achievements')),
      ...ratings
        .filter((rating) => rating !== charted)
        .map(({ format }) => button(STATS_CHART.id(userId, format), words(`button-chart.${format}`))),
      isModerator &&
        (totals || daily) &&
        button(SET_HIDDEN.id(userId, !hidden), words(hidden ? 'button-unhide' : 'button-hide')),
    ]),
  };
}

function chart(words: Words, title: string, points: RatingStats['chart']): Upload[] {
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

export function statsFeature(records: Records): Feature {
  async function open(request: UserRequest, { userId, name }: User, audience: 'channel' | 'private') {
    const { responder, place, user, words, access } = request;
    await records.noteName(place.serverId, user);
    const stats = await records.stats(place.serverId, userId);
    if (!stats) {
      const content = words('stats-none', { name: plainText(name) || words('leaders-someone') });
      // Only their owner sees those of somebody who has not played on this server.
      const earned = userId === user.userId ? await records.achievements(userId) : [];
      return responder.privately({
        content: lines(content, earned.length > 0 && achievementsCount(words, earned)),
        components: rows([
          earned.length > 0 && button(OPEN_ACHIEVEMENTS.id(1, userId), words('button-achievements')),
        ]),
      });
    }
    const shown = { userId, stats, isModerator: access.moderatesServer };
    const spoken = audience === 'private' ? words : await request.publicWords();
    const view = await request.drawInTurn(() => statsView(spoken, shown));
    await (audience === 'private' ? responder.privately(view) : responder.publiclyIfPossible(view));
  }

  return {
    commands: [
      {
        name: 'stats',
        options: [PLAYER_OPTION],
        run: (request, options) => open(request, chosenPlayer(options) ?? request.user, 'channel'),
      },
    ],
    buttons: [
      MY_STATS.onClick((click) => open(click, click.user, 'private')),
      STATS_CHART.onClick(async (click, userId, charted) => {
        const { place, words, access } = click;
        const stats = await records.stats(place.serverId, userId);
        const view = stats
          ? await click.drawInTurn(() =>
              statsView(words, {
                userId,
                stats,
                isModerator: access.moderatesServer,
                charted,
              }),
            )
          : { content: words('hide-unknown') };
        await show(click, view);
      }),
    ],
  };
}
