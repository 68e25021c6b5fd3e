import type { SignUp } from '../../../community/runs/sign-up.ts';
import { NO_SERVER } from '../../../matches/match.ts';
import type { Alert } from '../../../matches/queries/alerts.ts';
import { DAY } from '../../../platform/clock.ts';
import type { DailyStatus } from '../../../practice/daily/daily.ts';
import { RATING_LEADERBOARDS } from '../../../records/format-ratings.ts';
import type { RankedRating } from '../../../records/ranked/read-rating.ts';
import type { Stats } from '../../../records/stats.ts';
import { count } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { pageButtons, pageLine } from '../../interactions/kit.ts';
import { linkTo } from '../../messages/names.ts';
import { button, lines, linkButton, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { rankedButton } from '../../requests/ranked-lead.ts';
import {
  ME_PREFERENCES,
  MY_ALERTS,
  MY_STATS,
  OPEN_CUP,
  OPEN_DAILY,
  OPEN_GUIDE,
  OPEN_PAST_PUZZLES,
  OPEN_SOLO,
  OPEN_TUTORIAL,
  QUICK_LOBBY,
} from '../../screens.ts';
import { matchLines, type Viewer } from './match-lines.ts';
import { groupOf, type MyMatch } from './my-matches.ts';

export const ME_PAGE = defineButton('me-page', count);

export interface Me extends Viewer {
  readonly matches: readonly MyMatch[];
  readonly puzzle: DailyStatus;
  readonly alerts: readonly Alert[];
  /** On this server. */
  readonly stats: Stats | null;
  /** An open cup on this server: one that they have entered, if there is one. */
  readonly cupId: string | null;
  /** The next run that they have joined, on any server. */
  readonly signUp: SignUp | null;
  readonly ranked: {
    readonly isAllowed: boolean;
    readonly isPlaying: boolean;
    readonly rating: RankedRating;
  };
}

/** How many matches fit a phone. The first page also has everything else. */
const ON_FIRST_PAGE = 4;
const ON_LATER_PAGES = 8;

const isPlayable = ({ state }: DailyStatus) =>
  state === 'new' || state === 'begun' || state === 'begun-yesterday';

function puzzleLines(words: Words, puzzle: DailyStatus): string {
  const { current, best, endsAt } = puzzle.streak;
  return lines(
    words(`me-puzzle.${puzzle.state}`),
    !isPlayable(puzzle) && smallPrint(words('daily-next', { when: relativeTime((puzzle.today + 1) * DAY) })),
    best > 0 && words('me-streak', { current, best }),
    endsAt !== null && smallPrint(words('me-streak-ends', { when: relativeTime(endsAt) })),
  );
}

const ratingLines = (words: Words, stats: Stats | null): string[] =>
  [stats?.rating, stats?.sprintRating].flatMap((rating) =>
    rating
      ? words('stats-rating', {
          title: words(`option-board.choice-${RATING_LEADERBOARDS[rating.format]}`),
          rating: String(rating.points),
        })
      : [],
  );

/** A page past the end, as after some matches have ended, shows the last. */
export function meView(words: Words, me: Me, wanted: number): View {
  const { matches, puzzle, stats, ranked, signUp, alerts } = me;
  const pages = 1 + Math.ceil(Math.max(0, matches.length - ON_FIRST_PAGE) / ON_LATER_PAGES);
  const page = Math.max(1, Math.min(wanted, pages));
  const end = ON_FIRST_PAGE + (page - 1) * ON_LATER_PAGES;
  const list = lines(
    ...matchLines(words, matches.slice(Math.max(0, end - ON_LATER_PAGES), end), matches, me),
    pageLine(words, { page, pages }),
  );
  const isIdle = !ranked.isPlaying && matches.every(({ state }) => state === 'ended');
  const paging = [
    ...pageButtons(words, { page, pages }, ME_PAGE.id, { next: words('button-me-more') }),
    !isIdle && (page === 1 || page === pages) && button(ME_PAGE.id(page), words('button-me-refresh')),
  ];
  if (page > 1) return { content: list, components: rows(paging) };

  const isOnServer = me.serverId !== NO_SERVER;
  const isNew = isOnServer && isIdle && matches.length === 0 && !stats?.totals && ranked.rating.games === 0;
  // Below a long list of matches a phone has no room for them, and Preferences leads there too.
  const showsAlerts = alerts.length > 0 && matches.length <= ON_FIRST_PAGE / 2;
  const urgent = matches.find((mine) => groupOf(mine) === 'waiting');
  // The next tap is a match that waits, and then little else is offered. Otherwise it is a new game, or the puzzle.
  return {
    content: lines(
      ranked.isPlaying && words('me-ranked.playing'),
      matches.length === 0 && isIdle ? words(isNew ? 'me-welcome' : 'me-no-matches') : list,
      signUp &&
        words('me-sign-up', {
          link: linkTo(signUp, null),
          when: relativeTime(signUp.startsAt),
        }),
      `\n${puzzleLines(words, puzzle)}`,
      alerts.some(({ state }) => state !== 'on')
        ? smallPrint(words('me-alerts.stopped'))
        : showsAlerts && smallPrint(words('me-alerts.on', { count: alerts.length })),
      ...(isIdle ? ratingLines(words, stats) : []),
      isIdle &&
        ranked.rating.games > 0 &&
        words('stats-rating', { title: words('me-ranked.rating'), rating: String(ranked.rating.points) }),
    ),
    components: rows(
      [
        ranked.isPlaying && rankedButton(words, { style: 'green' }),
        urgent && linkButton(linkTo(urgent.place, null), words('button-me-go')),
      ],
      paging,
      [
        isNew && button(OPEN_TUTORIAL.id(), words('button-learn'), { style: 'green' }),
        isIdle &&
          isOnServer &&
          button(QUICK_LOBBY.id('sprint'), words('button-me-sprint'), { style: isNew ? 'grey' : 'green' }),
        isIdle &&
          !isNew &&
          button(OPEN_SOLO.id(), words('button-solo.open'), { style: isOnServer ? 'grey' : 'green' }),
        isIdle && ranked.isAllowed && rankedButton(words),
      ],
      [
        button(
          OPEN_DAILY.id(),
          words(puzzle.state === 'begun-yesterday' ? 'button-me-finish' : 'button-daily-today'),
          { style: isPlayable(puzzle) && !isIdle && !urgent && !ranked.isPlaying ? 'blue' : 'grey' },
        ),
        !urgent && button(OPEN_PAST_PUZZLES.id(), words('button-past-puzzles')),
        showsAlerts && button(MY_ALERTS.id(), words('button-my-alerts')),
      ],
      [
        !urgent && (stats || ranked.rating.games > 0) && button(MY_STATS.id(), words('button-my-stats')),
        button(ME_PREFERENCES.id(), words('button-me-preferences')),
        !urgent && button(OPEN_GUIDE.id(), words('button-help')),
        me.cupId !== null && button(OPEN_CUP.id(me.cupId), words('button-cup.open')),
      ],
    ),
  };
}
