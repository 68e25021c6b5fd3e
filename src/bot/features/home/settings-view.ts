import { type APIChannelSelectComponent, ComponentType } from 'discord.js';
import { nextPost, type PlannedPost, postTime } from '../../../community/home/calendar.ts';
import { type Home, isOn, PARTS } from '../../../community/home/home.ts';
import { DAY, HOUR } from '../../../platform/clock.ts';
import { type ChannelAccess, TEXT_CHANNEL_TYPES } from '../../discord/channel-access.ts';
import type { Permission } from '../../discord/permissions.ts';
import { permissionNames } from '../../messages/refusal.ts';
import type { Region } from '../../messages/time-zone-list.ts';
import { timeZoneRows, zoneName, zoneTime } from '../../messages/time-zone-menus.ts';
import { button, lines, menu, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_HOME_SETTINGS, OPEN_SETTINGS } from '../../screens.ts';
import { ALL_WANTED, NEEDED_TO_POST, WANTED_FOR } from './attempts.ts';
import {
  ALLOW_MATCHES_AT_HOME,
  OPEN_HOME_TIME,
  PICK_HOME_CHANNEL,
  PICK_HOME_HOUR,
  PICK_HOME_REGION,
  PICK_HOME_ZONE,
  REMOVE_HOME,
  RETRY_HOME_CHANNEL,
  SWITCH_PART,
} from './buttons.ts';

export interface ShownHome {
  readonly home: Home;
  /** Null without a channel, or if that is gone. */
  readonly access: ChannelAccess | null;
  readonly allowsMatches: boolean;
  readonly now: number;
}

const channelMenu = (placeholder: string): APIChannelSelectComponent => ({
  type: ComponentType.ChannelSelect,
  custom_id: PICK_HOME_CHANNEL.id(),
  placeholder,
  channel_types: TEXT_CHANNEL_TYPES,
});

const retryButton = (words: Words, channelId: string) =>
  button(RETRY_HOME_CHANNEL.id(channelId), words('button-home-retry'), { style: 'blue' });

function missingLine(words: Words, missing: readonly Permission[]): string {
  return words('home-missing', { names: permissionNames(words, missing) });
}

export function homeView(words: Words, shown: ShownHome): View {
  const { home, access } = shown;
  const { channelId } = home;
  const title = `### 🏠 ${words('home-title')}`;
  if (!channelId) {
    return {
      content: lines(title, words('home-none'), smallPrint(words('home-none-note'))),
      components: rows([channelMenu(words('home-pick-channel'))]),
    };
  }
  const remove = button(REMOVE_HOME.id(), words('button-home-remove'));
  const otherChannel = [channelMenu(words('home-pick-other'))];
  // The channel as it is now says more than a problem that was noted, and may have one that no post has met yet.
  const isBarred = access && access.missing(NEEDED_TO_POST).length > 0;
  const problem = !access ? 'deleted' : isBarred ? 'forbidden' : home.problem;
  if (!access || problem) {
    const missing = access?.missing(ALL_WANTED) ?? [];
    return {
      content: lines(
        title,
        words(`home-problem.${problem ?? 'deleted'}`, { channel: `<#${channelId}>` }),
        missing.length > 0 && missingLine(words, missing),
      ),
      components: rows(otherChannel, [access && retryButton(words, channelId), remove]),
    };
  }

  const warnings = warningsOf(words, access, shown);
  const lacksPermissions = access.missing(ALL_WANTED).length > 0;
  const switches = PARTS.map((part) => {
    const on = isOn(home, part);
    return button(SWITCH_PART.id(part, !on), words(`home-part.${part}`), { emoji: on ? '✅' : '⬜' });
  });
  return {
    content: lines(
      `${title}: <#${channelId}>`,
      timeLine(words, home),
      nextPostLine(words, nextPost(home, shown.now), shown.now),
      ...(warnings.length > 0 ? warnings : [smallPrint(words('home-notes'))]),
    ),
    components: rows(
      switches,
      [button(OPEN_HOME_TIME.id(), words('button-home-time'), { emoji: '🕛' }), remove],
      otherChannel,
      [
        lacksPermissions && retryButton(words, channelId),
        !shown.allowsMatches &&
          button(ALLOW_MATCHES_AT_HOME.id(), words('button-home-allow'), {
            style: lacksPermissions ? 'grey' : 'blue',
          }),
        !lacksPermissions &&
          shown.allowsMatches &&
          button(OPEN_SETTINGS.id(), words('button-home-done'), { style: 'blue' }),
      ],
    ),
  };
}

