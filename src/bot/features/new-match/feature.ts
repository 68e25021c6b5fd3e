import { isOpen } from '../../../matches/match.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import type { Servers } from '../../../servers/settings.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { MatchOpener } from '../shared/match-opener.ts';
import { chosenOptions, MATCH_OPTIONS } from '../shared/match-options.ts';
import type { MatchRequests } from '../shared/match-requests.ts';
import { REMATCH } from './buttons.ts';

export const newMatchFeature = (
  requests: MatchRequests,
  opener: MatchOpener,
  servers: Pick<Servers, 'settings'>,
): Feature => ({
  commands: [
    {
      name: 'new',
      options: MATCH_OPTIONS,
      async run(request, options) {
        const { defaults } = await servers.settings(request.place.serverId);
        await opener.openLobby(request, { ...DEFAULT_OPTIONS, ...defaults, ...chosenOptions(options) });
      },
    },
  ],
  buttons: [
    REMATCH.onClick(async (click, id) => {
      const match = await requests.find(click, id);
      if (!match) return;
      if (isOpen(match)) return requests.refuse(click, 'channel-busy', match);
      if (match.kind === 'table') return opener.openLobby(click, match.options);
      const { voteMs, roleId } = match.run;
      return opener.openRun(click, match.options, { voteMs, roleId: click.isModerator ? roleId : null });
    }),
  ],
});
