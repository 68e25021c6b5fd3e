import type { Look } from '../../../engine/looks.ts';
import { renderLeadChart } from '../../../render/charts/lead-chart.ts';
import type { ExportedMatch } from '../../../replays/archive.ts';
import { replayRequest } from '../../../replays/replay.ts';
import { storyOf } from '../../../replays/story.ts';
import { wordsFor } from '../../messages/words.ts';
import { leadChartOf, replayGif } from './pictures.ts';
import type { RenderedReplay } from './view.ts';

export interface RenderRequest {
  readonly exported: ExportedMatch;
  readonly language: string;
  readonly look?: Look;
}

export function work({ exported, language, look }: RenderRequest): RenderedReplay {
  const game = replayRequest(exported);
  if (!game.ok) throw new Error(`A log cannot be replayed: ${game.error}`);
  const words = wordsFor(language, look);
  const story = storyOf(game.value);
  return {
    gif: replayGif(words, game.value),
    chart: renderLeadChart(leadChartOf(words, game.value, story)),
    story,
  };
}
