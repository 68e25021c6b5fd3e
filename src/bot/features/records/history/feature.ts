import { UnreadableMatch } from '../../../../matches/storage/columns.ts';
import type { Records } from '../../../../records/records.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { show } from '../../../interactions/kit.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { maySee } from '../../../requests/past-match-access.ts';
import { chosenPage, chosenPlayer, PAGE_OPTION, PLAYER_OPTION } from '../../../requests/record-options.ts';
import { OPEN_HISTORY } from '../../../screens.ts';
import { HISTORY_PAGE } from './buttons.ts';
import { historyView } from './view.ts';

export function historyFeature(records: Records): Feature {
  async function view(request: UserRequest, userId: string | null, page: number) {
    const found = await records.history(request.place.serverId, userId, page);
    const entries = await Promise.all(
      found.entries.map(async ({ serial, match }) => ({
        serial,
        match: match instanceof UnreadableMatch || (await maySee(request, match)) ? match : null,
      })),
    );
    return historyView(request.words, userId, { ...found, entries });
  }

  return {
    commands: [
      {
        name: 'history',
        options: [PLAYER_OPTION, PAGE_OPTION],
        async run(request, options) {
          const userId = chosenPlayer(options)?.userId ?? null;
          await request.responder.privately(await view(request, userId, chosenPage(options)));
        },
      },
    ],
    buttons: [
      OPEN_HISTORY.onClick(async (click, userId) => click.responder.privately(await view(click, userId, 1))),
      HISTORY_PAGE.onClick(async (click, userId, page) => show(click, await view(click, userId, page))),
    ],
  };
}
