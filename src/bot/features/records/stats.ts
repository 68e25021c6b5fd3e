import type { User } from '../../../matches/match.ts';
import { RATING_LEADERBOARDS, type RatedFormat } from '../../../records/format-ratings.ts';
import { SETTLED_AFTER } from '../../../records/rating.ts';
import type { Records } from '../../../records/records.ts';
import type { RatingStats, Stats } from '../../../records/stats.ts';
import { renderRatingChart } from '../../../render/charts/rating-chart.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { userName } from '../../messages/names.ts';
import { dateText } from '../../messages/number-text.ts';
import { nameWithin } from '../../messages/phone-lines.ts';
import { button, lines, rows, smallPrint, type Upload, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MY_STATS, OPEN_ACHIEVEMENTS, OPEN_HISTORY, QUICK_LOBBY } from '../../screens.ts';
import { achievementsCount } from './achievements.ts';
import { STATS_PAGE } from './buttons.ts';
import { SET_HIDDEN } from './leaderboard/buttons.ts';
import { chosenPlayer, PLAYER_OPTION } from './options.ts';

/** In pixels. */
const NAME_WIDTH = 130;

const titleLine = (words: Words, { name }: Stats) =>
  `### ${words('stats-title', { name: userName(words, nameWithin(name, NAME_WIDTH)) })}`;

const ratingName = (words: Words, { format }: RatingStats) =>
  words(`option-board.choice-${RATING_LEADERBOARDS[format]}`);

function ratingLines(words: Words, rating: RatingStats, isHidden: boolean): string {
  const { points, rank, of, rated, provisional } = rating;
  const basis = words(provisional ? 'stats-provisional' : 'stats-rated', { rated, needed: SETTLED_AFTER });
  return lines(
    words('stats-rating', { title: ratingName(words, rating), rating: String(points) }),
    smallPrint(isHidden ? basis : `${words('stats-rank', { rank, of })}, ${basis}`),
  );
}

const wonLine = (words: Words, { matches, wins, computer_wins, coop_wins }: NonNullable<Stats['totals']>) =>
  words('stats-won', { wins: wins + computer_wins + coop_wins, count: matches });

const dailyLine = (words: Words, { points, puzzles }: NonNullable<Stats['daily']>) =>
  words('stats-daily', { count: points, puzzles: words('leaders-puzzles', { count: puzzles }) });

/** It has one chart, by default of the latest rated match's format, since a phone would crop two side by side. */
function mainView(words: Words, userId: string, stats: Stats, wanted?: RatedFormat): View {
  const { hidden, totals, daily, votes, achievements } = stats;
  const ratings = [stats.rating, stats.sprintRating].filter((rating) => rating !== null);
  const charted =
    ratings.find(({ format }) => format === wanted) ??
    ratings.toSorted((a, b) => b.lastSerial - a.lastSerial)[0];
  const hasHistory = Boolean(totals || votes);
  return {
    content: lines(
      titleLine(words, stats),
      ...(totals
        ? [wonLine(words, totals)]
        : [votes && words('stats-runs', { ...votes }), daily && dailyLine(words, daily)]),
      ...ratings.map((rating) => ratingLines(words, rating, hidden)),
      !charted && smallPrint(words('stats-unrated')),
      hidden && smallPrint(words('stats-hidden')),
    ),
    files: charted ? chart(words, ratingName(words, charted), charted.chart) : [],
    components: rows(
      [
        hasHistory && button(OPEN_HISTORY.id(userId), words('button-history'), { style: 'blue' }),
        button(STATS_PAGE.id(userId, 'details'), words('button-stats-details')),
      ],
      [
        achievements.length > 0 && button(OPEN_ACHIEVEMENTS.id(1, userId), words('button-achievements')),
        ...ratings
          .filter((rating) => rating !== charted)
          .map(({ format }) => button(STATS_PAGE.id(userId, format), words(`button-chart.${format}`))),
      ],
    ),
  };
}

function totalLines(words: Words, totals: NonNullable<Stats['totals']>): string {
  const { wins, computer_wins, coop_wins, streak, best_streak } = totals;
  const { banked, stolen, eaten, fallen, rescued } = totals;
  return lines(
    wonLine(words, totals),
    wins + computer_wins + coop_wins > 0 &&
      smallPrint(words('stats-wins', { wins, computer_wins, coop_wins })),
    best_streak > 0 && words('stats-streak', { streak }),
    best_streak > 0 && smallPrint(words('stats-best-streak', { count: best_streak })),
    words('stats-coins', { banked, stolen }),
    words('stats-mishaps', { eaten, fallen }),
    rescued > 0 && smallPrint(words('stats-rescued', { rescued })),
  );
}

function detailsView(words: Words, userId: string, stats: Stats, isModerator: boolean): View {
  const { hidden, totals, daily, votes, cups, achievements } = stats;
  return {
    content: lines(
      titleLine(words, stats),
      totals && totalLines(words, totals),
      cups && words('stats-cups', { ...cups }),
      cups && cups.podiums > 0 && smallPrint(words('stats-podiums', { ...cups })),
      votes && lines(words('stats-runs', { ...votes }), smallPrint(words('stats-votes', { ...votes }))),
      daily && dailyLine(words, daily),
      achievements.length > 0 && `🎖️ ${achievementsCount(words, achievements)}`,
    ),
    components: rows([
      button(STATS_PAGE.id(userId, 'main'), words('button-stats-back'), { style: 'blue' }),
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
    const { responder, place, user, words } = request;
    await records.noteName(place.serverId, user);
    const stats = await records.stats(place.serverId, userId);
    if (!stats) {
      const content = words('stats-none', { name: userName(words, name) });
      // Only their owner sees those of somebody who has not played on this server.
      const earned = userId === user.userId ? await records.achievements(userId) : [];
      return responder.privately({
        content: lines(content, earned.length > 0 && `🎖️ ${achievementsCount(words, earned)}`),
        components: rows([
          button(QUICK_LOBBY.id('sprint'), words('button-me-sprint'), { style: 'green' }),
          earned.length > 0 && button(OPEN_ACHIEVEMENTS.id(1, userId), words('button-achievements')),
        ]),
      });
    }
    const spoken = audience === 'private' ? words : await request.publicWords();
    const view = await request.drawInTurn(() => mainView(spoken, userId, stats));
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
      STATS_PAGE.onClick(async (click, userId, page) => {
        const { place, words, access } = click;
        const stats = await records.stats(place.serverId, userId);
        if (!stats) return show(click, { content: words('hide-unknown') });
        if (page === 'details') return show(click, detailsView(words, userId, stats, access.moderatesServer));
        const format = page === 'main' ? undefined : page;
        await show(click, await click.drawInTurn(() => mainView(words, userId, stats, format)));
      }),
    ],
  };
}