function warningsOf(words: Words, access: ChannelAccess, { home, allowsMatches }: ShownHome): string[] {
  const losses = (Object.keys(WANTED_FOR) as (keyof typeof WANTED_FOR)[])
    .filter((use) => access.missing(WANTED_FOR[use]).length > 0)
    .map((use) => words(`home-without.${use}`));
  const missing = `⚠️ ${missingLine(words, access.missing(ALL_WANTED))}`;
  return [
    ...(losses.length > 0 ? [missing, smallPrint(losses.join(' '))] : []),
    ...(home.wasRefused ? [words('home-post-refused')] : []),
    ...(allowsMatches ? [] : [words('home-no-matches')]),
  ];
}

/** With no permission missing, it is the kind of channel that does not suit. */
export function refusedChannelView(words: Words, channelId: string, missing: readonly Permission[]): View {
  const channel = `<#${channelId}>`;
  const mayBeMended = missing.length > 0;
  return {
    content: mayBeMended
      ? lines(
          words('home-refused.permissions', { channel }),
          missingLine(words, missing),
          smallPrint(words('home-how-to-permit')),
        )
      : words('home-refused.kind', { channel }),
    components: rows(
      [channelMenu(words('home-pick-other'))],
      [
        mayBeMended && retryButton(words, channelId),
        button(OPEN_HOME_SETTINGS.id(), words('button-home-back')),
      ],
    ),
  };
}

export const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
/** With less of a puzzle's day left than this after its post, the manager is warned. */
const SHORT_NOTICE = 4 * HOUR;

const hourText = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

const timeLine = (words: Words, { hour, zone }: Home): string =>
  words('home-time', { hour: hourText(hour), zone: zoneName(words, zone) });

function nextPostLine(words: Words, next: PlannedPost | null, now: number): string {
  if (!next) return words('home-next.never');
  return next.at > now ? words('home-next.at', { when: relativeTime(next.at) }) : words('home-next.now');
}

/** Where a manager chooses the hour and the time zone. */
export function timeView(words: Words, home: Home, now: number, region?: Region): View {
  const tomorrow = Math.floor(now / DAY) + 1;
  const time = zoneTime(home.zone, tomorrow * DAY);
  const isLate = isOn(home, 'daily') && (tomorrow + 1) * DAY - postTime(home, tomorrow) < SHORT_NOTICE;
  const hours = HOURS.map((hour) => ({
    value: String(hour),
    label: words('home-hour', { hour: hourText(hour) }),
    default: hour === home.hour,
  }));
  const ids = { regionId: PICK_HOME_REGION.id(), zoneId: PICK_HOME_ZONE.id() };
  return {
    content: lines(
      `### 🕛 ${words('button-home-time')}`,
      timeLine(words, home),
      nextPostLine(words, nextPost(home, now), now),
      isLate ? words('home-late', { time }) : smallPrint(words('home-calendar', { time })),
      smallPrint(words('home-quiet')),
    ),
    components: [
      ...timeZoneRows(words, { ...ids, zone: home.zone, region, now }),
      ...rows(
        [menu(PICK_HOME_HOUR.id(), words('home-pick-hour'), hours)],
        [button(OPEN_HOME_SETTINGS.id(), words('button-home-done'), { style: 'blue' })],
      ),
    ],
  };
}
