import { WEEK_DAYS, weekOf } from '../../../matches/heists/week.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { type Clock, DAY } from '../../../platform/clock.ts';
import type { Expedition, ExpeditionRank } from '../../../records/expeditions.ts';
import type { Records } from '../../../records/records.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { expeditionCard, expeditionRankText, legText } from '../../messages/expedition.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_EXPEDITION, OPEN_LEADERBOARD } from '../../screens.ts';
import { EXPEDITION_LEG, LEADERBOARD_PAGE } from './leaderboard/buttons.ts';

/** One leg's story, and the map. It turns to the legs that have begun, so that the rest of the story is not given away. */
async function expeditionView(
  words: Words,
  expedition: Expedition,
  rank: ExpeditionRank | null,
): Promise<View> {
  const { journey, firstWeek, legs, leg } = expedition;
  const { title, story, map } = await expeditionCard(words, expedition);
  const paging = { page: leg.number, pages: legs.filter(({ state }) => state !== 'coming').length };
  const query = { leaderboard: 'heists', scope: 'all', rules: DEFAULT_OPTIONS, week: leg.week } as const;
  return {
    content: lines(
      `### ${title}`,
      `*${story}*`,
      legText(words, journey, leg),
      rank && expeditionRankText(words, rank),
      smallPrint(words('expedition-about')),
    ),
    files: [map],
    components: rows(
      pageButtons(words, paging, (page) => EXPEDITION_LEG.id(firstWeek + (page - 1) * WEEK_DAYS)),
      [
        button(LEADERBOARD_PAGE.id(1, { ...query, period: 'month' }), words('button-expedition.ranking'), {
          style: 'blue',
        }),
        button(OPEN_LEADERBOARD.id({ ...query, period: 'all' }), words('button-expedition.week')),
      ],
    ),
  };
}

export function expeditionFeature(records: Records, clock: Clock): Feature {
  async function view(click: Click, wanted: number): Promise<View> {
    const { serverId } = click.place;
    const week = weekOf(Math.min(wanted * DAY, clock.now()));
    const expedition = await records.expedition(serverId, week);
    const rank = await records.expeditionRank(serverId, week);
    return expeditionView(click.words, expedition, rank);
  }

  return {
    buttons: [
      OPEN_EXPEDITION.onClick(async (click, week) => click.responder.privately(await view(click, week))),
      EXPEDITION_LEG.onClick(async (click, week) => show(click, await view(click, week))),
    ],
  };
}
