import type { Accounts } from '../../../accounts/accounts.ts';
import { entrantOf } from '../../../community/cups/cup.ts';
import type { Cups } from '../../../community/cups/cups.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import type { Records } from '../../../records/records.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import type { View } from '../../messages/view.ts';
import { OPEN_ME } from '../../screens.ts';
import { myMatches } from './my-matches.ts';
import { ME_PAGE, meView } from './view.ts';

export function meFeature(accounts: Accounts, cups: Cups, daily: Daily, records: Records): Feature {
  async function viewOf(
    { user: { userId }, place: { serverId }, words, access }: UserRequest,
    page: number,
  ): Promise<View> {
    const [matches, puzzle, stats, openCups] = await Promise.all([
      accounts.ownMatches(userId).then((own) => myMatches(own, userId)),
      daily.status(userId),
      records.stats(serverId, userId),
      cups.openOn(serverId).then((all) => access.viewable(all, (cup) => cup.channelId)),
    ]);
    const cupId = (openCups.find((cup) => entrantOf(cup, userId)) ?? openCups[0])?.id ?? null;
    return meView(words, { userId, serverId, matches, puzzle, stats, cupId }, page);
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
