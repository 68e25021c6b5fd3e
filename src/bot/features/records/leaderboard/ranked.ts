import type { Servers } from '../../../../community/servers/settings.ts';
import { DEFAULT_OPTIONS } from '../../../../matches/options.ts';
import type { RankedScope } from '../../../../records/ranked/leaderboard.ts';
import type { RankedRatings } from '../../../../records/ranked/ratings.ts';
import type { Seasons } from '../../../../records/ranked/seasons/seasons.ts';
import { show } from '../../../interactions/kit.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { allowsRanked, switchedOffView } from '../../../requests/ranked-lead.ts';
import { RANKED_LEADERBOARD } from '../../../screens.ts';
import { ABOUT_RANKED, RANKED_TEXT } from './buttons.ts';
import { aboutRankedView, rankedLeaderboardView, rankedTextView, type ShownRanked } from './ranked-view.ts';
import { pageOfText } from './rows.ts';

/** The leaderboard of the one rating of all servers. Unlike the others, it needs no server. */
export function rankedLeaderboard(ratings: RankedRatings, seasons: Seasons, servers: Servers) {
  async function find(request: UserRequest, scope: RankedScope, page: number): Promise<ShownRanked> {
    const { place, user, setting } = request;
    const settings = setting === 'server' ? await servers.settings(place.serverId) : null;
    return {
      ...(await ratings.leaderboard({ scope, page }, { serverId: place.serverId, userId: user.userId })),
      season: await seasons.standing(user.userId),
      audience: 'private',
      viewerName: user.name,
      others: settings && {
        period: 'all',
        scope: 'server',
        rules: { ...DEFAULT_OPTIONS, ...settings.defaults },
      },
    };
  }

  async function open(
    request: UserRequest,
    scope: RankedScope,
    page: number,
    audience: ShownRanked['audience'],
  ) {
    if (!(await allowsRanked(servers, request))) return show(request, switchedOffView(request.words));
    const found = await find(request, scope, page);
    const words = audience === 'channel' ? await request.publicWords() : request.words;
    const view = await request.drawInTurn(() => rankedLeaderboardView(words, { ...found, audience }));
    await (audience === 'channel' ? request.responder.publiclyIfPossible(view) : show(request, view));
  }

  const buttons = [
    RANKED_LEADERBOARD.onClick((click, scope, page) => open(click, scope, page, 'private')),
    RANKED_TEXT.onClick(async (click, scope, page) =>
      show(click, rankedTextView(click.words, await find(click, scope, pageOfText(page)), page)),
    ),
    ABOUT_RANKED.onClick(async (click, scope, page) =>
      show(click, aboutRankedView(click.words, await find(click, scope, page))),
    ),
  ];
  return { open, buttons: buttons.map((handler) => ({ worksAnywhere: true, ...handler })) };
}
