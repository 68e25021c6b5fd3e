import { guessPosition } from '../../computers/search/guesses.ts';
import { viewOf } from '../../computers/view.ts';
import { COLOURS } from '../../engine/colours.ts';
import { type Position, seatsOf } from '../../engine/position.ts';
import type { Random } from '../../engine/random.ts';
import { type HouseRules, newGame, type Strips } from '../../engine/setup.ts';
import type { User } from '../../matches/match.ts';
import type { PrivateGame, PrivateSeat } from './game.ts';
import { RIVALS } from './rivals.ts';
import { type StageName, stageNamed } from './stages.ts';

/** What differs from one new game to another. */
export type NewGame = Pick<PrivateGame, 'kind' | 'userId' | 'strips' | 'seats'> &
  Partial<Pick<PrivateGame, 'stage' | 'channelId' | 'inviteeId' | 'status' | 'language' | 'rules'>> & {
    readonly first: Position;
  };

export function stageGame(user: User, stage: StageName, random: Random): NewGame {
  const { deal, rivals, strips = 'all' } = stageNamed(stage);
  const first = deal(random);
  const seats = seatsOf(first.rules).map((seat): PrivateSeat => {
    const rival = rivals[seat - 1];
    if (!rival) return { ...user, colour: COLOURS[seat] };
    return { colour: RIVALS[rival].colour, userId: null, name: '', computer: RIVALS[rival].player, rival };
  });
  return { kind: 'stage', stage, userId: user.userId, strips, seats, first };
}

/** The pile is drawn anew, so that what the player has seen of it is no help. */
export const retryGame = (
  userId: string,
  position: Position,
  seats: readonly PrivateSeat[],
  strips: Strips,
  random: Random,
): NewGame => ({
  kind: 'retry',
  userId,
  strips,
  seats,
  first: guessPosition(viewOf(position, strips), random),
});

interface Duel {
  readonly channelId: string;
  readonly inviteeId: string | undefined;
  readonly language: string;
  readonly rules: Partial<HouseRules>;
}

export function duelGame(host: User, duel: Duel, random: Random): NewGame {
  const { rules } = duel;
  const seats: PrivateSeat[] = [
    { ...host, colour: 'red' },
    { userId: null, name: '', colour: 'blue' },
  ];
  return {
    kind: 'duel',
    status: 'invited',
    userId: host.userId,
    ...duel,
    strips: rules.strips ?? 'all',
    seats: random(2) === 0 ? seats : seats.toReversed(),
    first: newGame({ ...rules, seats: 2 }, random),
  };
}
