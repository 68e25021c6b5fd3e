import { WEEK_DAYS, weekOf } from '../../../matches/heists/week.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { type Clock, DAY } from '../../../platform/clock.ts';
import type { Expedition } from '../../../records/expeditions.ts';
import type { Records } from '../../../records/records.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { expeditionScreen } from '../../messages/expedition.ts';
import { button, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_EXPEDITION, OPEN_LEADERBOARD } from '../../screens.ts';
import { EXPEDITION_LEG, LEADERBOARD_PAGE } from './leaderboard/buttons.ts';

/** Only the legs that have begun can be turned to, so that the rest of the story is not given away. */
function controls(words: Words, { firstWeek, legs, leg }: Expedition) {
  const paging = { page: leg.number, pages: legs.filter(({ state }) => state !== 'coming').length };
  const query = { leaderboard: 'heists', scope: 'all', rules: DEFAULT_OPTIONS, week: leg.week } as const;
  return rows(
    pageButtons(words, paging, (page) => EXPEDITION_LEG.id(firstWeek + (page - 1) * WEEK_DAYS), {
      previous: words('button-expedition.previous'),
      next: words('button-expedition.next'),
    }),
    [
      button(LEADERBOARD_PAGE.id(1, { ...query, period: 'month' }), words('button-expedition.ranking'), {
        style: 'blue',
      }),
      button(OPEN_LEADERBOARD.id({ ...query, period: 'all' }), words('button-expedition.week')),
    ],
  );
}

export function expeditionFeature(records: Records, clock: Clock): Feature {
  async function screen({ words, place }: Click, wanted: number): Promise<View> {
    const week = weekOf(Math.min(wanted * DAY, clock.now()));
    const { expedition, view } = await expeditionScreen(records, words, place.serverId, week);
    return { ...view, components: controls(words, expedition) };
  }

  return {
    buttons: [
      OPEN_EXPEDITION.onClick(async (click, week) => click.responder.privately(await screen(click, week))),
      EXPEDITION_LEG.onClick(async (click, week) => show(click, await screen(click, week))),
    ],
  };
}
