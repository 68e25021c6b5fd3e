import { createHash } from 'node:crypto';
import { type Home, isOn } from '../../../community/home/home.ts';
import type { Homes } from '../../../community/home/homes.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import type { Announcements } from '../../boards/announcements.ts';
import type { Bot } from '../../bot.ts';
import type { Channels } from '../../discord/channels.ts';
import { tolerate } from '../../discord/errors.ts';
import type { View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { type AttemptNeeds, attempt } from './attempts.ts';
import { standingView } from './posts/standing.ts';

export interface StandingNeeds extends AttemptNeeds {
  readonly bot: AttemptNeeds['bot'] & Pick<Bot, 'publicWords'>;
  readonly homes: Pick<Homes, 'find' | 'record' | 'setProblem'>;
  readonly channels: Pick<Channels, 'edit' | 'delete'>;
  readonly announcements: Pick<Announcements, 'post'>;
}

const digestOf = ({ content, components }: View) =>
  createHash('sha256')
    .update(JSON.stringify([content, components]))
    .digest('base64url');

const wantedIn = (home: Home) => (isOn(home, 'standing') ? home.channelId : null);

/** Whether the message is missing, or differs from what it would be now, as after an upgrade. */
export const isStandingOutdated = (home: Home, words: Words): boolean =>
  wantedIn(home) !== null && home.standing?.digest !== digestOf(standingView(words));

/** Makes Discord show the one standing message that the settings ask for, or none. It is safe to repeat. */
export async function syncStanding(
  needs: StandingNeeds,
  serverId: string,
  failures: number,
): Promise<NextStep<number>> {
  const home = await needs.homes.find(serverId);
  const channelId = home.channelId ?? home.standing?.channelId;
  if (!channelId) return null;
  const outcome = await attempt(needs, { serverId, channelId }, failures, () => sync(needs, serverId, home));
  return typeof outcome === 'string' ? null : outcome;
}

async function sync(needs: StandingNeeds, serverId: string, home: Home): Promise<void> {
  const { bot, homes, channels, announcements } = needs;
  const { standing } = home;
  const channelId = wantedIn(home);
  const view = standingView(await bot.publicWords(serverId));
  const digest = digestOf(view);

  if (standing?.channelId === channelId) {
    if (home.problem || standing.digest === digest) return;
    const edited =
      standing.digest !== null &&
      (await channels
        .edit(channelId, standing.messageId, view)
        .catch(tolerate('message-gone', 'cannot-edit')));
    if (edited) return homes.record(serverId, (stored) => ({ ...stored, standing: { ...standing, digest } }));
  }
  if (standing) {
    await channels
      .delete(standing.channelId, standing.messageId)
      .catch(tolerate('message-gone', 'channel-gone', 'forbidden'));
    await homes.record(serverId, (stored) => ({ ...stored, standing: null }));
  }
  if (!channelId || home.problem) return;
  const standingCount = home.standingCount + 1;
  const messageId = await announcements.post({ serverId, channelId }, `standing ${standingCount}`, view);
  await homes.record(serverId, (stored) => ({
    ...stored,
    standingCount,
    standing: { channelId, messageId, digest },
  }));
}
