import type { Records } from '../../../records/records.ts';
import type { Feature } from '../../interactions/feature.ts';
import { plainText } from '../../messages/plain-text.ts';
import { chosenPlayer, PLAYER_OPTION } from '../shared/record-options.ts';
import { statsView } from './view.ts';

export const statsFeature = (records: Pick<Records, 'stats'>): Feature => ({
  commands: [
    {
      name: 'stats',
      options: [PLAYER_OPTION],
      async run({ responder, place, user, words, publicWords }, options) {
        const { userId, name } = chosenPlayer(options) ?? user;
        const stats = await records.stats(place.serverId, userId);
        if (stats) return responder.publiclyIfPossible(statsView(await publicWords(), userId, stats));
        await responder.privately({
          content: words('stats-none', { name: plainText(name) || words('leaders-someone') }),
        });
      },
    },
  ],
});
