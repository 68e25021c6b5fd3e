import { isStarted, type Match } from '../../matches/match.ts';
import { computerSeats, openTo } from '../../matches/play/take-seat.ts';
import { isRefusal } from '../../matches/refusal.ts';
import { colourOf, EMBLEMS, lineupOf, seatName } from '../messages/names.ts';
import { refusalText } from '../messages/refusal.ts';
import { button, lines, rows, smallPrint, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { OFFER_SEATS, TAKE_SEAT } from '../screens.ts';

/** Leads to the offer. False unless this user could take a seat. */
export const takeSeatButton = (words: Words, match: Match, userId: string) =>
  !isRefusal(openTo(match, userId)) && button(OFFER_SEATS.id(match.id), words('button-take-seat'));

/** The computers' seats that an onlooker can take, or why they cannot. Null if the match has none. */
export function seatOffer(words: Words, match: Match, userId: string): View | null {
  const seats = computerSeats(match);
  if (!isStarted(match) || seats.length === 0) return null;
  const open = openTo(match, userId);
  if (isRefusal(open)) return { content: lines(words('seat-none'), refusalText(words, open, match, '')) };
  const lineup = lineupOf(match);
  return {
    content: lines(words('seat-offer'), smallPrint(words('seat-offer-terms'))),
    components: rows(
      ...seats.map((seat, index) => [
        button(
          TAKE_SEAT.id(match.id, seat),
          words('button-replace', { name: seatName(words, lineup, seat) }),
          {
            emoji: EMBLEMS[colourOf(lineup, seat)],
            style: index === 0 ? 'blue' : 'grey',
          },
        ),
      ]),
    ),
  };
}
