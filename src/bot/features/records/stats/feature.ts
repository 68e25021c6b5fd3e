import type { User } from '../../../../matches/match.ts';
import type { Records } from '../../../../records/records.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { show } from '../../../interactions/kit.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { button, lines, rows } from '../../../messages/view.ts';
import { chosenPlayer, PLAYER_OPTION } from '../../../requests/record-options.ts';
import { MY_STATS, OPEN_ACHIEVEMENTS } from '../../../screens.ts';
import { achievementsCount } from '../achievements/view.ts';
import { STATS_CHART, statsView } from './view.ts';

export function statsFeature(records: Records): Feature {
  async function open(request: UserRequest, { userId, name }: User, audience: 'channel' | 'private') {
    const { responder, place, user, words, access } = request;
    await records.noteName(place.serverId, user);
    const stats = await records.stats(place.serverId, userId);
    if (!stats) {
      const content = words('stats-none', { name: plainText(name) || words('leaders-someone') });
      // Only their owner sees those of somebody who has not played on this server.
      const earned = userId === user.userId ? await records.achievements(userId) : [];
      return responder.privately({
        content: lines(content, earned.length > 0 && achievementsCount(words, earned)),
        components: rows([
          earned.length > 0 && button(OPEN_ACHIEVEMENTS.id(1, userId), words('button-achievements')),
        ]),
      });
    }
    const shown = { userId, stats, isModerator: access.moderatesServer };
    const spoken = audience === 'private' ? words : await request.publicWords();
    const view = await request.drawInTurn(() => statsView(spoken, shown));
    await (audience === 'private' ? responder.privately(view) : responder.publiclyIfPossible(view));
  }

  return {
    commands: [
      {
        name: 'stats',
        options: [PLAYER_OPTION],
        run: (request, options) => open(request, chosenPlayer(options) ?? request.user, 'channel'),
      },
    ],
    buttons: [
      MY_STATS.onClick((click) => open(click, click.user, 'private')),
      STATS_CHART.onClick(async (click, userId, charted) => {
        const { place, words, access } = click;
        const stats = await records.stats(place.serverId, userId);
        const view = stats
          ? await click.drawInTurn(() =>
              statsView(words, {
                userId,
                stats,
                isModerator: access.moderatesServer,
                charted,
              }),
            )
          : { content: words('hide-unknown') };
        await show(click, view);
      }),
    ],
  };
}
