import { ChannelType } from 'discord.js';
import type { Logger } from 'pino';
import type { Accounts } from '../../../accounts/accounts.ts';
import type { Alerts } from '../../../matches/alerts/alerts.ts';
import type { Board } from '../../../matches/boards.ts';
import {
  ALERT_OF_LOBBY,
  type LobbyAlerts,
  lobbiesOf,
  PERSON_QUIET,
} from '../../../matches/invitations/lobby-alerts.ts';
import type { Match } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { type Clock, HOUR, MINUTE } from '../../../platform/clock.ts';
import type { JobHandler } from '../../../platform/jobs/job.ts';
import type { Jobs } from '../../../platform/jobs/jobs.ts';
import type { Announcements } from '../../boards/announcements.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Bot } from '../../bot.ts';
import type { Channels } from '../../discord/channels.ts';
import { isWorthRetrying } from '../../discord/errors.ts';
import { viewersAmong } from '../../discord/member-access.ts';
import { discordJob } from '../../discord/retries.ts';
import { oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { gameKindOf } from '../../messages/house-rules.ts';
import { mention } from '../../messages/names.ts';
import { button, lines, rows, smallPrint } from '../../messages/view.ts';
import { OPEN_ALERTS, OPEN_ME } from '../../screens.ts';

const SET_ALERTS = defineButton('alerts-set', oneOf([true, false]));

const CHECK_EVERY = 2 * MINUTE;

interface AlertNeeds {
  readonly jobs: Jobs;
  readonly accounts: Accounts;
  readonly alerts: Alerts;
  readonly lobbyAlerts: LobbyAlerts;
  readonly matches: Matches;
  readonly announcements: Announcements;
  readonly channels: Channels;
  readonly presenter: Presenter;
  readonly bot: Bot;
  readonly clock: Clock;
  readonly log: Logger;
}

function giveUpUnlessPassing(error: unknown): null {
  if (isWorthRetrying(error)) throw error;
  return null;
}

/** Tells of a lobby that is still waiting, and deletes that message once it is not. */
function alertJob(needs: AlertNeeds): JobHandler<string | null> {
  const { lobbyAlerts, matches, channels, clock } = needs;
  return discordJob(needs, {
    async run(matchId, postedId) {
      const match = await matches.find(matchId);
      if (!match) return null;
      const board = await matches.firstBoardOf(match);
      if (!lobbyAlerts.isWaiting(match)) {
        if (postedId) await channels.delete(board.channelId, postedId).catch(giveUpUnlessPassing);
        return null;
      }
      const messageId = postedId ?? (await postAlert(needs, match, board).catch(giveUpUnlessPassing));
      return messageId ? { dueAt: clock.now() + CHECK_EVERY, data: messageId } : null;
    },
  });
}

async function postAlert(needs: AlertNeeds, match: Match, board: Board): Promise<string | null> {
  const { lobbyAlerts, announcements, channels, presenter, bot } = needs;
  // A mention would let people into a private thread.
  if ((await channels.find(board.channelId)).type === ChannelType.PrivateThread) return null;
  const users = await lobbyAlerts.claimListeners(match, (ids) =>
    viewersAmong(bot.client, board.channelId, ids),
  );
  if (users.length === 0) return null;

  const words = await bot.publicWords(match.serverId);
  const link = await presenter.linkToBoard(board);
  return announcements.post(board, `lobby ${match.id}`, {
    content: lines(
      words(`lobby-alert.${gameKindOf(match.options)}`, { link }),
      smallPrint(users.map(mention).join(' ')),
    ),
    components: rows([button(SET_ALERTS.id(false), words('button-set-alerts.off'))]),
    notify: { users },
  });
}

/** Lets members choose to hear of this server's open lobbies. */
export function lobbyAlertsFeature(needs: AlertNeeds): Feature {
  const { jobs, accounts, alerts } = needs;
  const keyOf = ({ place, user }: Click) => ({ ...lobbiesOf(place.serverId), user_id: user.userId });
  jobs.handle(ALERT_OF_LOBBY, alertJob(needs));

  async function showAlerts(click: Click): Promise<void> {
    const { user, words } = click;
    const isOn = (await alerts.find(keyOf(click)))?.state === 'on';
    const content = lines(
      words(isOn ? 'alerts.on' : 'alerts.off'),
      !(await accounts.wantsPings(user.userId)) && words('alerts.pings-off'),
      smallPrint(words('alerts-limit', { hours: PERSON_QUIET / HOUR })),
    );
    const toggle = isOn
      ? button(SET_ALERTS.id(false), words('button-set-alerts.off'))
      : button(SET_ALERTS.id(true), words('button-set-alerts.on'), { style: 'blue' });
    await show(click, {
      content,
      components: rows([toggle, button(OPEN_ME.id(), words('button-alerts-me'))]),
    });
  }

  return {
    buttons: [
      OPEN_ALERTS.onClick(showAlerts),
      SET_ALERTS.onClick(async (click, on) => {
        await (on
          ? alerts.start(keyOf(click), click.place, click.words.language)
          : alerts.stop(keyOf(click)));
        await showAlerts(click);
      }),
    ],
  };
}
