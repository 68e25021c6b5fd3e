import type { Accounts, Preferences } from '../../../accounts/accounts.ts';
import type { Clock } from '../../../platform/clock.ts';
import { oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import { pickedRegion, pickedZone } from '../../interactions/picked-zone.ts';
import type { Click } from '../../interactions/request.ts';
import type { Region } from '../../messages/time-zone-list.ts';
import { timeZoneRows, type ZoneMenus, zoneName, zoneTime } from '../../messages/time-zone-menus.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { ME_PREFERENCES, ME_TIME_ZONE, MY_ALERTS, OPEN_OWN_NAME, OPEN_PRIVACY } from '../../screens.ts';
import { ME_PAGE } from './view.ts';

const on = oneOf([true, false]);

const SET_PINGS = defineButton('me-pings', on);
const SET_LEAVES_PUSHES = defineButton('me-pushes', on);
/** These two are menus. */
const PICK_MY_REGION = defineButton('me-zone-region');
const PICK_MY_ZONE = defineButton('me-zone-pick');
const CLEAR_MY_ZONE = defineButton('me-zone-clear');

function preferencesView(words: Words, { pings, leavesPushes, timeZone }: Preferences, now: number): View {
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
      [button(ME_TIME_ZONE.id(), words('button-me-zone')), button(MY_ALERTS.id(), words('button-my-alerts'))],
      [button(OPEN_OWN_NAME.id(), words('button-own-name.elsewhere'))],
      [
        button(ME_PAGE.id(1), words('button-me-open'), { style: 'blue' }),
        button(OPEN_PRIVACY.id(), words('privacy-title')),
      ],
    ),
  };
}

const timeZoneView = (words: Words, menus: Pick<ZoneMenus, 'zone' | 'region' | 'now'>): View => ({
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

export function preferencesFeature(accounts: Accounts, clock: Clock): Feature {
  async function showPreferences(click: Click) {
    const preferences = await accounts.preferences(click.user.userId);
    await show(click, preferencesView(click.words, preferences, clock.now()));
  }

  async function showZones(click: Click, region?: Region) {
    const { timeZone } = await accounts.preferences(click.user.userId);
    await show(click, timeZoneView(click.words, { region, zone: timeZone, now: clock.now() }));
  }

  async function setZone(click: Click, zone: string | null) {
    await accounts.setTimeZone(click.user.userId, zone);
    await showPreferences(click);
  }

  return {
    worksAnywhere: true,
    commands: [
      {
        name: 'pings',
        options: [{ name: 'enabled', type: 'boolean' }],
        async run({ responder, user, words }, options) {
          const on = options.getBoolean('enabled') ?? !(await accounts.wantsPings(user.userId));
          await accounts.setPings(user.userId, on);
          await responder.privately({ content: words(on ? 'pings-on' : 'pings-off') });
        },
      },
    ],
    buttons: [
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
