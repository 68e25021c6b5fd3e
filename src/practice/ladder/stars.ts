import { costsCoin, type GameEvent } from '../../engine/events.ts';
import { ownerOf, type Pawn, type Position, WIZARD } from '../../engine/position.ts';
import { resultOf } from '../../engine/result.ts';

export interface Challenge {
  readonly type:
    | 'by-round'
    | 'strips-left'
    | 'unharmed'
    | 'keeps-coins'
    | 'hops'
    | 'sunstones'
    | 'wards'
    | 'thefts';
  readonly count: number;
}

/** One bit for each of a stage's three stars. */
export type Stars = number;

export const hasStar = (stars: Stars, index: number): boolean => (stars & (1 << index)) !== 0;
export const countStars = (stars: Stars): number => [0, 1, 2].filter((index) => hasStar(stars, index)).length;

function isMet({ type, count }: Challenge, end: Position, events: readonly GameEvent[]): boolean {
  const { rules } = end;
  const isOwn = (pawn: Pawn) => rules.mode === 'coop' || (pawn !== WIZARD && ownerOf(rules, pawn) === 0);
  const own = events.filter((event) => 'pawn' in event && isOwn(event.pawn));
  const times = (wanted: GameEvent['type']) => own.filter((event) => event.type === wanted).length;
  switch (type) {
    case 'by-round':
      return end.round <= count;
    case 'strips-left':
      return end.pile.length >= count;
    case 'unharmed':
      // A wizard over a hole only hovers.
      return !own.some((event) => event.type === 'eaten' || (event.type === 'fell' && event.pawn !== WIZARD));
    case 'keeps-coins':
      return !events.some((event) => costsCoin(event, isOwn));
    case 'hops':
      return own.filter((event) => event.type === 'moved' && event.hops.length > 0).length >= count;
    case 'sunstones':
      return times('sunstone') >= count;
    case 'wards':
      return times('warded') >= count;
    case 'thefts':
      return times('stole') >= count;
  }
}

/** The stars that the first seat has won in a game that is over. A challenge counts only with a win. */
export function starsOf(
  challenges: readonly Challenge[],
  end: Position,
  events: readonly GameEvent[],
): Stars {
  if (!resultOf(end)?.winners.includes(0)) return 0;
  return challenges.reduce(
    (stars, challenge, index) => stars | (isMet(challenge, end, events) ? 2 << index : 0),
    1,
  );
}
