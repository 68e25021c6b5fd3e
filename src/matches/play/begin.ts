import type { Position } from '../../engine/position.ts';
import { newGame, rollForOrder } from '../../engine/setup.ts';
import { type Match, personIn, type SeatHolder, type StartedMatch, type TableMatch } from '../match.ts';
import { piecesOf } from '../options.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';
import { rotatedOrder } from './rematch-order.ts';
import { computerColours, seatCountOf } from './seats.ts';
import { seriesBefore } from './series.ts';

interface Beginning {
  /** Whose tap starts the match. */
  readonly userId: string;
  /** They take the empty seats, instead of computers. */
  readonly everySeat?: boolean;
  /** The match that this is a rematch of. Its turn order is rotated, while any other match rolls for order. */
  readonly previous?: Match | null;
}

/** Turns a lobby into a game for those who are seated in it. */
export function begin(
  lobby: TableMatch,
  { userId, everySeat = false, previous = null }: Beginning,
  context: ChangeContext,
): TableMatch {
  // Only those invited could join its lobby.
  const people = lobby.invitation
    ? lobby.people.map((person) => ({ ...person, keepsOnlookersOut: true as const }))
    : lobby.people;
  const match = { ...lobby, people, invitation: null };
  const entrants = [
    ...match.people.map((person) => ({ colour: person.colour, userId: person.userId })),
    ...computerColours(match).map((colour) => ({ colour, userId: everySeat ? userId : null })),
  ];
  const orderWith = (die: readonly number[]) =>
    rotatedOrder(previous?.game?.seats ?? [], entrants)?.map((entrant) => ({ ...entrant, orderRolls: [] })) ??
    rollForOrder(entrants, die, context.random).map(({ entrant, rolls }) => ({
      ...entrant,
      orderRolls: rolls,
    }));
  const series = previous && seriesBefore(match, previous);
  const started = beginInOrder({ ...match, series }, orderWith, context);
  return { ...started, game: { ...started.game, startedBy: personIn(match, userId)?.colour } };
}

/** Deals the game. `orderWith` gives the turn order, and may roll the game's die for it. */
export function beginInOrder(
  match: TableMatch,
  orderWith: (die: readonly number[]) => readonly SeatHolder[],
  context: ChangeContext,
): TableMatch & StartedMatch {
  const position = newGame(
    { ...match.options, ...piecesOf(match.options), seats: seatCountOf(match) },
    context.random,
  );
  return beginAt(match, position, orderWith(position.rules.die), context);
}

export function beginAt(
  match: TableMatch,
  position: Position,
  seats: readonly SeatHolder[],
  context: ChangeContext,
): TableMatch & StartedMatch {
  const version = match.version + 1;
  const game = { seats, position, plies: 0, recent: [], turnBegan: version, wizardPicked: false };
  return withTimer({ ...match, status: 'playing' as const, version, game }, context);
}
