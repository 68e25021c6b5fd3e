import type { Accounts } from '../../../accounts/accounts.ts';
import { entrantOf } from '../../../community/cups/cup.ts';
import type { Cups } from '../../../community/cups/cups.ts';
import type { Ranked } from '../../../community/ranked/ranked.ts';
import type { SignUps } from '../../../community/runs/sign-ups.ts';
import type { Servers } from '../../../community/servers/settings.ts';
import type { Alerts } from '../../../matches/alerts/alerts.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import type { Records } from '../../../records/records.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import type { View } from '../../messages/view.ts';
import { allowsRanked } from '../../requests/ranked-lead.ts';
import { OPEN_ME } from '../../screens.ts';
import { myMatches } from './my-matches.ts';
import { ME_PAGE, meView } from './view.ts';

interface Needs {
  readonly accounts: Accounts;
  readonly alerts: Alerts;
  readonly cups: Cups;
  readonly signUps: Pick<SignUps, 'nextOf'>;
  readonly daily: Daily;
  readonly records: Records;
  readonly ranked: Pick<Ranked, 'statusOf'>;
  readonly servers: Pick<Servers, 'settings'>;
}

export function meFeature({
  accounts,
  alerts,
  cups,
  signUps,
  daily,
  records,
  ranked,
  servers,
}: Needs): Feature {
  const rankedPlayOf = async (request: UserRequest) => ({
    isAllowed: await allowsRanked(servers, request),
    isPlaying: (await ranked.statusOf(request.user.userId)).type === 'playing',
    rating: await records.ranked.of(request.user.userId),
  });

  async function viewOf(request: UserRequest, page: number): Promise<View> {
    const {
      user: { userId },
      place: { serverId },
      words,
      access,
    } = request;
    const [matches, puzzle, stats, signUp, openCups] = await Promise.all([
      accounts.ownMatches(userId).then((own) => myMatches(own, userId)),
      daily.status(userId),
      records.stats(serverId, userId),
      signUps.nextOf(userId),
      cups.openOn(serverId).then((all) => access.viewable(all, (cup) => cup.channelId)),
    ]);
    const cupId = (openCups.find((cup) => entrantOf(cup, userId)) ?? openCups[0])?.id ?? null;
    return meView(
      words,
      {
        userId,
        serverId,
        matches,
        puzzle,
        stats,
        cupId,
        signUp,
        alerts: await alerts.of(userId),
        ranked: await rankedPlayOf(request),
      },
      page,
    );
  }

  const open = async (request: UserRequest) => request.responder.privately(await viewOf(request, 1));

  return {
    worksAnywhere: true,
    commands: [{ name: 'me', run: open }],
    buttons: [
      OPEN_ME.onClick(open),
      ME_PAGE.onClick(async (click, page) => show(click, await viewOf(click, page))),
    ],
  };
}
