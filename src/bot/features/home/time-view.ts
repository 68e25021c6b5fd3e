import { nextPost, type PlannedPost, postTime } from '../../../community/home/calendar.ts';
import { type Home, isOn } from '../../../community/home/home.ts';
import { DAY, HOUR } from '../../../platform/clock.ts';
import type { Region } from '../../messages/time-zone-list.ts';
import { timeZoneRows, zoneName, zoneTime } from '../../messages/time-zone-menus.ts';
import { button, lines, menu, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_HOME_SETTINGS } from '../../screens.ts';
import { PICK_HOME_HOUR, PICK_HOME_REGION, PICK_HOME_ZONE } from './buttons.ts';

export const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
/** With less of a puzzle's day left than this after its post, the manager is warned. */
const SHORT_NOTICE = 4 * HOUR;

const hourText = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

export const timeLine = (words: Words, { hour, zone }: Home): string =>
  words('home-time', { hour: hourText(hour), zone: zoneName(words, zone) });

export function nextPostLine(words: Words, next: PlannedPost | null, now: number): string {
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
