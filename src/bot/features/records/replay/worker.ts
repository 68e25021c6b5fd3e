import type { Look } from '../../../../engine/looks.ts';
import type { ExportedMatch } from '../../../../records/replays/archive.ts';
import { replayRequest } from '../../../../records/replays/replay.ts';
import { storyOf } from '../../../../records/replays/story.ts';
import { renderLeadChart } from '../../../../render/charts/lead-chart.ts';
import { wordsFor } from '../../../messages/words.ts';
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
