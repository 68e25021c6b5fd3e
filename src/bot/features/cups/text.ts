import {
  activeEntrants,
  type Cup,
  type CupRefusal,
  championOf,
  currentTables,
  entrantOf,
  FEWEST_ENTRANTS,
  finalOf,
  MOST_ENTRANTS,
  peopleAt,
  type Ruling,
  type Score,
  type TableRef,
} from '../../../community/cups/cup.ts';
import { MOST_OPEN_CUPS } from '../../../community/cups/cups.ts';
import { placedComputers } from '../../../community/cups/rules/computers.ts';
import { isFinalNext, knockoutSizes } from '../../../community/cups/rules/rounds.ts';
import { gameTimerOf } from '../../../community/cups/rules/timing.ts';
import { drawableName } from '../../../render/raster/names.ts';
import type { Permission } from '../../discord/permissions.ts';
import { computerLabel } from '../../messages/game/cup-computers.ts';
import { nameWithin, withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { permissionNames } from '../../messages/refusal.ts';
import { dayAndTime, lines, relativeTime } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

/** In pixels: four names and their points take two lines on a phone. */
const SHORT_NAME_WIDTH = 96;

export const usualName = (words: Words, { isWeekly }: Pick<Cup, 'isWeekly'>): string =>
  words(isWeekly ? 'cup-name.weekly' : 'cup-name.usual');

export const cupName = (words: Words, cup: Pick<Cup, 'name' | 'isWeekly'>): string =>
  plainText(cup.name ?? '') || usualName(words, cup);

/** The cup's name in one line, with what `rest` adds. */
export const titleLine = (words: Words, cup: Cup, rest: string | null = null): string =>
  withNamesInLine(
    (shorten) =>
      `🏆 **${cupName(words, { ...cup, name: cup.name && shorten(cup.name) })}**${rest ? ` · ${rest}` : ''}`,
    { words },
  );

/** Not escaped, for pictures, buttons and menus. */
export const literalName = (words: Words, cup: Cup, userId: string): string =>
  drawableName(entrantOf(cup, userId)?.name ?? '', words('leaders-someone'));

export const entrantName = (words: Words, cup: Cup, userId: string, width = SHORT_NAME_WIDTH): string =>
  plainText(nameWithin(literalName(words, cup, userId), width));

/** Everybody who has a place in a finished cup, its computers too, the best first. */
export const placesOf = (words: Words, cup: Cup, width?: number) =>
  [
    ...(cup.podium?.places ?? []).map(({ userId, place }) => ({
      place,
      name: entrantName(words, cup, userId, width),
    })),
    ...placedComputers(cup).map((computer) => ({
      place: computer.place,
      name: computerLabel(words, computer),
    })),
  ].sort((a, b) => a.place - b.place);

/** The first few names, and how many more there are. */
export function someNames(words: Words, cup: Cup, userIds: readonly string[], most: number): string {
  const names = userIds.slice(0, most).map((userId) => entrantName(words, cup, userId));
  return `${names.join(', ')}${userIds.length > most ? ` +${userIds.length - most}` : ''}`;
}

const tableName = (
  words: Words,
  isFinal: boolean,
  { round, table }: Pick<TableRef, 'round' | 'table'>,
): string =>
  isFinal ? words('cup-final') : words('cup-table-of-round', { round: round + 1, table: table + 1 });

/** How many people each round of a knockout has had, and will have if nobody drops out. */
export function sizesOfRounds({ rounds }: Cup): number[] {
  const sizes = rounds.map(({ tables }) => tables.flatMap(peopleAt).length);
  return [...sizes, ...knockoutSizes(sizes.at(-1) ?? 0).slice(1)];
}

/** "Round 2 of 3", not counting the final. Null before the start. */
export function stageText(words: Words, cup: Cup): string | null {
  if (cup.rounds.length === 0) return null;
  if (finalOf(cup)) return words('cup-final');
  const rounds = cup.system === 'points' ? cup.qualifyingRounds : sizesOfRounds(cup).length - 1;
  return words('cup-round-of', { round: cup.rounds.length, rounds });
}

/** What the cup is waiting for, or how it ended. */
export function statusLine(words: Words, cup: Cup): string {
  const { status, pause, startsAt, callOffReason } = cup;
  if (cup.podium) {
    const [winner] = placesOf(words, cup, 200);
    return words(championOf(cup) ? 'cup-status.finished' : 'cup-status.computer-won', {
      name: winner?.name ?? '',
    });
  }
  if (status === 'called-off')
    return words(`cup-called-off.${callOffReason ?? 'moderator'}`, { fewest: FEWEST_ENTRANTS });
  const when = relativeTime(cup.timer?.at ?? 0);
  if (status === 'sign-up') {
    if (startsAt === null) return words('cup-status.by-hand');
    // An outage can put the start off.
    const at = cup.timer?.kind === 'round' ? cup.timer.at : startsAt;
    return words('cup-status.timed', { time: dayAndTime(at), when: relativeTime(at) });
  }
  if (pause) return words(`cup-paused.${pause.reason}`, { when });
  const timer = gameTimerOf(cup)?.kind;
  if (timer === 'round')
    return words(isFinalNext(cup) ? 'cup-status.last-break' : 'cup-status.break', { when });
  if (timer === 'overdue' && cup.openMatches.length > 0) return words('cup-status.overdue');
  const tables = currentTables(cup);
  if (tables.length === 1) return words('cup-status.one-table', { when });
  return words('cup-status.round', {
    done: tables.filter(({ result }) => result).length,
    tables: tables.length,
    when,
  });
}

/** A table's order in one line, and in another those who have no place in it. */
function orderLines(words: Words, cup: Cup, scores: readonly Score[]): string {
  const namesOf = (missed: boolean) =>
    scores.filter((score) => score.missed === missed).map(({ userId }) => entrantName(words, cup, userId));
  const [placed, others] = [namesOf(false), namesOf(true)];
  return lines(
    placed.join(' › '),
    others.length > 0 && words('cup-ruling.no-place', { names: others.join(', ') }),
  );
}

export function rulingText(words: Words, cup: Cup, ruling: Ruling): string {
  if (ruling.type === 'remove')
    return words('cup-ruling.remove', { name: entrantName(words, cup, ruling.userId, 200) });
  const round = cup.rounds[ruling.round];
  const result = round?.tables[ruling.table]?.result;
  return lines(
    words(`cup-ruling.${ruling.type}`, { table: tableName(words, round?.isFinal ?? false, ruling) }),
    ruling.type === 'settle' && result?.by === 'moderator' && orderLines(words, cup, result.scores),
  );
}

export const cupRefusalText = (words: Words, refusal: CupRefusal, cup: Cup | null): string =>
  words(`cup-refusal.${refusal}`, {
    fewest: FEWEST_ENTRANTS,
    most: MOST_ENTRANTS,
    cups: MOST_OPEN_CUPS,
    count: cup ? activeEntrants(cup).length : 0,
  });

export const NEEDED_FOR_CUP: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'CreatePublicThreads',
  'SendMessagesInThreads',
];

export const cupPermissionsText = (words: Words, missing: readonly Permission[]): string =>
  words('cup-missing', {
    names: permissionNames(words, missing),
  });
