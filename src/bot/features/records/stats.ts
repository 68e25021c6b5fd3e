import type { User } from '../../../matches/match.ts';
import { RATING_LEADERBOARDS, type RatedFormat } from '../../../records/format-ratings.ts';
import type { RankedStats } from '../../../records/ranked/stats.ts';
import { SETTLED_AFTER } from '../../../records/rating.ts';
import type { Records } from '../../../records/records.ts';
import type { RatingStats, Stats } from '../../../records/stats.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { userName } from '../../messages/names.ts';
import { phoneName } from '../../messages/phone-lines.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import {
  MY_STATS,
  OPEN_ACHIEVEMENTS,
  OPEN_HISTORY,
  QUICK_LOBBY,
  RANKED_STATS,
  SET_HIDDEN,
} from '../../screens.ts';
import { achievementsCount } from './achievements.ts';
import { STATS_PAGE } from './buttons.ts';
import { chosenPlayer, PLAYER_OPTION } from './options.ts';
import { noRankedStatsView, rankedStatsView } from './ranked-stats.ts';
import { ratingChart } from './rating-chart.ts';

const titleLine = (words: Words, { name }: Stats) =>
  `### ${words('stats-title', { name: userName(words, phoneName(name)) })}`;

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

/** In a channel, the rating of somebody who goes by an alias is left to its button, which shows it only to them. */
interface ShownStats extends Stats {
  readonly ranked: RankedStats | null;
  readonly audience: 'channel' | 'private';
}

/** It has one chart, by default of the latest rated match's format, since a phone would crop two side by side. */
function mainView(words: Words, userId: string, stats: ShownStats, wanted?: RatedFormat): View {
  const { hidden, totals, daily, votes, proposals, achievements, ranked, audience } = stats;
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
        : [
            votes && words('stats-runs', { ...votes }),
            proposals && words('stats-plans', { ...proposals }),
            daily && dailyLine(words, daily),
          ]),
      ...ratings.map((rating) => ratingLines(words, rating, hidden)),
      ranked &&
        (ranked.name !== null || audience === 'private') &&
        words('stats-rating', { title: words('option-board.choice-ranked'), rating: String(ranked.points) }),
      !charted && !ranked && smallPrint(words('stats-unrated')),
      hidden && smallPrint(words('stats-hidden')),
    ),
    files: charted ? ratingChart(words, ratingName(words, charted), charted.chart) : [],
    components: rows(
      [
        hasHistory && button(OPEN_HISTORY.id(userId), words('button-history'), { style: 'blue' }),
        button(STATS_PAGE.id(userId, 'details'), words('button-stats-details')),
        ranked && button(RANKED_STATS.id(userId), words('button-ranking.stats')),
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
  const { hidden, totals, daily, votes, proposals, cups, achievements } = stats;
  return {
    content: lines(
      titleLine(words, stats),
      totals && totalLines(words, totals),
      cups && words('stats-cups', { ...cups }),
      cups && cups.podiums > 0 && smallPrint(words('stats-podiums', { ...cups })),
      votes && lines(words('stats-runs', { ...votes }), smallPrint(words('stats-votes', { ...votes }))),
      proposals && words('stats-plans', { ...proposals }),
      proposals && proposals.decisive > 0 && smallPrint(words('stats-key-decisions', { ...proposals })),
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

export function statsFeature(records: Records): Feature {
  const rankedStatsOf = ({ place, user }: UserRequest, userId: string) =>
    records.ranked.stats(userId, { serverId: place.serverId, userId: user.userId });

  async function showRanked(request: UserRequest, userId: string, ranked: RankedStats | null) {
    const { words, user, setting, access } = request;
    if (!ranked) return show(request, noRankedStatsView(words, userId === user.userId));
    const isModerator = setting === 'server' && access.moderatesServer;
    await show(request, await request.drawInTurn(() => rankedStatsView(words, userId, ranked, isModerator)));
  }

  async function open(request: UserRequest, { userId, name }: User, audience: 'channel' | 'private') {
    const { responder, place, user, words } = request;
    const ranked = await rankedStatsOf(request, userId);
    if (request.setting !== 'server') return showRanked(request, userId, ranked);
    await records.noteName(place.serverId, user);
    const stats = await records.stats(place.serverId, userId);
    if (!stats && ranked) return showRanked(request, userId, ranked);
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
    const view = await request.drawInTurn(() => mainView(spoken, userId, { ...stats, ranked, audience }));
    await (audience === 'private' ? responder.privately(view) : responder.publiclyIfPossible(view));
  }

  return {
    commands: [
      {
        name: 'stats',
        options: [PLAYER_OPTION],
        worksAnywhere: (options) => !chosenPlayer(options),
        run: (request, options) => open(request, chosenPlayer(options) ?? request.user, 'channel'),
      },
    ],
    buttons: [
      { ...MY_STATS.onClick((click) => open(click, click.user, 'private')), worksAnywhere: true },
      {
        ...RANKED_STATS.onClick(async (click, userId) =>
          showRanked(click, userId, await rankedStatsOf(click, userId)),
        ),
        worksAnywhere: true,
      },
      STATS_PAGE.onClick(async (click, userId, page) => {
        const { place, words, access } = click;
        const stats = await records.stats(place.serverId, userId);
        if (!stats) return show(click, { content: words('hide-unknown') });
        if (page === 'details') return show(click, detailsView(words, userId, stats, access.moderatesServer));
        const format = page === 'main' ? undefined : page;
        const shown = { ...stats, ranked: await rankedStatsOf(click, userId), audience: 'private' } as const;
        await show(click, await click.drawInTurn(() => mainView(words, userId, shown, format)));
      }),
    ],
  };
}
