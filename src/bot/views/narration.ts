import { makeCell, rowOf } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Pawn, WIZARD } from '../../engine/position.ts';
import { actorOf } from '../../engine/turn.ts';
import type { Deed, Game } from '../../matches/match.ts';
import { listOf, type Words } from '../words.ts';
import { type Cast, colourName, colourOf, EMBLEMS, pawnEmblem, pawnName } from './names.ts';

/** So that the line on whose turn it is still fits on a phone's screen with the picture and the pad. */
const MOST_LINES = 6;
const MOST_CHARACTERS = 1000;

/** A sentence on one thing that happened, or null when another event tells it. */
export function tellEvent(words: Words, cast: Cast, event: GameEvent): string | null {
  const name = (pawn: Pawn) => pawnName(words, cast, pawn);
  const values = {
    who:
      'pawn' in event
        ? name(event.pawn)
        : 'seat' in event
          ? colourName(words, colourOf(cast, event.seat))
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

export const tellEvents = (words: Words, cast: Cast, events: readonly GameEvent[]): string =>
  events.flatMap((event) => tellEvent(words, cast, event) ?? []).join(' ');

/** A step or push that the picture tells well enough. */
const isPlain = (event: GameEvent) =>
  event.type === 'round' || event.type === 'pushed' || (event.type === 'moved' && event.hops.length === 0);

const isUnchosen = ({ cause }: Deed) => cause === 'forced' || cause === 'timeout';

const isRoll = ({ events }: Deed) => events[0]?.type === 'rolled';

function tellDeed(words: Words, cast: Cast, deed: Deed): string {
  const [first] = deed.events;
  if (isRoll(deed)) return `🎲 ${tellEvents(words, cast, deed.events)}`;
  const emblem = first && 'pawn' in first ? pawnEmblem(cast, first.pawn) : EMBLEMS[colourOf(cast, deed.seat)];
  const isEventfulStep = first?.type === 'moved' && isPlain(first) && !deed.events.every(isPlain);
  const told = isEventfulStep && deed.events[1]?.type !== 'alarm' ? deed.events.slice(1) : deed.events;
  const cause = isUnchosen(deed) && first?.type !== 'stayed' ? ` ${words(`cause.${deed.cause}`)}` : '';
  return `${emblem} ${tellEvents(words, cast, told)}${cause}`;
}

/** What happened since the seat to act had its last turn, with the action that ended that turn. */
export function recapOf(words: Words, cast: Cast, { recent, position }: Game): string[] {
  const seat = actorOf(position);
  const turnBegan = recent.findLastIndex((deed) => deed.seat !== seat);
  const lastTurn = recent.findLastIndex((deed, i) => i < turnBegan && deed.seat === seat && !isRoll(deed));
  const latest = recent.at(-1)?.version;
  const told = recent
    .slice(Math.max(0, lastTurn))
    .filter((deed) => deed.version === latest || isUnchosen(deed) || !deed.events.every(isPlain))
    .slice(-MOST_LINES)
    .map((deed) => tellDeed(words, cast, deed));
  while (told.length > 1 && told.join('\n').length > MOST_CHARACTERS) told.shift();
  return told;
}
