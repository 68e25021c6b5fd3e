import { personIn } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { takingSeat } from '../../../matches/play/take-seat.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import { EMBLEMS } from '../../messages/names.ts';
import { lines } from '../../messages/view.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { seatOffer } from '../../requests/seat-offer.ts';
import { OFFER_SEATS, TAKE_SEAT } from '../../screens.ts';

/** An onlooker takes over a computer's seat, and the offer turns into their own board. */
export const takeSeatFeature = (requests: MatchRequests, matches: Matches): Feature => ({
  buttons: [
    OFFER_SEATS.onClick(async (click, id) => {
      const match = await requests.find(click, id);
      if (!match) return;
      const offer = seatOffer(click.words, match, click.user.userId);
      await show(click, offer ?? { content: await requests.refusalText(click, 'no-free-seat', match) });
    }),
    TAKE_SEAT.onClick(async (click, id, seat) => {
      const { user, words } = click;
      if (!(await requests.find(click, id))) return;
      const { match, refusal } = await matches.change(id, null, takingSeat(user, seat));
      const person = match && personIn(match, user.userId);
      if (match && person && (refusal === null || refusal === 'not-away')) {
        const notice = words('seat-yours', { emblem: EMBLEMS[person.colour] });
        if (await requests.showOwnBoard(click, match, { notice })) return;
      }
      const others = match && refusal === 'seat-taken' ? seatOffer(words, match, user.userId) : null;
      const why = await requests.refusalText(click, refusal ?? 'unknown-match', match);
      await show(click, { ...others, content: lines(why, others?.content) });
    }),
  ],
});
