import { type APIStringSelectComponent, ComponentType } from 'discord.js';
import { DAY } from '../../../../platform/clock.ts';
import type { CoopRules } from '../../../../records/coop.ts';
import { formatRatedOn } from '../../../../records/format-ratings.ts';
import {
  isCoopLeaderboard,
  LEADERBOARDS,
  type LeaderboardName,
  type LeaderboardPage,
  type LeaderboardQuery,
  ranksPeople,
  type Standing,
} from '../../../../records/leaderboards.ts';
import { SETTLED_AFTER } from '../../../../records/rating.ts';
import { type Row, renderLeaderboard } from '../../../../render/charts/leaderboard.ts';
import { pageButtons } from '../../../interactions/kit.ts';
import { withNamesFitted } from '../../../messages/fitting.ts';
import { dateText } from '../../../messages/number-text.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { scoreWords } from '../../../messages/record-texts.ts';
import {
  button,
  clipped,
  DISCORD_LIMITS,
  lines,
  rows,
  smallPrint,
  type Upload,
  type View,
} from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { MY_STATS, OPEN_OWN_NAME } from '../../../screens.ts';
import { LEADERBOARD_PAGE, MODERATE_PAGE, PICK_LEADERBOARD } from './buttons.ts';
import { earnsMedal, entrantWords } from './standing-text.ts';

export interface ShownLeaderboard extends LeaderboardPage {
  readonly query: LeaderboardQuery;
  readonly audience: 'channel' | 'private';
  readonly viewerName: string;
  readonly isModerator: boolean;
  readonly hidesOwn?: boolean;
}

export function leaderboardView(words: Words, found: ShownLeaderboard): View {
  const shown = found.audience === 'channel' && found.own?.isOwnAlias ? withoutOwn(found) : found;
  return {
    content: withNamesFitted((shorten) => text(words, shown, (name) => plainText(shorten(name)))),
    files: [picture(words, shown)],
    components: rows([leaderboardMenu(words, shown)], relatedButtons(words, shown), lastRow(words, shown)),
  };
}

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
  words(`leaders-empty.${weeks ? 'weekly-heist' : query.leaderboard}`);

function whyUnranked(words: Words, { query, weeks, sharing, viewerHidden }: ShownLeaderboard, name: string) {
  // A server that does not share may well have a try, and another line says why it is missing.
  if (weeks) return sharing && words('leaders-no-try');
  if (!ranksPeople(query.leaderboard)) return words('leaders-no-run');
  return words(viewerHidden ? 'leaders-hidden' : 'leaders-unranked', { name });
}

function ownLabel(words: Words, { query, weeks }: ShownLeaderboard, name: string): string {
  if (weeks) return words('leaders-own-try');
  return ranksPeople(query.leaderboard) ? words('leaders-own', { name }) : words('leaders-own-server');
}

function text(words: Words, shown: ShownLeaderboard, show: (name: string) => string): string {
  const { query, own, page, pages } = shown;
  const { title, subtitle } = headings(words, shown);
  const line = (standing: Standing) =>
    words('leaders-row', {
      rank: standing.rank,
      name: entrantWords(words, query, standing, show),
      ...scoreWords(words, query, standing),
    });
  const name = show(shown.viewerName) || words('leaders-someone');
  const ownLine = own
    ? `${ownLabel(words, shown, name)} ${line(own)}`
    : shown.total > 0 && !shown.hidesOwn && whyUnranked(words, shown, name);
  const elsewhere = shown.otherRules.reduce((sum, { entrants }) => sum + entrants, 0);
  const anyProvisional = [...shown.rows, own].some((standing) => standing?.provisional);
  return lines(
    `## ${title}`,
    smallPrint(`${subtitle} · ${words('page', { page, pages })}`),
    ...shown.rows.map(line),
    shown.total === 0 && emptyText(words, shown),
    ownLine && `📍 ${ownLine}`,
    elsewhere > 0 &&
      words(query.leaderboard === 'runs' ? 'leaders-elsewhere.runs' : 'leaders-elsewhere.teams', {
        count: elsewhere,
      }),
    isAgainstPeople(query.leaderboard) && smallPrint(words('leaders-solo')),
    query.leaderboard === 'heists' &&
      smallPrint(words(shown.weeks ? 'leaders-heists.weekly' : 'leaders-heists.own')),
    anyProvisional && smallPrint(words('rated-provisional', { matches: SETTLED_AFTER })),
    namesOtherServers(query) && shown.sharing && smallPrint(words('leaders-aliases')),
    query.scope === 'all' && !shown.sharing && smallPrint(words('leaders-not-sharing')),
  );
}

