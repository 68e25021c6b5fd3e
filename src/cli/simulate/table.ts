import { aligned } from '../aligned.ts';
import type { RankedStrip } from './harm.ts';
import type { Report, Share } from './report.ts';

type Row = readonly string[];

export const STRIPS_NAMED = 5;

const GOAL_NAMES = ['One coin', 'Two coins', 'Three coins'];

const percent = (rate: number) => `${(100 * rate).toFixed(1)}%`;
const shareCells = ({ count, rate, interval }: Share) => [
  String(count),
  percent(rate),
  interval.map(percent).join(' to '),
];
const winCells = ({ wins, ties }: { wins: Share; ties: Share }) => [...shareCells(wins), String(ties.count)];

function winTables({ players, seats, endings, rules }: Report): Row[][] {
  const head = ['Wins', 'Rate', '95% interval', 'Ties'];
  return [
    [['Player', ...head], ...players.map((row) => [row.player, ...winCells(row)])],
    [['Seat', ...head], ...seats.map((row) => [String(row.seat), ...winCells(row)])],
    [
      ['Ending', 'Games', 'Rate', '95% interval'],
      [`${GOAL_NAMES[rules.goal - 1]} banked`, ...shareCells(endings.coins)],
      ['Time, one winner', ...shareCells(endings.timeWon)],
      ['Time, a tie', ...shareCells(endings.timeTied)],
      ['Time, no winner', ...shareCells(endings.timeNoWinner)],
    ],
  ];
}

const teamTable = ({ endings }: Report): Row[] => [
  ['Ending', 'Games', 'Rate', '95% interval'],
  ['The team won', ...shareCells(endings.coins)],
  ['Time ran out', ...shareCells(endings.timeNoWinner)],
];

const summaryTable = (title: string, rows: Record<string, Report['length']['rounds']>): Row[] => [
  [title, 'Mean', 'Median', 'Least', 'Most'],
  ...Object.entries(rows).map(([name, { mean, median, least, most }]) => [
    name,
    mean.toFixed(1),
    ...[median, least, most].map(String),
  ]),
];

export function makeTables(report: Report): string {
  const { games, players, seed, rotate, rules, length } = report;
  const lineUp = players.map(({ player }) => player).join(', ');
  const { strips } = rules;
  const houseRules = Object.entries({
    ...rules,
    strips: typeof strips === 'string' ? strips : strips.length,
  }).map((rule) => rule.join(' '));
  const heading = [
    `${games} ${games === 1 ? 'game' : 'games'} of ${lineUp}; seed ${seed}; seats ${rotate ? 'rotated' : 'fixed'}`,
    `Rules: ${houseRules.join(', ')}`,
  ];
  const tables = [
    ...(rules.mode === 'coop' ? [teamTable(report)] : winTables(report)),
    summaryTable('Length', { Rounds: length.rounds, Actions: length.actions }),
  ];
  return [heading.join('\n'), ...tables.map(aligned)].join('\n\n');
}

/** Falls and pawns eaten are for each time that the strip was laid. */
export const harmTable = (title: string, ranked: readonly RankedStrip[]): Row[] => [
  [title, 'Lines', 'Laid', 'Falls', 'Eaten', 'Both'],
  ...ranked
    .slice(0, STRIPS_NAMED)
    .map(({ strip, lines, laid, falls, eaten }) => [
      strip,
      lines.slice(0, 3).join(',') + (lines.length > 3 ? ',…' : '') || '-',
      String(laid),
      ...[falls, eaten, falls + eaten].map((count) => (count / (laid || 1)).toFixed(2)),
    ]),
];

/** What an author wants to know beside the wins. */
export const makeSetTables = (
  { events: { falls, eaten, thefts } }: Report,
  ranked: readonly RankedStrip[],
): string =>
  [
    summaryTable('In a game', { Falls: falls, 'Pawns eaten': eaten, Thefts: thefts }),
    harmTable('Most harm', ranked),
  ]
    .map(aligned)
    .join('\n\n');
