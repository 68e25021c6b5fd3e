import { signUpTimeOf, type WeeklyCups } from '../../../../community/cups/weekly-cups.ts';
import type { Homes } from '../../../../community/home/homes.ts';
import type { Servers } from '../../../../community/servers/settings.ts';
import type { Bot } from '../../../bot.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import {
  button,
  dayAndTime,
  lines,
  relativeTime,
  rows,
  smallPrint,
  type View,
} from '../../../messages/view.ts';
import { OPEN_HALL_OF_FAME } from '../honours/buttons.ts';
import { roleProblemText } from '../honours/role.ts';
import { cupName } from '../text.ts';
import { DROP_CHAMPION_ROLE, STOP_WEEKLY_CUP } from './buttons.ts';

export interface CupScreenNeeds {
  readonly bot: Pick<Bot, 'client'>;
  readonly homes: Pick<Homes, 'find'>;
  readonly servers: Pick<Servers, 'settings'>;
  readonly weeklyCups: Pick<WeeklyCups, 'find'>;
}

/** The server's weekly cup and its champion's role, as they are now. */
export async function cupSettingsScreen(
  needs: CupScreenNeeds,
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