function picture(words: Words, shown: ShownLeaderboard): Upload {
  const { query, rows: standings, own } = shown;
  const row = (standing: Standing): Row => ({
    rank: standing.rank,
    name: entrantWords(words, query, standing, (name) => name),
    fallbackName: entrantWords(words, query, standing, () => ''),
    ...scoreWords(words, query, standing),
    highlight: standing.isOwn,
    noMedal: !earnsMedal(query, standing),
  });
  const chart = {
    ...headings(words, shown),
    rows: standings.map(row),
    own: own && !standings.includes(own) ? row(own) : null,
    empty: emptyText(words, shown),
  };
  const listed = chart.rows
    .map(({ rank, name, value }) => words('leaders-alt-row', { rank, name: clipped(name, 60), value }))
    .join('; ');
  const alt = words('leaders-alt', { ...headings(words, shown), rows: listed || chart.empty });
  return {
    name: 'leaderboard.png',
    data: renderLeaderboard({ ...chart, look: words.look }),
    description: clipped(alt, DISCORD_LIMITS.altText),
  };
}

/** This leaderboard under the other house rules that have been played, and then the other leaderboards. */
function leaderboardMenu(words: Words, { query, otherRules }: ShownLeaderboard): APIStringSelectComponent {
  const option = (leaderboard: LeaderboardName, rules: CoopRules, suffix = '') => ({
    value: [leaderboard, rules.length, rules.die, rules.strips].join(' '),
    label: words(`option-board.choice-${leaderboard}`) + suffix,
    ...(isCoopLeaderboard(leaderboard) && { description: rulesText(words, rules) }),
  });
  return {
    type: ComponentType.StringSelect,
    custom_id: PICK_LEADERBOARD.id(query.period, query.scope),
    placeholder: words('leaders-menu'),
    options: [
      ...otherRules.map(({ rules, entrants }) => option(query.leaderboard, rules, ` (${entrants})`)),
      ...LEADERBOARDS.filter((other) => other !== query.leaderboard).map((other) =>
        option(other, query.rules),
      ),
    ],
  };
}

/** The other rating, or the other view of heists and its weeks. */
function relatedButtons(words: Words, { query, weeks }: ShownLeaderboard) {
  const idWith = (changes: Partial<LeaderboardQuery>) =>
    LEADERBOARD_PAGE.id(1, { ...query, week: undefined, ...changes });
  if (weeks) {
    return [
      weeks.earlier !== null && button(idWith({ week: weeks.earlier }), words('button-earlier-week')),
      weeks.later !== null && button(idWith({ week: weeks.later }), words('button-later-week')),
      button(idWith({ scope: 'server' }), words('button-own-heists')),
    ];
  }
  return [
    query.leaderboard === 'heists' && button(idWith({ scope: 'all' }), words('leaders-weekly-heist')),
    query.leaderboard === 'rating' &&
      button(idWith({ leaderboard: 'sprint' }), words('option-board.choice-sprint')),
    query.leaderboard === 'sprint' &&
      button(idWith({ leaderboard: 'rating' }), words('option-board.choice-rating')),
    namesOtherServers(query) && button(OPEN_OWN_NAME.id(), words('button-own-name.open')),
  ];
}

function lastRow(words: Words, { query, audience, page, pages, weeks, isModerator }: ShownLeaderboard) {
  const pageId = (target: number) => LEADERBOARD_PAGE.id(target, { ...query, week: weeks?.shown });
  return [
    ...pageButtons(words, { page, pages }, pageId),
    audience === 'channel' && button(pageId(page), words('button-my-rank'), { style: 'blue' }),
    isAgainstPeople(query.leaderboard) && button(MY_STATS.id(), words('button-my-stats')),
    isModerator &&
      ranksPeople(query.leaderboard) &&
      button(MODERATE_PAGE.id(page, query), words('button-moderate')),
  ];
}
