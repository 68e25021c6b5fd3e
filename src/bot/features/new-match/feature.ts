import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import type { Servers } from '../../../servers/settings.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { MatchOpener } from '../shared/match-opener.ts';
import { chosenOptions, MATCH_OPTIONS } from '../shared/match-options.ts';

export const newMatchFeature = (opener: MatchOpener, servers: Pick<Servers, 'settings'>): Feature => ({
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
});
