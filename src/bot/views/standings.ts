import { type Board, bankedBy, carriedBy, seatsOf, WIZARD } from '../../engine/position.ts';
import type { Words } from '../words.ts';
import { type Cast, colourName, colourOf } from './names.ts';

/** What the seat cards of the picture show. */
export function seatLines(words: Words, cast: Cast, board: Board): string[] {
  const seats = seatsOf(board.rules).map((seat) =>
    words('standing-seat', {
      who: colourName(words, colourOf(cast, seat)),
      banked: bankedBy(board, seat),
      carried: carriedBy(board, seat),
      cards: board.cards[seat],
    }),
  );
  const wizard = words('standing-wizard', {
    banked: board.banked[WIZARD],
    carried: Number(board.carrying[WIZARD]),
  });
  return board.rules.mode === 'coop' ? [...seats, wizard] : seats;
}
