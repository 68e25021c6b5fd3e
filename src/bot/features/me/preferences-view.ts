import type { Preferences } from '../../../accounts/accounts.ts';
import { timeZoneRows, type ZoneMenus, zoneName, zoneTime } from '../../messages/time-zone-menus.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { ME_PREFERENCES, ME_TIME_ZONE, OPEN_ALERTS, OPEN_OWN_NAME } from '../../screens.ts';
import {
  CLEAR_MY_ZONE,
  ME_PAGE,
  PICK_MY_REGION,
  PICK_MY_ZONE,
  SET_LEAVES_PUSHES,
  SET_PINGS,
} from './buttons.ts';

export function preferencesView(
  words: Words,
  { pings, leavesPushes, timeZone }: Preferences,
  now: number,
  isOnServer: boolean,
): View {
  return {
    content: lines(
      `### ${words('me-preferences')}`,
      words(pings ? 'me-pings.on' : 'me-pings.off'),
      smallPrint(words('me-pings.about')),
      words(leavesPushes ? 'pushes-now.always' : 'pushes-now.own'),
      smallPrint(words('pushes-about')),
      timeZone
        ? words('me-zone.chosen', { city: zoneName(words, timeZone), time: zoneTime(timeZone, now) })
        : words('me-zone.none'),
      smallPrint(words(timeZone ? 'me-zone.about-chosen' : 'me-zone.about-none')),
    ),
    components: rows(
      [button(SET_PINGS.id(!pings), words(pings ? 'button-me-pings.off' : 'button-me-pings.on'))],
      [
        button(
          SET_LEAVES_PUSHES.id(!leavesPushes),
          words(leavesPushes ? 'button-pushes.own' : 'button-me-leave-pushes'),
        ),
      ],
      [
        button(ME_TIME_ZONE.id(), words('button-me-zone')),
        isOnServer && button(OPEN_ALERTS.id(), words('button-me-alerts')),
      ],
      [button(OPEN_OWN_NAME.id(), words('button-own-name.elsewhere'))],
      [button(ME_PAGE.id(1), words('button-me-open'), { style: 'blue' })],
    ),
  };
}

export const timeZoneView = (words: Words, menus: Pick<ZoneMenus, 'zone' | 'region' | 'now'>): View => ({
  content: lines(
    `### ${words('button-me-zone')}`,
    words('me-zone-choose'),
    smallPrint(words('me-zone-change')),
  ),
  components: [
    ...timeZoneRows(words, { regionId: PICK_MY_REGION.id(), zoneId: PICK_MY_ZONE.id(), ...menus }),
    ...rows([
      button(ME_PREFERENCES.id(), words('button-me-back')),
      menus.zone !== null && button(CLEAR_MY_ZONE.id(), words('button-me-no-zone')),
    ]),
  ],
});
