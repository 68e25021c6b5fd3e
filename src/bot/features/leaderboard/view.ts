import {
  isCoopLeaderboard,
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
import type { AUDIENCES } from './buttons.ts';
import { LEADERBOARD_PAGE } from './buttons.ts';
import { entrantWords, scoreWords } from './standing-text.ts';

export interface ShownLeaderboard extends LeaderboardPage {
  readonly query: LeaderboardQuery;
  readonly audience: (typeof AUDIENCES)[number];
  readonly viewerName: string;
}

export const leaderboardView = (words: Words, shown: ShownLeaderboard): View => ({
  content: withNamesFitted((shorten) => text(words, shown, (name) => plainText(shorten(name)))),
  files: [picture(words, shown)],
  components: pageButtons(words, shown),
});

function headings(words: Words, { leaderboard, period, scope, rules }: LeaderboardQuery) {
  const ruleNames = [
    words(`house-length.${rules.length}`),
    words(`house-die.${rules.die}`),
    words(`house-strips.${rules.strips}`),
  ];
  return {
    title: words(
      leaderboard === 'rating' && period !== 'all' ? 'leaders-gained' : `option-board.choice-${leaderboard}`,
    ),
    subtitle: [
      words(`option-scope.choice-${scope}`),
      words(`option-period.choice-${period}`),
      ...(isCoopLeaderboard(leaderboard) ? ruleNames : []),
    ].join(' · '),
  };
}

function text(words: Words, shown: ShownLeaderboard, show: (name: string) => string): string {
  const { query, own, page, pages } = shown;
  const { title, subtitle } = headings(words, query);
  const line = (standing: Standing) =>
    words('leaders-row', {
      rank: standing.rank,
      name: entrantWords(words, standing, show),
      ...scoreWords(words, query, standing),
    });
  const name = show(shown.viewerName) || words('leaders-someone');
  const isRuns = query.leaderboard === 'runs';
  const ownLine = own
    ? `${words(isRuns ? 'leaders-own-server' : 'leaders-own', { name })} ${line(own)}`
    : shown.total > 0 && words(isRuns ? 'leaders-no-run' : 'leaders-unranked', { name });
  const anyProvisional = [...shown.rows, own].some((standing) => standing?.provisional);
  return lines(
    `## ${title}`,
    smallPrint(`${subtitle} · ${words('page', { page, pages })}`),
    ...shown.rows.map(line),
    shown.total === 0 && words(`leaders-empty.${query.leaderboard}`),
    ownLine && `📍 ${ownLine}`,
    anyProvisional && smallPrint(words('rated-provisional', { matches: SETTLED_AFTER })),
    query.scope === 'all' && !shown.sharing && smallPrint(words('leaders-not-sharing')),
  );
}

function picture(words: Words, { query, rows: standings, own }: ShownLeaderboard): Upload {
  const row = (standing: Standing): Row => ({
    rank: standing.rank,
    name: entrantWords(words, standing, (name) => name),
    fallbackName: entrantWords(words, standing, () => ''),
    ...scoreWords(words, query, standing),
    highlight: standing.isOwn,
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

function pageButtons(words: Words, { query, audience, page, pages }: ShownLeaderboard) {
  const { leaderboard, period, scope, rules } = query;
  const to = (target: number) =>
    LEADERBOARD_PAGE.id(audience, target, leaderboard, period, scope, rules.length, rules.die, rules.strips);
  return rows([
    pages > 1 && button(to(page - 1), words('button-previous'), { disabled: page === 1 }),
    pages > 1 && button(to(page + 1), words('button-next'), { disabled: page === pages }),
    audience === 'channel' && button(to(page), words('button-my-rank'), { style: 'blue' }),
  ]);
}
