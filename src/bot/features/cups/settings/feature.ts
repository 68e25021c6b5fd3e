import type { Logger } from 'pino';
import { OPEN_WEEKLY_CUP, type WeeklyCups } from '../../../../community/cups/weekly-cups.ts';
import type { Servers } from '../../../../community/servers/settings.ts';
import type { Jobs } from '../../../../platform/jobs/jobs.ts';
import { discordJob } from '../../../discord/retries.ts';
import type { Button } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { Click } from '../../../interactions/request.ts';
import { showInPlace } from '../../../interactions/show-in-place.ts';
import { button, rows, type View } from '../../../messages/view.ts';
import { OPEN_CUP_SETTINGS, OPEN_ME } from '../../../screens.ts';
import { ASK_TO_STOP_WEEKLY_CUP, DROP_CHAMPION_ROLE, STOP_WEEKLY_CUP } from './buttons.ts';
import { type CupScreenNeeds, cupSettingsScreen } from './screen.ts';
import { openWeeklyCup, type WeeklyNeeds } from './weekly-job.ts';

type Needs = CupScreenNeeds &
  WeeklyNeeds & {
    readonly log: Logger;
    readonly jobs: Pick<Jobs, 'handle'>;
    readonly servers: Pick<Servers, 'changeSettings'>;
    readonly weeklyCups: Pick<WeeklyCups, 'stop'>;
  };

export function cupSettingsFeature(needs: Needs): Feature {
  const { jobs, homes, servers, weeklyCups } = needs;

  /** The weekly cup is held in the home, so it is for that channel's moderators. */
  const forModerators = (which: Button<[]>, screenAfter: (click: Click) => Promise<View>) =>
    which.onClick(async (click) => {
      const { access, isManager, place, responder, words } = click;
      const { channelId } = await homes.find(place.serverId);
      if (isManager || (channelId ? await access.moderates(channelId) : access.moderatesServer))
        return showInPlace(click, await screenAfter(click));
      return responder.privately({
        content: channelId
          ? words('not-moderator-there', { channel: `<#${channelId}>` })
          : words('not-server-moderator'),
        components: rows([button(OPEN_ME.id(), words('button-me-open'))]),
      });
    });

  jobs.handle(
    OPEN_WEEKLY_CUP,
    discordJob(needs, { run: (serverId) => openWeeklyCup(needs, serverId), isStillNeeded: async () => true }),
  );
  return {
    buttons: [
      forModerators(OPEN_CUP_SETTINGS, (click) => cupSettingsScreen(needs, click)),
      forModerators(ASK_TO_STOP_WEEKLY_CUP, async ({ words }) => ({
        content: words('cup-confirm.stop-weekly'),
        components: rows([
          button(STOP_WEEKLY_CUP.id(), words('button-cup.yes'), { style: 'red' }),
          button(OPEN_CUP_SETTINGS.id(), words('button-hide-no')),
        ]),
      })),
      forModerators(STOP_WEEKLY_CUP, async (click) => {
        await weeklyCups.stop(click.place.serverId);
        return cupSettingsScreen(needs, click);
      }),
      forModerators(DROP_CHAMPION_ROLE, async (click) => {
        if (!click.isManager) return { content: click.words('settings-not-manager') };
        await servers.changeSettings(click.place.serverId, (settings) => ({
          ...settings,
          championRoleId: null,
        }));
        return cupSettingsScreen(needs, click);
      }),
    ],
  };
}
