import { type APIStringSelectComponent, ComponentType } from 'discord.js';
import type { CoopRules } from '../../../records/coop.ts';
import {
  isCoopLeaderboard,
  LEADERBOARDS,
  type LeaderboardName,
  type LeaderboardPage,
  type LeaderboardQuery,
  type Standing,
} from '../../../records/leaderboards.ts';
import { SETTLED_AFTER } from '../../../records/rating.ts';
import { type Row, renderLeaderboard } from '../../../render/charts/leaderboard.ts';
import { withNamesFitted } from '../../messages/fitting.ts';
import { plainText } from '../../messages/plain-text.ts';
import {
  button,
  clipped,
  DISCORD_LIMITS,
  lines,
  rows,
  smallPrint,
  type Upload,
  type View,
} from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MY_STATS } from '../stats/buttons.ts';
import type { AUDIENCES } from './buttons.ts';
import { LEADERBOARD_PAGE, MODERATE_PAGE, PICK_LEADERBOARD, queryArguments } from './buttons.ts';
import { earnsMedal, entrantWords, scoreWords } from './standing-text.ts';

export interface ShownLeaderboard extends LeaderboardPage {
  readonly query: LeaderboardQuery;
  readonly audience: (typeof AUDIENCES)[number];
  readonly viewerName: string;
  readonly isModerator: boolean;
}

export const leaderboardView = (words: Words, shown: ShownLeaderboard): View => ({
  content: withNamesFitted((shorten) => text(words, shown, (name) => plainText(shorten(name)))),
  files: [picture(words, shown)],
  components: rows([leaderboardMenu(words, shown)], pageButtons(words, shown)),
});

const isAgainstPeople = (leaderboard: LeaderboardName) => leaderboard === 'rating' || leaderboard === 'wins';

const rulesText = (words: Words, { length, die, strips }: CoopRules): string =>
  [words(`house-length.${length}`), words(`house-die.${die}`), words(`house-strips.${strips}`)].join(' · ');

function headings(words: Words, { leaderboard, period, scope, rules }: LeaderboardQuery) {
  return {
    title: words(
      leaderboard === 'rating' && period !== 'all' ? 'leaders-gained' : `option-board.choice-${leaderboard}`,
    ),
    subtitle: [
      words(`option-scope.choice-${scope}`),
      words(`option-period.choice-${period}`),
      ...(isCoopLeaderboard(leaderboard) ? [rulesText(words, rules)] : []),
    ].join(' · '),
  };
}

function text(words: Words, shown: ShownLeaderboard, show: (name: string) => string): string {
  const { query, own, page, pages } = shown;
  const { title, subtitle } = headings(words, query);
  const line = (standing: Standing) =>
    words('leaders-row', {
      rank: standing.rank,
      name: entrantWords(words, query, standing, show),
      ...scoreWords(words, query, standing),
    });
  const name = show(shown.viewerName) || words('leaders-someone');
  const isRuns = query.leaderboard === 'runs';
  const ownLine = own
    ? `${words(isRuns ? 'leaders-own-server' : 'leaders-own', { name })} ${line(own)}`
    : shown.total > 0 &&
      words(isRuns ? 'leaders-no-run' : shown.viewerHidden ? 'leaders-hidden' : 'leaders-unranked', { name });
  const elsewhere = shown.otherRules.reduce((sum, { entrants }) => sum + entrants, 0);
  const anyProvisional = [...shown.rows, own].some((standing) => standing?.provisional);
  return lines(
    `## ${title}`,
    smallPrint(`${subtitle} · ${words('page', { page, pages })}`),
    ...shown.rows.map(line),
    shown.total === 0 && words(`leaders-empty.${query.leaderboard}`),
    ownLine && `📍 ${ownLine}`,
    elsewhere > 0 &&
      words(isRuns ? 'leaders-elsewhere.runs' : 'leaders-elsewhere.teams', { count: elsewhere }),
    isAgainstPeople(query.leaderboard) && smallPrint(words('leaders-solo')),
    anyProvisional && smallPrint(words('rated-provisional', { matches: SETTLED_AFTER })),
    query.scope === 'all' && !shown.sharing && smallPrint(words('leaders-not-sharing')),
  );
}

function picture(words: Words, { query, rows: standings, own }: ShownLeaderboard): Upload {
  const row = (standing: Standing): Row => ({
    rank: standing.rank,
    name: entrantWords(words, query, standing, (name) => name),
    fallbackName: entrantWords(words, query, standing, () => ''),
    ...scoreWords(words, query, standing),
    highlight: standing.isOwn,
    noMedal: !earnsMedal(query, standing),
  });
  const chart = {
    ...headings(words, query),
    rows: standings.map(row),
    own: own && !standings.includes(own) ? row(own) : null,
    empty: words(`leaders-empty.${query.leaderboard}`),
  };
  const listed = chart.rows
    .map(({ rank, name, value }) => words('leaders-alt-row', { rank, name: clipped(name, 60), value }))
    .join('; ');
  const alt = words('leaders-alt', { ...headings(words, query), rows: listed || chart.empty });
  return {
    name: 'leaderboard.png',
    data: renderLeaderboard(chart),
    description: clipped(alt, DISCORD_LIMITS.altText),
  };
}

/** This leaderboard under the other house rules that have been played, and then the other leaderboards. */
function leaderboardMenu(
  words: Words,
  { query, audience, otherRules }: ShownLeaderboard,
): APIStringSelectComponent {
  const option = (leaderboard: LeaderboardName, rules: CoopRules, suffix = '') => ({
    value: [leaderboard, rules.length, rules.die, rules.strips].join(' '),
    label: words(`option-board.choice-${leaderboard}`) + suffix,
    ...(isCoopLeaderboard(leaderboard) && { description: rulesText(words, rules) }),
  });
  return {
    type: ComponentType.StringSelect,
    custom_id: PICK_LEADERBOARD.id(audience, query.period, query.scope),
    placeholder: words('leaders-menu'),
    options: [
      ...otherRules.map(({ rules, entrants }) => option(query.leaderboard, rules, ` (${entrants})`)),
      ...LEADERBOARDS.filter((other) => other !== query.leaderboard).map((other) =>
        option(other, query.rules),
      ),
    ],
  };
}

function pageButtons(words: Words, { query, audience, page, pages, isModerator }: ShownLeaderboard) {
  const pageId = (target: number) => LEADERBOARD_PAGE.id(audience, target, ...queryArguments(query));
  return [
    pages > 1 && button(pageId(page - 1), words('button-previous'), { disabled: page === 1 }),
    pages > 1 && button(pageId(page + 1), words('button-next'), { disabled: page === pages }),
    audience === 'channel' && button(pageId(page), words('button-my-rank'), { style: 'blue' }),
    isAgainstPeople(query.leaderboard) && button(MY_STATS.id(), words('button-my-stats')),
    isModerator &&
      query.leaderboard !== 'runs' &&
      button(MODERATE_PAGE.id(page, ...queryArguments(query)), words('button-moderate')),
  ];
}
