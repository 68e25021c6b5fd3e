import { OPEN_WEEKLY_CUP, signUpTimeOf } from '../../../community/cups/weekly-cups.ts';
import { isQuiet } from '../../../community/home/home.ts';
import { allowsMatchesIn } from '../../../community/servers/channel-rules.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import { accessTo } from '../../discord/channel-access.ts';
import { tolerate } from '../../discord/errors.ts';
import { discordJob, OUTAGE_PAUSE } from '../../discord/retries.ts';
import { lines } from '../../messages/view.ts';
import type { CupNeeds } from './needs.ts';
import { cupPermissionsText, NEEDED_FOR_CUP } from './text.ts';

/** Opens the week's sign-up in the home. Like the home's other posts, it is left out while the server is quiet. */
async function openWeeklyCup(needs: CupNeeds, serverId: string): Promise<NextStep> {
  const { bot, clock, homes, servers, weeklyCups, announcements } = needs;
  const weekly = await weeklyCups.find(serverId);
  if (!weekly) return null;
  if (signUpTimeOf(weekly) > clock.now()) return { dueAt: signUpTimeOf(weekly), data: null };
  if (bot.isMember(serverId) && !bot.isAvailable(serverId))
    return { dueAt: clock.now() + OUTAGE_PAUSE, data: null };

  const home = await homes.find(serverId);
  const isLeftOut = home.problem || isQuiet(home, clock.now()) || needs.bans.hasServer(serverId);
  const channelId = isLeftOut ? null : home.channelId;
  const access = channelId ? accessTo(bot.client, serverId, channelId) : null;
  const isWanted = access && allowsMatchesIn(await servers.settings(serverId), access.lineage);
  const missing = isWanted ? access.missing(NEEDED_FOR_CUP) : [];
  if (channelId && missing.length > 0) {
    const words = await bot.publicWords(serverId);
    const content = lines(words('cup-weekly.left-out'), cupPermissionsText(words, missing));
    await announcements
      .post({ serverId, channelId }, `no cup ${weekly.startsAt}`, { content })
      .catch(tolerate('forbidden', 'rejected', 'channel-gone'));
  }
  await weeklyCups.openDue(serverId, isWanted && missing.length === 0 ? channelId : null);
  return null;
}

export function openWeeklyCups(needs: CupNeeds): void {
  needs.jobs.handle(
    OPEN_WEEKLY_CUP,
    discordJob(needs, { run: (serverId) => openWeeklyCup(needs, serverId), isStillNeeded: async () => true }),
  );
}
