import type { Feature } from '../feature.ts';
import { plainText } from '../views/plain-text.ts';
import { statsView } from '../views/stats.ts';
import { answerInChannel, chosenPlayer, PLAYER_OPTION } from './record-replies.ts';

export const stats: Feature = {
  commands: [
    {
      name: 'stats',
      options: [PLAYER_OPTION],
      async run(context, options) {
        const { records, responder, place, visitor, words } = context;
        const { userId, name } = chosenPlayer(options) ?? visitor;
        const found = await records.stats(place.guildId, userId);
        if (found)
          return answerInChannel(context, statsView(await context.publicWords(place.guildId), userId, found));
        await responder.privately({
          content: words('stats-none', { name: plainText(name) || words('leaders-someone') }),
        });
      },
    },
  ],
};
