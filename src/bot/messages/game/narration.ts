import { type Cell, makeCell, rowOf } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { type Pawn, WARD_COST, WIZARD } from '../../../engine/position.ts';
import { actorOf } from '../../../engine/turn.ts';
import type { Cause, Game, LoggedAction } from '../../../matches/match.ts';
import { type RecapLine, withoutLeastImportant } from '../fitting.ts';
import { colourOf, EMBLEMS, type Lineup, ownerName, pawnEmblem, pawnName, seatName } from '../names.ts';
import { listOf, type Words } from '../words.ts';

/** A longer recap would not be read. */
const MOST_LINES = 6;
const MOST_CHARACTERS = 1000;

/** A sentence on one thing that happened, or null when the board's heading already says it. */
export function tellEvent(words: Words, lineup: Lineup, event: GameEvent): string | null {
  const name = (pawn: Pawn) => pawnName(words, lineup, pawn, 'inside');
  const seat = 'seat' in event ? seatName(words, lineup, event.seat) : '';
  const who = 'pawn' in event ? pawnName(words, lineup, event.pawn, 'first') : seat;
  const cell = 'to' in event ? makeCell(event.to) : 'cell' in event ? makeCell(event.cell) : '';
  const lostCoin = (lost: boolean, at: Cell) =>
    lost ? ` ${words('event-lost-coin', { cell: makeCell(at) })}` : '';

  switch (event.type) {
    case 'moved': {
      if (event.hops.length === 0) return words('event-stepped', { who, cell });
      const frogs = event.hops.filter(({ pawn }) => pawn === null).length;
      const jumped = event.hops.flatMap(({ pawn }) => (pawn === null ? [] : [name(pawn)]));
      const over = frogs > 0 ? [...jumped, words('frogs', { count: frogs })] : jumped;
      return words('event-hopped', { who, cell, over: listOf(words, over) });
    }
    case 'stayed':
      return words('event-stayed', { who, cell });
    case 'paid':
      return words('event-paid', { cards: event.cards, frogs: event.cards / WARD_COST });
    case 'picked-up':
      return words('event-picked-up', { who });
    case 'stole':
      return words('event-stole', { who, victim: ownerName(words, lineup, event.victim, 'inside') });
    case 'sunstone':
      return words('event-sunstone', { who, cell });
    case 'warded':
      return words('event-warded', { who, cell: makeCell(event.frog) });
    case 'eaten': {
      const id = rowOf(event.to) === 0 ? 'event-eaten-to-start' : 'event-eaten';
      return words(id, { who, cell }) + lostCoin(event.lostCoin, event.frog);
    }
    case 'banked':
      return words(event.finished ? 'event-banked-and-done' : 'event-banked', { who });
    case 'alarm':
      return words(`event-alarm.${event.cause}`);
    case 'rolled':
      return words('event-rolled', { who, value: event.value });
    case 'pushed':
      return words(event.recycled ? 'event-pushed-and-recycled' : 'event-pushed', { who });
    case 'fell': {
      const id = event.pawn === WIZARD ? 'event-wizard-fell' : 'event-fell';
      return words(id, { who, cell }) + lostCoin(event.lostCoin, event.cell);
    }
    case 'rescued':
      return words(`event-rescued.${event.by}`, { who, cell });
    case 'sent-to-start':
      return words(`event-sent-to-start.${event.cause}`, { who });
    case 'hovered':
      return words('event-hovered', { cell });
    case 'round':
    case 'ended':
      return null;
  }
}

export const tellEvents = (words: Words, lineup: Lineup, events: readonly GameEvent[]): string =>
  events.flatMap((event) => tellEvent(words, lineup, event) ?? []).join(' ');

/** A step or push that the picture shows well enough. */
const isPlain = (event: GameEvent) =>
  event.type === 'round' || event.type === 'pushed' || (event.type === 'moved' && event.hops.length === 0);

/** Whether the action was played for its player. */
const isAutomatic = (cause: Cause) => cause === 'forced' || cause === 'timeout';

const isRoll = ({ events }: LoggedAction) => events[0]?.type === 'rolled';

function tellAction(words: Words, lineup: Lineup, logged: LoggedAction): string {
  const [first] = logged.events;
  if (isRoll(logged)) return `🎲 ${tellEvents(words, lineup, logged.events)}`;
  const emblem =
    first && 'pawn' in first ? pawnEmblem(words, lineup, first.pawn) : EMBLEMS[colourOf(lineup, logged.seat)];
  const isEventfulStep = first?.type === 'moved' && isPlain(first) && !logged.events.every(isPlain);
  const narrated =
    isEventfulStep && logged.events[1]?.type !== 'alarm' ? logged.events.slice(1) : logged.events;
  const cause =
    isAutomatic(logged.cause) && first?.type !== 'stayed' ? ` ${words(`cause.${logged.cause}`)}` : '';
  return `${emblem} ${tellEvents(words, lineup, narrated)}${cause}`;
}

export const IMPORTANCE = { minor: 0, cards: 1, latest: 2, notable: 3, major: 4 } as const;

export function importanceOfEvent(event: GameEvent): number {
  switch (event.type) {
    case 'stole':
    case 'banked':
      return IMPORTANCE.major;
    case 'fell':
      return event.pawn !== WIZARD || event.lostCoin ? IMPORTANCE.major : IMPORTANCE.notable;
    case 'eaten':
      return event.lostCoin ? IMPORTANCE.major : IMPORTANCE.notable;
    case 'rescued':
    case 'picked-up':
    case 'warded':
    case 'alarm':
      return IMPORTANCE.notable;
    case 'paid':
    case 'sunstone':
      return IMPORTANCE.cards;
    default:
      return IMPORTANCE.minor;
  }
}

const importanceOf = ({ events, cause }: LoggedAction, isLatest: boolean): number =>
  Math.max(
    ...events.map(importanceOfEvent),
    isLatest ? IMPORTANCE.latest : IMPORTANCE.minor,
    cause === 'timeout' ? IMPORTANCE.notable : IMPORTANCE.minor,
  );

const isTooLong = (recap: readonly RecapLine[]) =>
  recap.length > MOST_LINES || recap.map(({ text }) => text).join('\n').length > MOST_CHARACTERS;

/** What happened since the seat to act had its last turn, with the action that ended that turn. */
export function sinceLastTurn({ recent, position }: Pick<Game, 'recent' | 'position'>): LoggedAction[] {
  const seat = actorOf(position);
  const turnBegan = recent.findLastIndex((logged) => logged.seat !== seat);
  const lastTurn = recent.findLastIndex(
    (logged, i) => i < turnBegan && logged.seat === seat && !isRoll(logged),
  );
  return recent.slice(Math.max(0, lastTurn));
}

/** A line for each action since the last turn of the seat to act, but for plain steps and pushes. */
export function recapOf(words: Words, lineup: Lineup, game: Game): RecapLine[] {
  const latest = game.recent.at(-1)?.version;
  let narrated: RecapLine[] = sinceLastTurn(game)
    .filter(
      (logged) => logged.version === latest || isAutomatic(logged.cause) || !logged.events.every(isPlain),
    )
    .map((logged) => ({
      text: tellAction(words, lineup, logged),
      importance: importanceOf(logged, logged.version === latest),
    }));
  while (narrated.length > 1 && isTooLong(narrated)) narrated = withoutLeastImportant(narrated);
  return narrated;
}
