import { type Match, personIn } from '../../../../matches/match.ts';
import { lastRoundOfRequest } from '../../../../matches/play/end-match.ts';
import { isRated } from '../../../../matches/rated.ts';
import { button, lines, rows, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { CANCEL_END, CONFIRM_CLAIM, CONFIRM_END, WITHDRAW_END } from './buttons.ts';

export const confirmEndView = (words: Words, match: Match, endsAtOnce: boolean, isRuling: boolean): View => ({
  content: lines(
    words(endsAtOnce ? 'end-confirm' : 'end-confirm-asking'),
    isRated({ ...match, status: 'closed' }) && words(isRuling ? 'end-cost-ruling' : 'end-cost'),
  ),
  components: rows([
    button(CONFIRM_END.id(match.id), words('button-end-yes'), { style: 'red' }),
    button(CANCEL_END.id(), words('button-end-no')),
  ]),
});

/** For the last person in a rated match, who could only lose by ending or leaving it. */
export const claimView = (words: Words, match: Match): View => ({
  content: words('claim-offer'),
  components: rows([
    button(CONFIRM_CLAIM.id(match.id), words('button-claim.long'), { style: 'green' }),
    button(CANCEL_END.id(), words('button-end-no')),
  ]),
});

/** For somebody whose request is waiting for the others. */
export function requestedView(words: Words, match: Match, userId: string): View {
  const person = personIn(match, userId);
  return {
    content: words('end-asked', { round: person ? lastRoundOfRequest(person) : 0 }),
    // The disabled button lies where "Yes" was, so that a double tap does not withdraw the request.
    components: rows([
      button(CONFIRM_END.id(match.id), words('button-end-yes'), { disabled: true }),
      button(WITHDRAW_END.id(match.id), words('button-end-withdraw')),
    ]),
  };
}
