import type { Share } from '../../app/report/people.ts';
import type { Report } from '../../app/report/report.ts';
import type { Bar, Panel } from '../../render/charts/panels.ts';
import { bandText, shareText } from './table.ts';

const bar = (label: string, part: number, whole: number): Bar => ({
  label,
  part,
  whole,
  figure: `${part}/${whole}`,
});

const shareBar = (label: string, share: Share): Bar => ({
  ...bar(label, share.count, share.of),
  figure: shareText(share),
});

const line = (title: string, rows: Report['days'], key: 'people' | 'servers'): Panel => ({
  title,
  from: rows[0]?.date ?? '',
  to: `${rows.at(-1)?.date}, so far`,
  values: rows.map((row) => row[key]),
});

export const chartOfReport = ({ days, weeks, total, games, lessons, stages, waits }: Report): Panel[] => [
  line('Active people by day', days, 'people'),
  line('Active people by week', weeks, 'people'),
  {
    title: 'Newcomers, of those whose week is over',
    bars: [
      shareBar('finished a game', total.finishedInFirstWeek),
      shareBar('back in week 1', total.backInFirstWeek),
      shareBar('back in week 2', total.backInSecondWeek),
    ],
  },
  line('Active servers by day', days, 'servers'),
  line('Active servers by week', weeks, 'servers'),
  {
    title: 'Games finished, of those begun',
    bars: games.map((row) => bar(row.format, row.finished, row.begun)),
  },
  {
    title: 'Stopped at a lesson, of visits to it',
    bars: lessons.map((row) => bar(row.lesson, row.stopped, row.opened)),
  },
  {
    title: 'Stopped at a stage, of those who tried it',
    bars: stages.map((row) => bar(row.stage, row.stoppedWithoutWin + row.stoppedAfterWin, row.tried)),
  },
  {
    title: 'Paired, of the waits in the queue',
    bars: waits.map((row) =>
      bar(bandText(row), row.paired, row.paired + row.computer + row.left + row.lapsed),
    ),
  },
];
