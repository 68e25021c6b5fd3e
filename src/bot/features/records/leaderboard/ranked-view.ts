import { LEADERBOARDS, type LeaderboardQuery } from '../../../../records/leaderboards.ts';
import type { RankedLeaderboard, RankedStanding, Unlisted } from '../../../../records/ranked/leaderboard.ts';
import {
  HIGH_RATING,
  MOST_FROM_ONE,
  RANKED_SETTLED_AFTER,
  WIDEST_GAP,
} from '../../../../records/ranked/rating.ts';
import type { SeasonStanding } from '../../../../records/ranked/seasons/seasons.ts';
import { newSkill, pointsOf } from '../../../../records/rating.ts';
import { leaderboardQuery } from '../../../interactions/arguments.ts';
import { type Paging, pageButtons } from '../../../interactions/kit.ts';
import { aliasText } from '../../../messages/names.ts';
import { seasonEndText, seasonLine } from '../../../messages/season-words.ts';
import { button, lines, menu, rows, smallPrint, type Upload, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { MY_STATS, OPEN_RANKED, RANKED_LEADERBOARD } from '../../../screens.ts';
import { ABOUT_RANKED, PICK_LEADERBOARD, RANKED_TEXT } from './buttons.ts';
import {
  firstTextPage,
  headingText,
  type ListedRow,
  rowsPicture,
  rowText,
  textPageOf,
  viewerText,
} from './rows.ts';

export interface ShownRanked extends RankedLeaderboard {
  readonly audience: 'channel' | 'private';
  readonly viewerName: string;
  /** The viewer's. */
  readonly season: SeasonStanding;
  /** What the server's other leaderboards open with. Null outside a server. */
  readonly others: Omit<LeaderboardQuery, 'leaderboard'> | null;
}

const rowOf = (
  words: Words,
  { rank, name, rating, games, isOwn }: RankedStanding,
  showsOwn = true,
): ListedRow => ({
  rank,
  name: (show) => show(typeof name === 'string' ? name : aliasText(words, name)) || words('leaders-someone'),
  value: String(rating),
  detail: words('ranking-games', { count: games }),
  highlight: showsOwn && isOwn,
  noMedal: rating <= pointsOf(newSkill()),
});

export const unlistedText = (words: Words, unlisted: Unlisted): string =>
  unlisted.why === 'provisional'
    ? words('ranking-provisional', { count: unlisted.toSettle })
    : words(`ranking-unlisted.${unlisted.why}`);

const heading = (words: Words, { scope }: ShownRanked, paging: Paging): string =>
  headingText(words, words('option-board.choice-ranked'), words(`ranking-scope.${scope}`), paging);

function ownLines(words: Words, { own, viewerName, total }: ShownRanked): string {
  const name = viewerText(words, viewerName);
  return 'rank' in own
    ? `📍 ${words('leaders-own', { name, rank: own.rank, of: total })}`
    : lines(`📍 ${words('ranking-absent', { name })}`, smallPrint(unlistedText(words, own)));
}

const emptyLine = (words: Words, { total, scope }: ShownRanked) =>
  total === 0 && words(`ranking-empty.${scope}`, { count: RANKED_SETTLED_AFTER });

function picture(words: Words, { rows: standings, own }: ShownRanked, showsOwn: boolean): Upload {
  const row = (standing: RankedStanding) => rowOf(words, standing, showsOwn);
  const ownBelow = showsOwn && 'rank' in own && !standings.includes(own) ? row(own) : null;
  return rowsPicture(words, words('option-board.choice-ranked'), standings.map(row), ownBelow);
}

/** The rows are in the picture alone. The text says where the viewer stands, unless that would give their alias away. */
export function rankedLeaderboardView(words: Words, shown: ShownRanked): View {
  const { scope, page, total, audience, others, season } = shown;
  const showsOwn = audience === 'private' || !shown.isOwnSecret;
  // A channel reads the league under the viewer's name, and is not told how many games they lack.
  const showsLeague = audience === 'private' || (showsOwn && total > 0 && season.league !== null);
  const otherScope = scope === 'all' ? 'server' : 'all';
  return {
    content: lines(
      heading(words, shown, shown),
      emptyLine(words, shown),
      showsOwn && total > 0 && ownLines(words, shown),
      showsLeague ? seasonLine(words, season) : smallPrint(seasonEndText(words, season)),
    ),
    files: [picture(words, shown, showsOwn)],
    components: rows(
      pageButtons(words, shown, (to) => RANKED_LEADERBOARD.id(scope, to)),
      [
        others && button(RANKED_LEADERBOARD.id(otherScope, 1), words(`option-scope.choice-${otherScope}`)),
        total > 0 && button(RANKED_TEXT.id(scope, firstTextPage(page)), words('button-leaders.text')),
      ],
      [
        audience === 'channel' && total > 0
          ? button(RANKED_LEADERBOARD.id(scope, page), words('button-my-rank'), { style: 'blue' })
          : button(OPEN_RANKED.id(), words('button-leaders.play'), { style: 'green' }),
        button(ABOUT_RANKED.id(scope, page), words('button-leaders.more')),
      ],
    ),
  };
}

export function rankedTextView(words: Words, shown: ShownRanked, wanted: number): View {
  const paging = textPageOf(shown, wanted);
  const listed = paging.shown.map((standing) => rowText(words, rowOf(words, standing)));
  return {
    content: lines(heading(words, shown, paging), ...listed, emptyLine(words, shown)),
    components: rows([
      ...pageButtons(words, paging, (to) => RANKED_TEXT.id(shown.scope, to), { nextStyle: 'blue' }),
      button(RANKED_LEADERBOARD.id(shown.scope, shown.page), words('button-leaders.picture')),
    ]),
  };
}

export function aboutRankedView(words: Words, { scope, page, others }: ShownRanked): View {
  const notes = [
    words('ranking-about.listed', { count: RANKED_SETTLED_AFTER }),
    words('ranking-about.gap', { gap: String(WIDEST_GAP) }),
    words('ranking-about.same', { high: String(HIGH_RATING), most: String(MOST_FROM_ONE) }),
    others && words('ranking-about.server'),
  ];
  const otherBoards =
    others &&
    LEADERBOARDS.map((leaderboard) => ({
      value: leaderboardQuery.write({ ...others, leaderboard }).join(':'),
      label: words(`option-board.choice-${leaderboard}`),
    }));
  return {
    content: lines(`### ${words('option-board.choice-ranked')}`, ...notes.map((note) => note && `- ${note}`)),
    components: rows(
      [otherBoards && menu(PICK_LEADERBOARD.id(), words('leaders-menu'), otherBoards)],
      [
        button(RANKED_LEADERBOARD.id(scope, page), words('button-leaders.back'), { style: 'blue' }),
        button(MY_STATS.id(), words('button-my-stats')),
      ],
    ),
  };
}
