import type { ExportedMatch } from '../../matches/archive.ts';
import { replayRequest } from '../../matches/replay.ts';
import { storyOf } from '../../matches/replay-story.ts';
import { renderLeadChart } from '../../render/lead-chart.ts';
import type { Footage } from '../views/replay.ts';
import { leadChartOf, replayGif } from '../views/replay-pictures.ts';
import { wordsFor } from '../words.ts';

export interface Order {
  readonly exported: ExportedMatch;
  readonly language: string;
}

export function work({ exported, language }: Order): Footage {
  const game = replayRequest(exported);
  if (!game.ok) throw new Error(`A log cannot be replayed: ${game.error}`);
  const words = wordsFor(language);
  const story = storyOf(game.value);
  return {
    gif: replayGif(words, game.value),
    chart: renderLeadChart(leadChartOf(words, game.value, story)),
    story,
  };
}
