import type { Accounts } from '../../../accounts/accounts.ts';
import { entrantOf } from '../../../community/cups/cup.ts';
import type { Cups } from '../../../community/cups/cups.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Daily } from '../../../practice/daily/daily.ts';
import type { Records } from '../../../records/records.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pickedRegion, pickedZone } from '../../interactions/picked-zone.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { showInPlace } from '../../interactions/show-in-place.ts';
import type { Region } from '../../messages/time-zone-list.ts';
import type { View } from '../../messages/view.ts';
import { ME_PREFERENCES, ME_TIME_ZONE, OPEN_ME } from '../../screens.ts';
import {
  CLEAR_MY_ZONE,
  ME_PAGE,
  PICK_MY_REGION,
  PICK_MY_ZONE,
  SET_LEAVES_PUSHES,
  SET_PINGS,
} from './buttons.ts';
import { myMatches } from './my-matches.ts';
import { preferencesView, timeZoneView } from './preferences-view.ts';
import { meView } from './view.ts';

interface Needs {
  readonly accounts: Pick<
    Accounts,
    'ownMatches' | 'preferences' | 'setPings' | 'setAlwaysLeavesPushes' | 'setTimeZone'
  >;
  readonly clock: Clock;
  readonly cups: Pick<Cups, 'openOn'>;
  readonly daily: Pick<Daily, 'status'>;
  readonly records: Pick<Records, 'stats'>;
}

export function meFeature({ accounts, clock, cups, daily, records }: Needs): Feature {
  async function pageOf(
    { user: { userId }, place: { serverId }, words, access }: UserRequest,
    page: number,
  ): Promise<View> {
    const [matches, puzzle, stats, preferences, openCups] = await Promise.all([
      accounts.ownMatches(userId).then((own) => myMatches(own, userId)),
      daily.status(userId),
      records.stats(serverId, userId),
      accounts.preferences(userId),
      cups.openOn(serverId).then((all) => access.viewable(all, (cup) => cup.channelId)),
    ]);
    const cupId = (openCups.find((cup) => entrantOf(cup, userId)) ?? openCups[0])?.id ?? null;
    return meView(words, { userId, serverId, matches, puzzle, stats, preferences, cupId }, page);
  }

  const open = async (request: UserRequest) => request.responder.privately(await pageOf(request, 1));

  async function showPreferences(click: Click) {
    const preferences = await accounts.preferences(click.user.userId);
    await showInPlace(
      click,
      preferencesView(click.words, preferences, clock.now(), click.setting === 'server'),
    );
  }

  async function showZones(click: Click, region?: Region) {
    const { timeZone } = await accounts.preferences(click.user.userId);
    await showInPlace(click, timeZoneView(click.words, { region, zone: timeZone, now: clock.now() }));
  }

  async function setZone(click: Click, zone: string | null) {
    await accounts.setTimeZone(click.user.userId, zone);
    await showPreferences(click);
  }

  return {
    worksAnywhere: true,
    commands: [{ name: 'me', run: open }],
    buttons: [
      OPEN_ME.onClick(open),
      ME_PAGE.onClick(async (click, page) => showInPlace(click, await pageOf(click, page))),
      ME_PREFERENCES.onClick(showPreferences),
      SET_PINGS.onClick(async (click, on) => {
        await accounts.setPings(click.user.userId, on);
        await showPreferences(click);
      }),
      SET_LEAVES_PUSHES.onClick(async (click, on) => {
        await accounts.setAlwaysLeavesPushes(click.user.userId, on);
        await showPreferences(click);
      }),
      ME_TIME_ZONE.onClick((click) => showZones(click)),
      PICK_MY_REGION.onClick((click) => showZones(click, pickedRegion(click.values))),
      PICK_MY_ZONE.onClick((click) => setZone(click, pickedZone(click.values))),
      CLEAR_MY_ZONE.onClick((click) => setZone(click, null)),
    ],
  };
}
