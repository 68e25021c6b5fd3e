import type { HallOfFame } from '../../../../records/hall-of-fame.ts';
import { layOutPodium } from '../../../../render/cups/standings.ts';
import { drawableName } from '../../../../render/raster/names.ts';
import { toPngAsync } from '../../../../render/raster/png.ts';
import { dateText } from '../../../messages/number-text.ts';
import { withNamesInLine } from '../../../messages/phone-lines.ts';
import { plainText } from '../../../messages/plain-text.ts';
import {
  button,
  clipped,
  DISCORD_LIMITS,
  lines,
  rows,
  smallPrint,
  type View,
} from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { MY_STATS, QUICK_LOBBY } from '../../../screens.ts';

export async function hallOfFameView(words: Words, { famous, latest }: HallOfFame): Promise<View> {
  const title = words('button-cup.hall-of-fame');
  const components = rows([
    button(QUICK_LOBBY.id('sprint'), words('button-me-sprint'), { style: 'green' }),
    button(MY_STATS.id(), words('button-my-stats')),
  ]);
  if (famous.length === 0) return { content: lines(`🏆 **${title}**`, words('cup-fame.empty')), components };

  const nameOf = (name: string) => drawableName(name, words('leaders-someone'));
  const ranked = famous.map(({ rank, name, titles, podiums }) => ({
    rank,
    name: nameOf(name),
    fallbackName: words('leaders-someone'),
    value: words('cup-fame-titles', { count: titles }),
    detail: words('cup-fame-podiums', { count: podiums }),
    highlight: false,
  }));
  const described = ranked.map(({ rank, name, value, detail }) => `${rank}. ${name}: ${value}, ${detail}`);
  const champions = latest.map(({ name, at }) =>
    withNamesInLine(
      (shorten) => smallPrint(`${dateText(words, at)} · **${plainText(shorten(nameOf(name)))}**`),
      { words },
    ),
  );
  return {
    content: lines(`🏆 **${title}**`, champions.length > 0 && words('cup-fame.latest'), ...champions),
    files: [
      {
        name: 'hall-of-fame.png',
        data: await toPngAsync(layOutPodium({ title, subtitle: words('cup-fame.subtitle') }, ranked)),
        description: clipped(described.join('; '), DISCORD_LIMITS.altText),
      },
    ],
    components,
  };
}
