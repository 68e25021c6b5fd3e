import { isOpen } from '../../matches/match.ts';
import { parseCount } from '../custom-id.ts';
import { type Context, type Feature, required } from '../feature.ts';
import { EVERYONE, historyView } from '../views/history.ts';
import { sendExport } from './exporting.ts';
import { chosenPage, chosenPlayer, PAGE_OPTION, PLAYER_OPTION } from './record-replies.ts';

const view = async ({ records, place, words }: Context, userId: string | null, page: number) =>
  historyView(words, userId, await records.history(place.guildId, userId, page));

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
      if (match?.guildId === context.place.guildId && !isOpen(match)) return sendExport(context, match);
      await context.responder.privately({ content: context.words('history-gone') });
    },
  },
};
