import type { Preferences } from '../../../accounts/accounts.ts';
import { MOST_UNANSWERED } from '../../../matches/alerts/alerts.ts';
import { NO_SERVER } from '../../../matches/match.ts';
import type { Alert, Topic } from '../../../matches/queries/alerts.ts';
import { pageButtons, pageLine, pageOf } from '../../interactions/kit.ts';
import { linkTo } from '../../messages/names.ts';
import { button, lines, menu, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { ME_PREFERENCES, ME_TIME_ZONE, OPEN_ALERTS } from '../../screens.ts';
import {
  ALERTS_PAGE,
  PICK_TO_STOP,
  SHOW_REMINDER,
  START_ALERT,
  STOP_ALERT,
  STOP_ALL,
  topic,
} from './buttons.ts';
import { stopButton } from './messages.ts';

const ALERTS_A_PAGE = 4;

/** The buttons' ids on a screen that covers a voter's own board, and must keep its way back. */
export interface Switches {
  readonly start: string;
  readonly stop: string;
}

/** Says whether one alert that comes by direct message is on, and switches it. */
export function alertView(
  words: Words,
  wanted: Topic,
  alert: Alert | undefined,
  { pings, timeZone }: Preferences,
  overBoard?: Switches,
): View {
  const { start, stop } = overBoard ?? { start: START_ALERT.id(wanted), stop: STOP_ALERT.id(wanted) };
  const state = alert?.state ?? 'off';
  const kind = wanted.kind === 'heist' || wanted.kind === 'streak' ? wanted.kind : 'run';
  const isStreak = kind === 'streak';
  const startLabel = state === 'closed' ? 'again' : isStreak ? 'streak' : 'run';
  return {
    content: lines(
      state === 'closed'
        ? lines(words('alert-note.closed'), words('alert-note.open-chats'))
        : words(state === 'on' ? `alert-on.${kind}` : `alert-off.${kind}`),
      state !== 'on' && state !== 'off' && state !== 'closed' && words(`alert-stopped.${state}`),
      state === 'on' && !pings && words('alerts.pings-off'),
      state === 'on' && !alert?.chat_id && smallPrint(words('alert-note.untried')),
      isStreak && smallPrint(words(timeZone ? 'alert-note.evening' : 'alert-note.no-zone')),
      (isStreak || state === 'on') && smallPrint(words('alert-note.ceases', { count: MOST_UNANSWERED })),
    ),
    components: rows([
      alert && state === 'on'
        ? stopButton(words, alert, stop)
        : button(start, words(`button-alert-start.${startLabel}`), { style: overBoard ? 'grey' : 'green' }),
      isStreak && !timeZone && button(ME_TIME_ZONE.id(), words('button-me-zone')),
    ]),
  };
}

function whereText(words: Words, { kind, guild_id, channel_id }: Alert, serverId: string): string {
  if (guild_id === null) return '';
  if (guild_id === serverId && kind !== 'run') return ` · ${words('alerts-list.here')}`;
  // Discord shows a link to a channel with its server's name.
  return ` · ${channel_id ? linkTo({ serverId: guild_id, channelId: channel_id }, null) : words('me-elsewhere')}`;
}

/** All that a person has asked for, and why any of it has stopped. */
export function listView(
  words: Words,
  alerts: readonly Alert[],
  { serverId, pings, page }: { serverId: string; pings: boolean; page: number },
): View {
  const numbered = alerts.map((alert, i) => ({
    alert,
    name: `${i + 1} · ${words(`alert-name.${alert.kind}`)}`,
  }));
  const paging = pageOf(numbered, ALERTS_A_PAGE, page);
  const options = paging.shown.map(({ alert, name }) => ({
    label: name,
    value: topic.write(alert).join(':'),
  }));
  return {
    content: lines(
      `### ${words('button-my-alerts')}`,
      alerts.length === 0 && words('alerts-list.none'),
      ...paging.shown.flatMap(({ alert, name }) => [
        `${alert.state === 'on' ? '🔔' : '🔕'} ${name}${whereText(words, alert, serverId)}`,
        alert.state !== 'on' && alert.state !== 'off' && smallPrint(words(`alert-stopped.${alert.state}`)),
      ]),
      !pings && alerts.length > 0 && smallPrint(words('alerts.pings-off')),
      pageLine(words, paging),
    ),
    components: rows(
      [options.length > 0 && menu(PICK_TO_STOP.id(paging.page), words('alerts-list.pick'), options)],
      pageButtons(words, paging, ALERTS_PAGE.id),
      [
        button(SHOW_REMINDER.id(), words('alert-name.streak')),
        serverId !== NO_SERVER && button(OPEN_ALERTS.id(), words('alert-name.lobby')),
      ],
      [
        button(ME_PREFERENCES.id(), words('button-me-preferences'), { style: 'blue' }),
        alerts.length > 1 && button(STOP_ALL.id(), words('button-alerts-stop-all')),
      ],
    ),
  };
}
