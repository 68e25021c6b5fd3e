import { RIVALS } from '../../computers/rivals.ts';
import { guessPosition } from '../../computers/search/guesses.ts';
import { viewOf } from '../../computers/view.ts';
import { COLOURS } from '../../engine/colours.ts';
import { type Position, seatsOf } from '../../engine/position.ts';
import {
  NO_SERVER,
  type SeatHolder,
  type StartedMatch,
  type TableMatch,
  type User,
} from '../../matches/match.ts';
import { DEFAULT_OPTIONS, type MatchOptions, piecesOf } from '../../matches/options.ts';
import { beginAt } from '../../matches/play/begin.ts';
import { newLobby } from '../../matches/play/lobby.ts';
import { newPerson } from '../../matches/play/seats.ts';
import type { ChangeContext } from '../../matches/timers/timing.ts';
import { type StageName, stageNamed } from './stages.ts';

interface PracticeGame {
  readonly practice: NonNullable<TableMatch['practice']>;
  readonly options: MatchOptions;
  readonly seats: readonly SeatHolder[];
  readonly position: Position;
}

function practiceMatch(
  user: User,
  { practice, options, seats, position }: PracticeGame,
  context: ChangeContext,
) {
  const unhurried = { ...options, speed: 'instant', clock: false } as const;
  const lobby = newLobby({ serverId: NO_SERVER }, user, unhurried, context);
  const colour = seats.find(({ userId }) => userId === user.userId)?.colour ?? COLOURS[0];
  return beginAt(
    { ...lobby, practice, isUntimed: true, people: [newPerson(user, colour)] },
    position,
    seats,
    context,
  );
}

export function stageMatch(user: User, stage: StageName, context: ChangeContext): TableMatch & StartedMatch {
  const { deal, rivals, strips = 'all' } = stageNamed(stage);
  const position = deal(context.random);
  const { mode, goal } = position.rules;
  const seats = seatsOf(position.rules).map((seat): SeatHolder => {
    const rival = rivals[seat - 1];
    return rival
      ? { colour: RIVALS[rival].colour, userId: null, orderRolls: [], rival }
      : { colour: COLOURS[seat], userId: user.userId, orderRolls: [] };
  });
  const options = { ...DEFAULT_OPTIONS, format: goal === 1 ? 'sprint' : 'classic', mode, strips } as const;
  return practiceMatch(user, { practice: { stage }, options, seats, position }, context);
}

/** A moment of a match that is over. `ply` counts the actions before it. */
export interface Moment {
  readonly match: StartedMatch;
  readonly ply: number;
  readonly position: Position;
}

export const retryKeyOf = ({ match, ply }: Moment): string => `${match.id} ${ply}`;

/** The normal computer takes the other people's seats. The pile is drawn anew, so that having seen it is no help. */
export function retryMatch(user: User, moment: Moment, context: ChangeContext): TableMatch & StartedMatch {
  const { kind, game, options } = moment.match;
  const isOwn = (seat: SeatHolder) => kind === 'run' || seat.userId === user.userId;
  const substitutes = game.seats
    .filter(({ userId }) => userId !== null)
    .map(({ colour }) => [colour, 'normal']);
  return practiceMatch(
    user,
    {
      practice: { retryOf: retryKeyOf(moment) },
      options: { ...options, levels: { ...options.levels, ...Object.fromEntries(substitutes) } },
      seats: game.seats.map((seat) => ({
        ...seat,
        userId: isOwn(seat) ? user.userId : null,
        orderRolls: [],
      })),
      position: guessPosition(viewOf(moment.position, piecesOf(options).strips), context.random),
    },
    context,
  );
}
