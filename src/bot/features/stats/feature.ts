import type { Feature } from '../../interactions/feature.ts';
import { plainText } from '../../messages/plain-text.ts';
import { answerInChannel, chosenPlayer, PLAYER_OPTION } from '../shared/record-requests.ts';
import { statsView } from './view.ts';

export const stats: Feature = {
  commands: [
    {
      name: 'stats',
      options: [PLAYER_OPTION],
      async run(context, options) {
        const { records, responder, place, visitor, words } = context;
        const { userId, name } = chosenPlayer(options) ?? visitor;
        const found = await records.stats(place.serverId, userId);
        if (found)
          return answerInChannel(
            context,
            statsView(await context.publicWords(place.serverId), userId, found),
          );
        await responder.privately({
          content: words('stats-none', { name: plainText(name) || words('leaders-someone') }),
        });
      },
    },
  ],
};
