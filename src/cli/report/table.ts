import type { Share } from '../../app/report/people.ts';
import type { Report } from '../../app/report/report.ts';
import { MOST_KEPT } from '../../practice/ladder/practice.ts';
import { aligned } from '../aligned.ts';
import { utcTime } from '../host/printed.ts';

const DAYS_SHOWN = 14;

export const shareText = ({ count, of }: Share): string =>
  of === 0 ? '-' : `${count}/${of} ${Math.round((100 * count) / of)}%`;

const timeText = (seconds: number) => (seconds < 60 ? `${seconds} s` : `${seconds / 60} min`);

export function bandText({ fromSeconds, underSeconds }: Report['waits'][number]): string {
  if (underSeconds === null) return `${timeText(fromSeconds)} or more`;
  return fromSeconds === 0
    ? `under ${timeText(underSeconds)}`
    : `${timeText(fromSeconds)} to ${timeText(underSeconds)}`;
}

/** `columns` gives each heading its cell. */
function table<Row>(
  rows: readonly Row[],
  columns: Record<string, (row: Row) => string | number>,
  note?: string,
) {
  const cells = rows.map((row) => Object.values(columns).map((cellOf) => String(cellOf(row))));
  return aligned([Object.keys(columns), ...cells]) + (note ? `\n${note}` : '');
}

export function reportTables(report: Report): string {
  const { from, until, knownServers, total, days, games, lessons, stages, waits, unreadableMatches } = report;
  const weeks = [...report.weeks, { date: 'All', ...total }];
  const heading = [
    `From ${from} to ${utcTime(Date.parse(until))}. Servers known: ${knownServers}. The last week and day are not over.`,
    ...(total.people === 0 ? ['No game or puzzle is stored for this time.'] : []),
    ...(unreadableMatches > 0
      ? [`Damaged matches left out: ${unreadableMatches}. "booty-hunter doctor" says more.`]
      : []),
  ];
  return [
    heading.join('\n'),
    table(weeks, {
      Week: (row) => row.date,
      'Active servers': (row) => row.servers,
      'Active people': (row) => row.people,
    }),
    table(days.slice(-DAYS_SHOWN), {
      Day: (row) => row.date,
      'Active servers': (row) => row.servers,
      'Active people': (row) => row.people,
    }),
    table(
      weeks,
      {
        Newcomers: (row) => row.date,
        Came: (row) => row.newcomers,
        'Began a game': (row) => row.beganGame,
        Finished: (row) => row.finishedGame,
        'In week 1': (row) => shareText(row.finishedInFirstWeek),
        'Back in week 1': (row) => shareText(row.backInFirstWeek),
        'Back in week 2': (row) => shareText(row.backInSecondWeek),
      },
      'A rate counts only those whose own week 1 or 2 is over.',
    ),
    table(
      games,
      {
        Format: (row) => row.format,
        'Not begun': (row) => row.notBegun,
        Begun: (row) => row.begun,
        Finished: (row) => row.finished,
        Conceded: (row) => row.conceded,
        Stopped: (row) => row.stopped,
        Open: (row) => row.open,
      },
      `Of the stages, retries and chat games that ended, only each person's last ${MOST_KEPT} are stored.`,
    ),
    table(
      lessons,
      {
        Lesson: (row) => row.lesson,
        Opened: (row) => row.opened,
        Solved: (row) => row.solved,
        Skipped: (row) => row.skipped,
        'Stopped here': (row) => row.stopped,
      },
      'These count visits to the tutorial, not people.',
    ),
    table(
      stages,
      {
        Stage: (row) => row.stage,
        Tried: (row) => row.tried,
        Won: (row) => row.won,
        'Stopped, no win': (row) => row.stoppedWithoutWin,
        'Stopped, won': (row) => row.stoppedAfterWin,
        'Still here': (row) => row.stillHere,
      },
      'A person has stopped at their last stage after 7 days without another.',
    ),
    table(waits, {
      'Wait in the queue': bandText,
      Paired: (row) => row.paired,
      'Took a computer': (row) => row.computer,
      Left: (row) => row.left,
      Lapsed: (row) => row.lapsed,
    }),
    'docs/report.md defines each figure. --chart FILE.png draws them, and --json has every day.',
  ].join('\n\n');
}
