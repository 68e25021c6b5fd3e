import { signUpTimeOf } from '../../../community/cups/weekly-cups.ts';
import type { Button, ButtonHandler } from '../../interactions/buttons.ts';
import { confirm, show } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { button, dayAndTime, lines, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import { OPEN_CUP_SETTINGS, OPEN_ME } from '../../screens.ts';
import { DROP_CHAMPION_ROLE, OPEN_HALL_OF_FAME, STOP_WEEKLY_CUP } from './buttons.ts';
import { roleProblemText } from './honours.ts';
import type { CupNeeds } from './needs.ts';
import { cupName } from './text.ts';

/** The server's weekly cup and its champion's role, as they are now. */
export async function cupSettingsScreen(
  needs: CupNeeds,
  { place: { serverId }, words, isManager }: UserRequest,
): Promise<View> {
  const weekly = await needs.weeklyCups.find(serverId);
  const home = await needs.homes.find(serverId);
  const { championRoleId: roleId } = await needs.servers.settings(serverId);
  const problem = roleId && roleProblemText(words, needs.bot.client, serverId, roleId);
  return {
    content: lines(
      `### 🏆 ${words('button-cup.settings')}`,
      weekly
        ? words('cup-settings.weekly', {
            name: cupName(words, weekly),
            time: dayAndTime(weekly.startsAt),
            when: relativeTime(signUpTimeOf(weekly)),
          })
        : words('cup-settings.no-weekly'),
      weekly
        ? !(home.channelId && !home.problem) && words('cup-settings.no-home')
        : smallPrint(words('cup-settings.how-weekly')),
      roleId ? words('cup-settings.role', { role: `<@&${roleId}>` }) : words('cup-settings.no-role'),
      roleId ? problem && `⚠️ ${problem}` : smallPrint(words('cup-settings.how-role')),
    ),
    components: rows(
      [roleId !== null && isManager && button(DROP_CHAMPION_ROLE.id(), words('button-cup.drop-role'))],
      [button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame'))],
      [weekly && button(STOP_WEEKLY_CUP.id(), words('button-cup.stop-weekly'))],
    ),
  };
}

export function settingsButtons(needs: CupNeeds): ButtonHandler[] {
  const { homes, servers, weeklyCups } = needs;

  /** The weekly cup is held in the home, so it is for that channel's organisers. */
  const forOrganisers = (which: Button<[]>, handle: (click: Click) => Promise<void>) =>
    which.onClick(async (click) => {
      const { access, isManager, place, responder, words } = click;
      const { channelId } = await homes.find(place.serverId);
      if (isManager || (channelId ? await access.organises(channelId) : access.organisesServer))
        return handle(click);
      return responder.privately({
        content: channelId
          ? words('not-organiser-there', { channel: `<#${channelId}>` })
          : words('not-server-organiser'),
        components: rows([button(OPEN_ME.id(), words('button-me-open'))]),
      });
    });

  const showSettings = async (click: Click) => show(click, await cupSettingsScreen(needs, click));

  return [
    forOrganisers(OPEN_CUP_SETTINGS, showSettings),
    forOrganisers(STOP_WEEKLY_CUP, async (click) => {
      if (!click.isConfirmed)
        return confirm(click, {
          cost: click.words('cup-confirm.stop-weekly'),
          yes: { id: STOP_WEEKLY_CUP.id(), label: click.words('button-cup.yes') },
          no: { id: OPEN_CUP_SETTINGS.id() },
        });
      await weeklyCups.stop(click.place.serverId, click.noteDeed);
      return showSettings(click);
    }),
    forOrganisers(DROP_CHAMPION_ROLE, async (click) => {
      if (!click.isManager) return show(click, { content: click.words('settings-not-manager') });
      await servers.changeSettings(
        click.place.serverId,
        (settings) => ({
          ...settings,
          championRoleId: null,
        }),
        click.noteDeed,
      );
      return showSettings(click);
    }),
  ];
}
