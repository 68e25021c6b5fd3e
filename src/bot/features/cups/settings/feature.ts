import type { Logger } from 'pino';
import { OPEN_WEEKLY_CUP, type WeeklyCups } from '../../../../community/cups/weekly-cups.ts';
import type { Servers } from '../../../../community/servers/settings.ts';
import type { Jobs } from '../../../../platform/jobs/jobs.ts';
import { discordJob } from '../../../discord/retries.ts';
import type { Button } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { confirm, show } from '../../../interactions/kit.ts';
import type { Click } from '../../../interactions/request.ts';
import { button, rows } from '../../../messages/view.ts';
import { OPEN_CUP_SETTINGS, OPEN_ME } from '../../../screens.ts';
import { DROP_CHAMPION_ROLE, STOP_WEEKLY_CUP } from './buttons.ts';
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
  const forModerators = (which: Button<[]>, handle: (click: Click) => Promise<void>) =>
    which.onClick(async (click) => {
      const { access, isManager, place, responder, words } = click;
      const { channelId } = await homes.find(place.serverId);
      if (isManager || (channelId ? await access.moderates(channelId) : access.moderatesServer))
        return handle(click);
      return responder.privately({
        content: channelId
          ? words('not-moderator-there', { channel: `<#${channelId}>` })
          : words('not-server-moderator'),
        components: rows([button(OPEN_ME.id(), words('button-me-open'))]),
      });
    });

  const showSettings = async (click: Click) => show(click, await cupSettingsScreen(needs, click));

  jobs.handle(
    OPEN_WEEKLY_CUP,
    discordJob(needs, { run: (serverId) => openWeeklyCup(needs, serverId), isStillNeeded: async () => true }),
  );
  return {
    buttons: [
      forModerators(OPEN_CUP_SETTINGS, showSettings),
      forModerators(STOP_WEEKLY_CUP, async (click) => {
        if (!click.isConfirmed)
          return confirm(click, {
            cost: click.words('cup-confirm.stop-weekly'),
            yes: { id: STOP_WEEKLY_CUP.id(), label: click.words('button-cup.yes') },
            no: { id: OPEN_CUP_SETTINGS.id() },
          });
        await weeklyCups.stop(click.place.serverId);
        return showSettings(click);
      }),
      forModerators(DROP_CHAMPION_ROLE, async (click) => {
        if (!click.isManager) return show(click, { content: click.words('settings-not-manager') });
        await servers.changeSettings(click.place.serverId, (settings) => ({
          ...settings,
          championRoleId: null,
        }));
        return showSettings(click);
      }),
    ],
  };
}
