import {
  isCoopLeaderboard,
  type LeaderboardPage,
  type LeaderboardQuery,
  type Standing,
} from '../../../records/leaderboards.ts';
import { SETTLED_AFTER } from '../../../records/rating.ts';
import { type Row, renderLeaderboard } from '../../../render/charts/leaderboard.ts';
import { customId } from '../../interactions/buttons.ts';
import { fitted } from '../../messages/fitting.ts';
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
import { entrantWords, scoreWords } from './standing-text.ts';

/** A click on the channel's message opens a private copy, whose pages then turn in place. */
export const AUDIENCES = ['channel', 'private'] as const;

export interface ShownLeaderboard extends LeaderboardPage {
  readonly choice: LeaderboardQuery;
  readonly audience: (typeof AUDIENCES)[number];
  readonly askerName: string;
}

export const leaderboardView = (words: Words, shown: ShownLeaderboard): View => ({
  content: fitted((shorten) => text(words, shown, (name) => plainText(shorten(name)))),
  files: [picture(words, shown)],
  components: pageButtons(words, shown),
});

function headings(words: Words, { board, period, scope, rules }: LeaderboardQuery) {
  const ruleNames = (['length', 'die', 'strips'] as const).map((rule) =>
    words(`house-${rule}.${rules[rule]}`),
  );
  return {
    title: words(board === 'rating' && period !== 'all' ? 'leaders-gained' : `option-board.choice-${board}`),
    subtitle: [
      words(`option-scope.choice-${scope}`),
      words(`option-period.choice-${period}`),
      ...(isCoopLeaderboard(board) ? ruleNames : []),
    ].join(' · '),
  };
}

function text(words: Words, shown: ShownLeaderboard, show: (name: string) => string): string {
  const { choice, own, page, pages } = shown;
  const { title, subtitle } = headings(words, choice);
  const line = (standing: Standing) =>
    words('leaders-row', {
      rank: standing.rank,
      name: entrantWords(words, standing, show),
      ...scoreWords(words, choice, standing),
    });
  const name = show(shown.askerName) || words('leaders-someone');
  const isRuns = choice.board === 'runs';
  const ownLine = own
    ? `${words(isRuns ? 'leaders-own-server' : 'leaders-own', { name })} ${line(own)}`
    : shown.total > 0 && words(isRuns ? 'leaders-no-run' : 'leaders-unranked', { name });
  const anyProvisional = [...shown.rows, own].some((standing) => standing?.provisional);
  return lines(
    `## ${title}`,
    smallPrint(`${subtitle} · ${words('page', { page, pages })}`),
    ...shown.rows.map(line),
    shown.total === 0 && words(`leaders-empty.${choice.board}`),
    ownLine && `📍 ${ownLine}`,
    anyProvisional && smallPrint(words('rated-provisional', { matches: SETTLED_AFTER })),
    choice.scope === 'all' && !shown.sharing && smallPrint(words('leaders-not-sharing')),
  );
}

function picture(words: Words, { choice, rows: standings, own }: ShownLeaderboard): Upload {
  const row = (standing: Standing): Row => ({
    rank: standing.rank,
    name: entrantWords(words, standing, (name) => name),
    fallbackName: entrantWords(words, standing, () => ''),
    ...scoreWords(words, choice, standing),
    highlight: standing.isOwn,
  });
  const board = {
    ...headings(words, choice),
    rows: standings.map(row),
    own: own && !standings.includes(own) ? row(own) : null,
    empty: words(`leaders-empty.${choice.board}`),
  };
  const listed = board.rows
    .map(({ rank, name, value }) => words('leaders-alt-row', { rank, name: clipped(name, 60), value }))
    .join('; ');
  const alt = words('leaders-alt', { ...headings(words, choice), rows: listed || board.empty });
  return {
    name: 'leaderboard.png',
    data: renderLeaderboard(board),
    description: clipped(alt, DISCORD_LIMITS.altText),
  };
}

function pageButtons(words: Words, { choice, audience, page, pages }: ShownLeaderboard) {
  const { board, period, scope, rules } = choice;
  const to = (target: number) =>
    customId('leaders', audience, target, board, period, scope, rules.length, rules.die, rules.strips);
  return rows([
    pages > 1 && button(to(page - 1), words('button-previous'), { disabled: page === 1 }),
    pages > 1 && button(to(page + 1), words('button-next'), { disabled: page === pages }),
    audience === 'channel' && button(to(page), words('button-my-rank'), { style: 'blue' }),
  ]);
}
