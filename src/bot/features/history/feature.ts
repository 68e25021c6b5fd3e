import { isOpen } from '../../../matches/match.ts';
import { parseCount } from '../../interactions/buttons.ts';
import { type Context, type Feature, required } from '../../interactions/feature.ts';
import { chosenPage, chosenPlayer, PAGE_OPTION, PLAYER_OPTION } from '../shared/record-requests.ts';
import { sendExport } from './export.ts';
import { EVERYONE, historyView } from './view.ts';

const view = async ({ records, place, words }: Context, userId: string | null, page: number) =>
  historyView(words, userId, await records.history(place.serverId, userId, page));

const parsePlayer = (text = ''): string | null =>
  text === EVERYONE ? null : required(/^\d+$/.exec(text))[0];

export const history: Feature = {
  commands: [
    {
      name: 'history',
      options: [PLAYER_OPTION, PAGE_OPTION],
      run: async (context, options) =>
        context.responder.privately(
          await view(context, chosenPlayer(options)?.userId ?? null, chosenPage(options)),
        ),
    },
  ],
  buttons: {
    history: async (context, [player]) =>
      context.responder.privately(await view(context, parsePlayer(player), 1)),
    async 'history-page'(context, [player, page]) {
      const turned = await view(context, parsePlayer(player), required(parseCount(page)));
      await (context.isOnMessage ? context.responder.update(turned) : context.responder.privately(turned));
    },
    async 'export-match'(context, [id]) {
      const match = await context.matches.find(required(id));
      if (match?.serverId === context.place.serverId && !isOpen(match)) return sendExport(context, match);
      await context.responder.privately({ content: context.words('history-gone') });
    },
  },
};
