import type { Mode } from '../../engine/position.ts';
import { parseStrip, type Strip } from '../../engine/strip.ts';
import { renderSetChart } from '../../render/sets/set-chart.ts';
import { saveChart } from '../chart-file.ts';
import type { RankedStrip } from './harm.ts';
import { figureText, MODE_NAMES } from './measures.ts';
import { STRIPS_NAMED } from './table.ts';

export interface ChartedMeasure {
  readonly mode: Mode;
  readonly label: string;
  readonly isShare: boolean;
  /** One for each set. */
  readonly values: readonly number[];
  readonly beyondChance?: boolean;
}

export async function writeChart(
  file: string,
  note: string,
  sets: readonly { readonly name: string; readonly harm: readonly RankedStrip[] }[],
  measures: readonly ChartedMeasure[],
): Promise<void> {
  const png = renderSetChart({
    note,
    stripsTitle: 'Most harm: falls and pawns eaten per time laid',
    sets: sets.map(({ name, harm }) => ({
      name,
      worst: harm
        .slice(0, STRIPS_NAMED)
        .map((ranked) => ({ strip: parseStrip(ranked.strip) as Strip, figure: ranked.harm.toFixed(2) })),
    })),
    groups: [...new Set(measures.map(({ mode }) => mode))].map((mode) => ({
      title: `${MODE_NAMES[mode]}, a game`,
      rows: measures
        .filter((measure) => measure.mode === mode)
        .map(({ label, isShare, values, beyondChance = false }) => ({
          label,
          isMarked: beyondChance,
          bars: values.map((value) => ({
            fraction: isShare ? value : value / (Math.max(...values) || 1),
            figure: figureText(value, isShare),
          })),
        })),
    })),
  });
  await saveChart(file, png);
}
