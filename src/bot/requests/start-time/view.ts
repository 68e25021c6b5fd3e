import { FURTHEST_START_DAYS } from '../../../community/start-times.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { fixedZone, localDay, offsetAt, wallTimeAt } from '../../../platform/time-zones.ts';
import {
  LONGEST_WRITTEN_TIME,
  type Reading,
  type TimeProblem,
} from '../../../platform/written-time/read-time.ts';
import { type Modal, modal } from '../../interactions/modal.ts';
import { plainText } from '../../messages/plain-text.ts';
import type { Region } from '../../messages/time-zone-list.ts';
import { timeZoneRows, zoneName, zoneTime } from '../../messages/time-zone-menus.ts';
import { button, dayAndTime, lines, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { ME_TIME_ZONE } from '../../screens.ts';
import type { StartButtons } from './buttons.ts';

/** Four rows of two, above the row that changes the time. */
export const MOST_READINGS = 8;
const ANSWER_ROWS = 4;

export type StartProblem = TimeProblem | 'too-far';

/** A start about which an organiser is being asked. */
export interface OpenStart {
  readonly draftId: string;
  readonly typed: string;
  readonly now: number;
  readonly buttons: StartButtons;
}

const typedLine = (words: Words, { typed }: OpenStart) =>
  smallPrint(words('start-typed', { text: plainText(typed) }));
const retypeRow = (words: Words, { draftId, buttons }: OpenStart) => [
  button(buttons.retype.id(draftId), words('button-start-retype')),
];

export function startProblemView(
  words: Words,
  start: OpenStart,
  problem: StartProblem,
  region?: Region,
): View {
  const { draftId, now, buttons } = start;
  const ids = { regionId: buttons.pickRegion.id(draftId), zoneId: buttons.pickZone.id(draftId) };
  return {
    content: lines(words(`start-problem.${problem}`, { days: FURTHEST_START_DAYS }), typedLine(words, start)),
    components: [
      ...(problem === 'no-zone' ? timeZoneRows(words, { ...ids, zone: null, region, now }) : []),
      ...rows(retypeRow(words, start)),
    ],
  };
}

function delayLabel({ formats }: Words, minutes: number): string {
  const format = new Intl.RelativeTimeFormat(formats);
  return minutes % 60 === 0 ? format.format(minutes / 60, 'hour') : format.format(minutes, 'minute');
}

/** "Fri 18 Jan 20:00", with the place or the offset if the readings differ in that. */
function timeLabel(words: Words, at: number, zone: string, all: readonly Reading[]): string {
  const style = { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  const date = new Date(wallTimeAt(zone, at)).toLocaleDateString(words.formats, style);
  const isElsewhere = all.some((other) => other.zone !== null && other.zone !== zone);
  const clocksChange = all.some(
    (other) =>
      other.zone &&
      localDay(zone, other.at) === localDay(zone, at) &&
      offsetAt(zone, other.at) !== offsetAt(zone, at),
  );
  const where = [isElsewhere && zoneName(words, zone), clocksChange && fixedZone(offsetAt(zone, at))];
  return [`${date} ${zoneTime(zone, at)}`, ...where].filter(Boolean).join(' · ');
}

/** `isCut`: a reading that is too far ahead has been left out. */
export function whichStartView(
  words: Words,
  start: OpenStart,
  readings: readonly Reading[],
  isCut: boolean,
): View {
  const { draftId, now, buttons } = start;
  const answers = readings.map(({ at, zone }) => {
    const minutes = Math.round((zone ? at : at - now) / MINUTE);
    const label = zone ? timeLabel(words, at, zone, readings) : delayLabel(words, minutes);
    return button(buttons.pick.id(draftId, minutes, zone), label);
  });
  const perRow = Math.ceil(answers.length / ANSWER_ROWS);
  const answerRows = Array.from({ length: ANSWER_ROWS }, (_, row) =>
    answers.slice(row * perRow, (row + 1) * perRow),
  );
  return {
    content: lines(
      words('start-which'),
      isCut && words('start-left-out', { days: FURTHEST_START_DAYS }),
      typedLine(words, start),
    ),
    components: rows(...answerRows, retypeRow(words, start)),
  };
}

export const startForm = (words: Words, formId: string, typed: string): Modal =>
  modal(formId, words('start-form.title'), [
    {
      name: 'start',
      label: words('start-form.label'),
      description: words('start-form.hint'),
      value: typed,
      maxLength: LONGEST_WRITTEN_TIME,
      isRequired: true,
    },
  ]);

/** A start that is no longer in question. */
export interface Start {
  readonly at: number;
  readonly zone: string;
  /** The organiser has no zone of their own, and this is the server's. */
  readonly isInHomeZone: boolean;
}

/** Tells the organiser how their start was understood. */
export const openedView = (
  words: Words,
  headline: string,
  { at, zone, isInHomeZone }: Start,
  ...more: (string | false)[]
): View => ({
  content: lines(
    headline,
    words('start-is', { date: dayAndTime(at), countdown: relativeTime(at) }),
    ...more,
    isInHomeZone &&
      smallPrint(words('start-in-zone', { time: zoneTime(zone, at), city: zoneName(words, zone) })),
  ),
  components: rows([isInHomeZone && button(ME_TIME_ZONE.id(), words('button-me-zone'))]),
});
