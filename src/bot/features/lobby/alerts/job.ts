import { ChannelType } from 'discord.js';
import type { LobbyAlerts } from '../../../../matches/invitations/lobby-alerts.ts';
import type { Match } from '../../../../matches/match.ts';
import type { Matches } from '../../../../matches/matches.ts';
import { type Clock, MINUTE } from '../../../../platform/clock.ts';
import type { JobHandler } from '../../../../platform/jobs/job.ts';
import type { Announcements } from '../../../boards/announcements.ts';
import type { Presenter } from '../../../boards/presenter.ts';
import type { Bot } from '../../../bot.ts';
import type { Channels } from '../../../discord/channels.ts';
import { isWorthRetrying } from '../../../discord/errors.ts';
import { viewersAmong } from '../../../discord/member-access.ts';
import { gameKindOf } from '../../../messages/house-rules.ts';
import { mention } from '../../../messages/names.ts';
import { button, lines, rows, smallPrint } from '../../../messages/view.ts';
import { SET_ALERTS } from './buttons.ts';

const CHECK_EVERY = 2 * MINUTE;

export interface AlertNeeds {
  readonly lobbyAlerts: LobbyAlerts;
  readonly matches: Pick<Matches, 'find'>;
  readonly announcements: Pick<Announcements, 'post'>;
  readonly channels: Pick<Channels, 'find' | 'delete'>;
  readonly presenter: Pick<Presenter, 'linkToBoard'>;
  readonly bot: Pick<Bot, 'client' | 'publicWords'>;
  readonly clock: Clock;
}

function giveUpUnlessPassing(error: unknown): null {
  if (isWorthRetrying(error)) throw error;
  return null;
}

/** Tells of a lobby that is still waiting, and deletes that message once it is not. */
export function alertJob(needs: AlertNeeds): JobHandler<string | null> {
  const { lobbyAlerts, matches, channels, clock } = needs;
  return {
    async run(matchId, postedId) {
      const match = await matches.find(matchId);
      if (!match) return null;
      if (!lobbyAlerts.isWaiting(match)) {
        if (postedId) await channels.delete(match.channelId, postedId).catch(giveUpUnlessPassing);
        return null;
      }
      const messageId = postedId ?? (await postAlert(needs, match).catch(giveUpUnlessPassing));
      return messageId ? { dueAt: clock.now() + CHECK_EVERY, data: messageId } : null;
    },
  };
}

async function postAlert(needs: AlertNeeds, match: Match): Promise<string | null> {
  const { lobbyAlerts, announcements, channels, presenter, bot } = needs;
  // A mention would let people into a private thread.
  if ((await channels.find(match.channelId)).type === ChannelType.PrivateThread) return null;
  const users = await lobbyAlerts.claimListeners(match, (ids) =>
    viewersAmong(bot.client, match.channelId, ids),
  );
  if (users.length === 0) return null;

  const words = await bot.publicWords(match.serverId);
  const link = await presenter.linkToBoard(match);
  return announcements.post(match, `lobby ${match.id}`, {
    content: lines(
      words(`lobby-alert.${gameKindOf(match.options)}`, { link }),
      smallPrint(users.map(mention).join(' ')),
    ),
    components: rows([button(SET_ALERTS.id(false), words('button-set-alerts.off'))]),
    notify: { users },
  });
}
