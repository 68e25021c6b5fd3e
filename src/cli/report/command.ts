import { readReport } from '../../app/report/report.ts';
import { systemClock } from '../../platform/clock.ts';
import { checkChartName, saveChart } from '../chart-file.ts';
import { readBesideBot } from '../host/beside-bot.ts';
import { chartOfReport } from './chart.ts';
import { reportTables } from './table.ts';

export async function runReport(options: { weeks: number; json?: boolean; chart?: string }): Promise<void> {
  const { weeks, json, chart } = options;
  if (chart !== undefined) checkChartName(chart);
  const report = await readBesideBot('No report was made.', (db) => readReport(db, weeks, systemClock.now()));
  console.log(json ? JSON.stringify(report, null, 2) : reportTables(report));
  if (chart === undefined) return;
  // Loaded only now, so that a report without a chart needs no canvas.
  const { renderPanels } = await import('../../render/charts/panels.ts');
  await saveChart(chart, renderPanels(chartOfReport(report)));
}
