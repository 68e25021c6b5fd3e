import { COLOURS, type Colour } from '../engine/colours.ts';
import { newGame, rollForOrder } from '../engine/setup.ts';
import type { Level } from '../players/players.ts';
import { close } from './halting.ts';
import { randomId } from './ids.ts';
import { isOpen, type Match, NOT_SHOWN, type Person, personIn, withPerson } from './match.ts';
import type { MatchOptions } from './options.ts';
import type { Refusal } from './refusal.ts';
import { type Moment, withTimer } from './timing.ts';

export interface Visitor {
  readonly userId: string;
  readonly name: string;
}

export interface Place {
  readonly guildId: string;
  readonly channelId: string;
}

export const capacityOf = ({ options }: Match): number => options.seats ?? COLOURS.length;
export const seatCountOf = ({ options, people }: Match): 2 | 4 =>
  options.seats ?? (people.length === 2 ? 2 : 4);
export const mayPlayEverySeat = ({ options, people }: Match): boolean =>
  options.mode === 'coop' && people.length === 1;

const freeColours = ({ people }: Match) =>
  COLOURS.filter((colour) => people.every((person) => person.colour !== colour));

/** The colours that computers take if the match starts now. */
export const computerColours = (match: Match): Colour[] =>
  freeColours(match).slice(0, seatCountOf(match) - match.people.length);

const seated = ({ userId, name }: Visitor, colour: Colour): Person => ({
  userId,
  name,
  colour,
  presence: 'here',
  misses: 0,
  askedToEnd: null,
});

export function newLobby(
  { guildId, channelId }: Place,
  host: Visitor,
  options: MatchOptions,
  moment: Moment,
): Match {
  const lobby: Match = {
    id: randomId(moment.random),
    guildId,
    channelId,
    createdAt: moment.now,
    endedAt: null,
    status: 'lobby',
    halt: null,
    version: 0,
    revision: 1,
    options,
    people: [seated(host, COLOURS[0])],
    game: null,
    run: null,
    timer: null,
    display: NOT_SHOWN,
  };
  return withTimer(lobby, moment);
}

function whyNoLobby(match: Match): Refusal | null {
  if (!isOpen(match)) return 'match-over';
  return match.status === 'lobby' ? null : 'already-started';
}

/** Takes a seat, in the colour asked for or the first free one. Somebody already seated changes colour. */
export function join(match: Match, visitor: Visitor, wanted: Colour | null, moment: Moment): Match | Refusal {
  const refusal = whyNoLobby(match);
  if (refusal) return refusal;
  const person = personIn(match, visitor.userId);
  if (person && (wanted === null || wanted === person.colour)) return 'already-joined';
  if (!person && match.people.length >= capacityOf(match)) return 'lobby-full';

  const colour = freeColours(match).find((free) => wanted === null || free === wanted);
  if (!colour) return 'colour-taken';
  if (person) return withTimer(withPerson(match, person.userId, { colour }), moment);
  return withTimer({ ...match, people: [...match.people, seated(visitor, colour)] }, moment);
}

/** When the host goes, the one who joined next is host. */
export function leaveLobby(match: Match, userId: string, moment: Moment): Match | Refusal {
  const refusal = whyNoLobby(match);
  if (refusal) return refusal;
  if (!personIn(match, userId)) return 'not-playing';
  const rest = { ...match, people: match.people.filter((person) => person.userId !== userId) };
  return rest.people.length === 0 ? close(rest, 'cancelled', moment) : withTimer(rest, moment);
}

/** Sets how well one computer plays or, with no colour, all of them. */
export function setLevel(
  match: Match,
  userId: string,
  colour: Colour | null,
  level: Level,
  moment: Moment,
): Match | Refusal {
  const refusal = whyNoLobby(match);
  if (refusal) return refusal;
  if (match.people[0]?.userId !== userId) return 'not-host';
  const { options } = match;
  const chosen = colour
    ? { levels: { ...options.levels, [colour]: level } }
    : { computers: level, levels: {} };
  return withTimer({ ...match, options: { ...options, ...chosen } }, moment);
}

/** Fills the empty seats with computers, or with the host when `everySeat`, and rolls for order. */
export function start(match: Match, userId: string, everySeat: boolean, moment: Moment): Match | Refusal {
  const refusal = whyNoLobby(match);
  if (refusal) return refusal;
  if (match.people[0]?.userId !== userId) return 'not-host';
  if (everySeat && !mayPlayEverySeat(match)) return 'not-alone';
  return begin(match, everySeat ? userId : null, moment);
}

export const startedAlone = (place: Place, visitor: Visitor, options: MatchOptions, moment: Moment): Match =>
  begin(newLobby(place, visitor, options, moment), null, moment);

/** `filler` holds the empty seats; null leaves them to computers. */
function begin(match: Match, filler: string | null, moment: Moment): Match {
  const seatCount = seatCountOf(match);
  const position = newGame({ ...match.options, seats: seatCount }, moment.random);
  const entrants = [
    ...match.people.map((person) => ({ colour: person.colour, userId: person.userId })),
    ...computerColours(match).map((colour) => ({ colour, userId: filler })),
  ];
  const seats = rollForOrder(entrants, position.rules.die, moment.random).map(({ entrant, rolls }) => ({
    ...entrant,
    orderRolls: rolls,
  }));
  const version = match.version + 1;
  const game = { seats, position, plies: 0, recent: [], turnBegan: version, wizardPicked: false };
  return withTimer({ ...match, status: 'playing', version, game }, moment);
}
