import { makeCell, rowOf } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { type Pawn, WIZARD } from '../../../engine/position.ts';
import { actorOf } from '../../../engine/turn.ts';
import type { Game, LoggedAction } from '../../../matches/match.ts';
import { colourName, colourOf, EMBLEMS, type Lineup, pawnEmblem, pawnName } from '../names.ts';
import { listOf, type Words } from '../words.ts';

/** So that the line on whose turn it is still fits on a phone's screen with the picture and the pad. */
const MOST_LINES = 6;
const MOST_CHARACTERS = 1000;

/** A sentence on one thing that happened, or null when another event tells it. */
export function tellEvent(words: Words, lineup: Lineup, event: GameEvent): string | null {
  const name = (pawn: Pawn) => pawnName(words, lineup, pawn);
  const values = {
    who:
      'pawn' in event
        ? name(event.pawn)
        : 'seat' in event
          ? colourName(words, colourOf(lineup, event.seat))
          : '',
    cell: 'to' in event ? makeCell(event.to) : 'cell' in event ? makeCell(event.cell) : '',
  };
  const say = (id: string, more = {}) => words(id, { ...values, ...more });
  const lostCoin = (lost: boolean, cell: number) =>
    lost ? ` ${say('event-lost-coin', { cell: makeCell(cell) })}` : '';

  switch (event.type) {
    case 'moved': {
      if (event.hops.length === 0) return say('event-stepped');
      const frogs = event.hops.filter(({ pawn }) => pawn === null).length;
      const jumped = event.hops.flatMap(({ pawn }) => (pawn === null ? [] : [name(pawn)]));
      const over = frogs > 0 ? [...jumped, words('frogs', { count: frogs })] : jumped;
      return say('event-hopped', { over: listOf(words, over) });
    }
    case 'stayed':
      return say('event-stayed');
    case 'paid':
      return say('event-paid', { cards: event.cards });
    case 'picked-up':
      return say('event-picked-up');
    case 'stole':
      return say('event-stole', { victim: name(event.victim) });
    case 'sunstone':
      return say('event-sunstone');
    case 'warded':
      return say('event-warded', { cell: makeCell(event.frog) });
    case 'eaten':
      return (
        say(rowOf(event.to) === 0 ? 'event-eaten-to-start' : 'event-eaten') +
        lostCoin(event.lostCoin, event.frog)
      );
    case 'banked':
      return say(event.finished ? 'event-banked-and-done' : 'event-banked');
    case 'alarm':
      return say(`event-alarm.${event.cause}`);
    case 'rolled':
      return say('event-rolled', { value: event.value });
    case 'pushed':
      return say(event.recycled ? 'event-pushed-and-recycled' : 'event-pushed');
    case 'fell':
      return (
        (event.pawn === WIZARD ? say('event-wizard-fell') : say('event-fell')) +
        lostCoin(event.lostCoin, event.cell)
      );
    case 'rescued':
      return say(`event-rescued.${event.by}`);
    case 'sent-to-start':
      return say(`event-sent-to-start.${event.cause}`);
    case 'hovered':
      return say('event-hovered');
    case 'round':
    case 'ended':
      return null;
  }
}

export const tellEvents = (words: Words, lineup: Lineup, events: readonly GameEvent[]): string =>
  events.flatMap((event) => tellEvent(words, lineup, event) ?? []).join(' ');

/** A step or push that the picture tells well enough. */
const isPlain = (event: GameEvent) =>
  event.type === 'round' || event.type === 'pushed' || (event.type === 'moved' && event.hops.length === 0);

const isUnchosen = ({ cause }: LoggedAction) => cause === 'forced' || cause === 'timeout';

const isRoll = ({ events }: LoggedAction) => events[0]?.type === 'rolled';

function tellAction(words: Words, lineup: Lineup, logged: LoggedAction): string {
  const [first] = logged.events;
  if (isRoll(logged)) return `🎲 ${tellEvents(words, lineup, logged.events)}`;
  const emblem =
    first && 'pawn' in first ? pawnEmblem(lineup, first.pawn) : EMBLEMS[colourOf(lineup, logged.seat)];
  const isEventfulStep = first?.type === 'moved' && isPlain(first) && !logged.events.every(isPlain);
  const told = isEventfulStep && logged.events[1]?.type !== 'alarm' ? logged.events.slice(1) : logged.events;
  const cause = isUnchosen(logged) && first?.type !== 'stayed' ? ` ${words(`cause.${logged.cause}`)}` : '';
  return `${emblem} ${tellEvents(words, lineup, told)}${cause}`;
}

/** What happened since the seat to act had its last turn, with the action that ended that turn. */
export function recapOf(words: Words, lineup: Lineup, { recent, position }: Game): string[] {
  const seat = actorOf(position);
  const turnBegan = recent.findLastIndex((logged) => logged.seat !== seat);
  const lastTurn = recent.findLastIndex(
    (logged, i) => i < turnBegan && logged.seat === seat && !isRoll(logged),
  );
  const latest = recent.at(-1)?.version;
  const told = recent
    .slice(Math.max(0, lastTurn))
    .filter((logged) => logged.version === latest || isUnchosen(logged) || !logged.events.every(isPlain))
    .slice(-MOST_LINES)
    .map((logged) => tellAction(words, lineup, logged));
  while (told.length > 1 && told.join('\n').length > MOST_CHARACTERS) told.shift();
  return told;
}
