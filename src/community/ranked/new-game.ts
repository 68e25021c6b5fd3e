import type { Colour } from '../../engine/colours.ts';
import type { Position } from '../../engine/position.ts';
import { NO_SERVER, type Person, type SeatHolder, type TableMatch } from '../../matches/match.ts';
import { DEFAULT_OPTIONS, withFormat } from '../../matches/options.ts';
import { beginAt, beginInOrder } from '../../matches/play/begin.ts';
import { newLobby } from '../../matches/play/lobby.ts';
import type { ChangeContext } from '../../matches/timers/timing.ts';

const OPTIONS = withFormat({ ...DEFAULT_OPTIONS, seats: 2, clock: true, speed: 'quick' }, 'sprint');

export interface RankedGame {
  readonly people: readonly [Person, ...Person[]];
  /** In turn order. */
  readonly seats: readonly SeatHolder[];
  readonly ratings: Partial<Record<Colour, number>>;
  readonly rematchOf?: string;
  /** Without it, the game is dealt afresh. */
  readonly deal?: Position;
}

export const seatOf = ({ colour, userId }: Person): SeatHolder => ({ colour, userId, orderRolls: [] });

export function newRankedMatch(
  { people, seats, ratings, rematchOf, deal }: RankedGame,
  context: ChangeContext,
): TableMatch {
  const lobby: TableMatch = {
    ...newLobby({ serverId: NO_SERVER }, people[0], OPTIONS, context),
    people,
    ranked: { ratings },
    rematchOf: rematchOf ?? null,
  };
  return deal ? beginAt(lobby, deal, seats, context) : beginInOrder(lobby, () => seats, context);
}
