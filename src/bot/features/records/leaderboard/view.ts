import { routeOf } from '../../../../matches/heists/expedition.ts';
import { DAY } from '../../../../platform/clock.ts';
import type { CoopRules } from '../../../../records/coop.ts';
import { formatRatedOn } from '../../../../records/format-ratings.ts';
import {
  isCoopLeaderboard,
  isExpedition,
  LEADERBOARDS,
  type LeaderboardName,
  type LeaderboardPage,
  type LeaderboardQuery,
  ranksPeople,
  type Standing,
} from '../../../../records/leaderboards.ts';
import { SETTLED_AFTER } from '../../../../records/rating.ts';
import { canDrawName } from '../../../../render/raster/names.ts';
import { leaderboardQuery } from '../../../interactions/arguments.ts';
import { type Paging, pageButtons } from '../../../interactions/kit.ts';
import { journeyName } from '../../../messages/expedition.ts';
import { dateText, monthText } from '../../../messages/number-text.ts';
import { withNamesInLine } from '../../../messages/phone-lines.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { scoreWords } from '../../../messages/record-texts.ts';
import { button, lines, menu, rows, smallPrint, type Upload, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { MY_STATS, OPEN_DAILY, OPEN_OWN_NAME, QUICK_LOBBY } from '../../../screens.ts';
import {
  ABOUT_LEADERBOARD,
  EXPEDITION_LEG,
  LEADERBOARD_PAGE,
  LEADERBOARD_TEXT,
  MODERATE_PAGE,
  PICK_LEADERBOARD,
} from './buttons.ts';
import {
  firstTextPage,
  headingText,
  type ListedRow,
  rowsPicture,
  rowText,
  textPageOf,
  viewerText,
} from './rows.ts';
import { earnsMedal, entrantWords, expeditionScoreWords } from './standing-text.ts';

export interface ShownLeaderboard extends LeaderboardPage {
  readonly query: LeaderboardQuery;
  readonly audience: 'channel' | 'private';
  readonly viewerName: string;
  readonly isModerator: boolean;
  readonly hidesOwn?: boolean;
}

/** In the command's `board` and in the menu, beside a server's own leaderboards. */
export const RANKED = 'ranked';

const MOST_UNDRAWN = 2;

/** The rows are in the picture alone. The text says where the viewer stands. */
export function leaderboardView(words: Words, found: ShownLeaderboard): View {
  const shown = found.audience === 'channel' && found.own?.isOwnAlias ? withoutOwn(found) : found;
  return {
    content: text(words, shown),
    files: [picture(words, shown)],
    components: rows(
      [leaderboardMenu(words, shown)],
      pageButtons(words, shown, (page) => LEADERBOARD_PAGE.id(page, queryOf(shown))),
      lastRow(words, shown),
    ),
  };
}

/** For screen readers, and for names that the picture cuts short or cannot draw. It is always private. */
export function leaderboardTextView(words: Words, shown: ShownLeaderboard, wanted: number): View {
  const { query, total } = shown;
  const { page, pages, shown: standings } = textPageOf(shown, wanted);
  const listed = standings.map((standing) => rowText(words, rowOf(words, query, standing)));
  return {
    content: lines(
      headingLines(words, shown, { page, pages }),
      ...listed,
      total === 0 && emptyText(words, shown),
    ),
    components: rows([
      ...pageButtons(words, { page, pages }, (to) => LEADERBOARD_TEXT.id(to, queryOf(shown)), {
        nextStyle: 'blue',
      }),
      button(LEADERBOARD_PAGE.id(shown.page, queryOf(shown)), words('button-leaders.picture')),
    ]),
  };
}

export function aboutLeaderboardView(words: Words, shown: ShownLeaderboard): View {
  const { query, page, weeks, sharing, isModerator } = shown;
  const { leaderboard } = query;
  const notes = [
    isExpedition(query) && words('expedition-about'),
    isExpedition(query)
      ? words('leaders-expedition.ranks')
      : words(`leaders-ranks.${leaderboard}`, { matches: SETTLED_AFTER }),
    isAgainstPeople(leaderboard) && words('leaders-solo'),
    leaderboard === 'heists' && words(weeks ? 'leaders-heists.weekly' : 'leaders-heists.own'),
    namesOtherServers(query) && sharing && words('leaders-aliases'),
  ];
  return {
    content: lines(`## ${headings(words, shown).title}`, ...notes.map((note) => note && `- ${note}`)),
    components: rows(
      [
        button(MY_STATS.id(), words('button-my-stats')),
        namesOtherServers(query) && button(OPEN_OWN_NAME.id(), words('button-own-name.open')),
        isModerator &&
          ranksPeople(leaderboard) &&
          button(MODERATE_PAGE.id(page, query), words('button-moderate')),
      ],
      [button(LEADERBOARD_PAGE.id(page, queryOf(shown)), words('button-leaders.back'), { style: 'blue' })],
    ),
  };
}

/** A button keeps to the week that is shown, even once another has begun. */
const queryOf = ({ query, weeks }: ShownLeaderboard): LeaderboardQuery => ({ ...query, week: weeks?.shown });

/** Pointing out the viewer's row to a whole channel would give their alias away. "My rank" shows it in private. */
const withoutOwn = (shown: ShownLeaderboard): ShownLeaderboard => ({
  ...shown,
  rows: shown.rows.map((standing) => ({ ...standing, isOwn: false })),
  own: null,
  hidesOwn: true,
});

const namesOtherServers = ({ scope, leaderboard }: LeaderboardQuery) =>
  scope === 'all' && ranksPeople(leaderboard);

const isAgainstPeople = (leaderboard: LeaderboardName) =>
  formatRatedOn(leaderboard) !== undefined || leaderboard === 'wins';

const rulesText = (words: Words, { length, die, strips }: CoopRules): string =>
  [words(`house-length.${length}`), words(`house-die.${die}`), words(`house-strips.${strips}`)].join(' · ');

function headings(words: Words, { query, weeks }: ShownLeaderboard) {
  const { leaderboard, period, scope, rules } = query;
  if (weeks && isExpedition(query)) {
    return {
      title: journeyName(words, routeOf(weeks.shown).journey),
      subtitle: `${words('leaders-expedition')} · ${monthText(words, weeks.shown * DAY)}`,
    };
  }
  if (weeks) {
    const week = words('leaders-week', { date: dateText(words, weeks.shown * DAY) });
    return {
      title: words('leaders-weekly-heist'),
      subtitle: `${words('option-scope.choice-all')} · ${week}`,
    };
  }
  const format = formatRatedOn(leaderboard);
  return {
    title: words(
      format && period !== 'all' ? `leaders-gained.${format}` : `option-board.choice-${leaderboard}`,
    ),
    subtitle: [
      words(`option-scope.choice-${scope}`),
      words(`option-period.choice-${period}`),
      ...(isCoopLeaderboard(leaderboard) ? [rulesText(words, rules)] : []),
    ].join(' · '),
  };
}

const emptyText = (words: Words, { query, weeks }: ShownLeaderboard): string =>
  words(
    isExpedition(query)
      ? 'leaders-expedition.empty'
      : `leaders-empty.${weeks ? 'weekly-heist' : query.leaderboard}`,
  );

function whyUnranked(words: Words, { query, weeks, sharing, viewerHidden }: ShownLeaderboard, name: string) {
  // A server that does not share may well have a try, and another line says why it is missing.
  if (weeks) return sharing && words(isExpedition(query) ? 'leaders-expedition.no-try' : 'leaders-no-try');
  if (!ranksPeople(query.leaderboard)) return words('leaders-no-run');
  return words(viewerHidden ? 'leaders-hidden' : 'leaders-unranked', { name });
}

function ownLine(words: Words, shown: ShownLeaderboard, name: string) {
  const { query, weeks, own, total } = shown;
  if (!own) return total > 0 && !shown.hidesOwn && whyUnranked(words, shown, name);
  const id = weeks
    ? 'leaders-own-try'
    : ranksPeople(query.leaderboard)
      ? 'leaders-own'
      : 'leaders-own-server';
  return words(id, { name, rank: own.rank, of: total });
}

function headingLines(words: Words, shown: ShownLeaderboard, paging: Paging): string {
  const { title, subtitle } = headings(words, shown);
  return headingText(words, title, subtitle, paging);
}

/** The best of the rows that the picture cannot name. The text view has them all. */
function undrawnLines(words: Words, { query, rows: standings }: ShownLeaderboard): string[] {
  return standings
    .filter(({ names, server }) =>
      [...names, server].some((name) => typeof name === 'string' && name !== '' && !canDrawName(name)),
    )
    .slice(0, MOST_UNDRAWN)
    .map((standing) =>
      withNamesInLine(
        (shorten) =>
          smallPrint(
            words('leaders-undrawn', {
              rank: standing.rank,
              name: entrantWords(words, query, standing, (name) => plainText(shorten(name))),
            }),
          ),
        { words },
      ),
    );
}

function text(words: Words, shown: ShownLeaderboard): string {
  const { query, viewerName, total } = shown;
  const own = ownLine(words, shown, viewerText(words, viewerName));
  // The menu lists them in any case.
  const elsewhere = total > 0 ? 0 : shown.otherRules.reduce((sum, { entrants }) => sum + entrants, 0);
  const isLeftOut = query.scope === 'all' && !shown.sharing;
  return lines(
    headingLines(words, shown, shown),
    total === 0 && emptyText(words, shown),
    own && (shown.own || !isLeftOut) && `📍 ${own}`,
    elsewhere > 0 &&
      words(query.leaderboard === 'runs' ? 'leaders-elsewhere.runs' : 'leaders-elsewhere.teams', {
        count: elsewhere,
      }),
    isLeftOut && smallPrint(words('leaders-not-sharing')),
    ...undrawnLines(words, shown),
  );
}

const rowOf = (words: Words, query: LeaderboardQuery, standing: Standing): ListedRow => ({
  rank: standing.rank,
  name: (show) => entrantWords(words, query, standing, show),
  ...(isExpedition(query) ? expeditionScoreWords(words, standing) : scoreWords(words, query, standing)),
  highlight: standing.isOwn,
  noMedal: !earnsMedal(query, standing),
});

function picture(words: Words, shown: ShownLeaderboard): Upload {
  const { query, rows: standings, own } = shown;
  const row = (standing: Standing) => rowOf(words, query, standing);
  const ownBelow = own && !standings.includes(own) ? row(own) : null;
  return rowsPicture(words, headings(words, shown).title, standings.map(row), ownBelow);
}

/** This leaderboard's other weeks or house rules that have been played, and then the other leaderboards. */
function leaderboardMenu(words: Words, { query, otherRules, weeks }: ShownLeaderboard) {
  const option = (label: string, changes: Partial<LeaderboardQuery>) => {
    const wanted = { ...query, week: undefined, ...changes };
    return {
      value: leaderboardQuery.write(wanted).join(':'),
      label,
      ...(isCoopLeaderboard(wanted.leaderboard) && { description: rulesText(words, wanted.rules) }),
    };
  };
  const nameOf = (leaderboard: LeaderboardName) => words(`option-board.choice-${leaderboard}`);
  const isMonth = isExpedition(query);
  const [earlier, later, placeholder] = isMonth
    ? (['leaders-expedition.earlier', 'leaders-expedition.later', 'leaders-expedition.menu'] as const)
    : (['button-earlier-week', 'button-later-week', 'leaders-menu-weeks'] as const);
  const weekly = option(words('leaders-weekly-heist'), { scope: 'all', period: 'all' });
  const monthly = option(words('leaders-expedition'), { scope: 'all', period: 'month', week: weeks?.shown });
  const ownHeists = query.leaderboard === 'heists' ? [weekly, monthly] : [];
  const heists = weeks
    ? [
        weeks.earlier !== null && option(words(earlier), { week: weeks.earlier }),
        weeks.later !== null && option(words(later), { week: weeks.later }),
        isMonth ? weekly : monthly,
        option(words('button-own-heists'), { scope: 'server' }),
      ]
    : ownHeists;
  return menu(PICK_LEADERBOARD.id(), words(weeks ? placeholder : 'leaders-menu'), [
    ...heists.filter((one) => one !== false),
    ...otherRules.map(({ rules, entrants }) =>
      option(`${nameOf(query.leaderboard)} (${entrants})`, { rules }),
    ),
    ...LEADERBOARDS.filter((other) => other !== query.leaderboard).map((leaderboard) =>
      option(nameOf(leaderboard), { leaderboard }),
    ),
    { value: RANKED, label: words('option-board.choice-ranked') },
  ]);
}

/** The way onto each leaderboard that one person can enter. */
const WAYS_IN: Partial<Record<LeaderboardName, string>> = {
  rating: QUICK_LOBBY.id('classic'),
  sprint: QUICK_LOBBY.id('sprint'),
  wins: QUICK_LOBBY.id('sprint'),
  teams: QUICK_LOBBY.id('coop'),
  daily: OPEN_DAILY.id(),
};

function lastRow(words: Words, shown: ShownLeaderboard) {
  const { audience, page, total, weeks } = shown;
  const query = queryOf(shown);
  const wayIn = WAYS_IN[query.leaderboard];
  const first =
    audience === 'channel' && total > 0
      ? button(LEADERBOARD_PAGE.id(page, query), words('button-my-rank'), { style: 'blue' })
      : wayIn !== undefined && button(wayIn, words('button-leaders.play'), { style: 'green' });
  // A server's rank is the same for all its members, so the map can have that button's place.
  const map = weeks && EXPEDITION_LEG.id(isExpedition(query) ? routeOf(weeks.shown).lastWeek : weeks.shown);
  return [
    map ? button(map, words('button-expedition.map'), { style: 'blue' }) : first,
    total > 0 && button(LEADERBOARD_TEXT.id(firstTextPage(page), query), words('button-leaders.text')),
    button(ABOUT_LEADERBOARD.id(page, query), words('button-leaders.more')),
  ];
}
