import { type Match, personIn } from '../../../matches/match.ts';
import type { Decision } from '../../../matches/matches.ts';
import { claimantOf, claimWin } from '../../../matches/play/claim.ts';
import {
  askToEnd,
  endsAtOnce,
  lastRoundOfRequest,
  mayRule,
  whyMayNotEnd,
  withdrawRequestToEnd,
} from '../../../matches/play/end-match.ts';
import { isRated } from '../../../matches/rated.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { AGREE_TO_END, CANCEL_END, CLAIM_WIN, CONFIRM_CLAIM, CONFIRM_END, WITHDRAW_END } from './buttons.ts';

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

const claiming =
  ({ user }: UserRequest): Decision =>
  (match, context) =>
    claimWin(match, user.userId, context);

export function endFeature(requests: MatchRequests): Feature {
  async function confirm(request: UserRequest, match: Match | null): Promise<void> {
    if (!match) return;
    const { responder, user, isModerator, words } = request;
    if (claimantOf(match)?.userId === user.userId) return responder.privately(claimView(words, match));
    const refusal = whyMayNotEnd(match, user.userId, isModerator);
    if (refusal === 'already-asked') return responder.privately(requestedView(words, match, user.userId));
    if (refusal) return requests.refuse(request, refusal, match);
    const isRuling = mayRule(match, user.userId, isModerator);
    await responder.privately(
      confirmEndView(words, match, endsAtOnce(match, user.userId, isModerator), isRuling),
    );
  }

  return {
    commands: [{ name: 'end', run: async (request) => confirm(request, await requests.findOpen(request)) }],
    buttons: [
      AGREE_TO_END.onClick(async (click, id) => confirm(click, await requests.find(click, id))),
      CANCEL_END.onClick(({ responder, words }) => responder.update({ content: words('end-cancelled') })),
      CONFIRM_END.onClick(async (click, id) => {
        const { responder, user, isModerator, words } = click;
        const match = await requests.change(click, id, (current, context) =>
          askToEnd(current, user.userId, isModerator, context),
        );
        if (match)
          await responder.update(
            match.status === 'closed'
              ? { content: words('end-done') }
              : requestedView(words, match, user.userId),
          );
      }),
      CLAIM_WIN.onClick((click, id) => requests.changeByClick(click, id, claiming(click))),
      CONFIRM_CLAIM.onClick(async (click, id) => {
        if (await requests.change(click, id, claiming(click)))
          await click.responder.update({ content: click.words('claim-done') });
      }),
      WITHDRAW_END.onClick(async (click, id) => {
        const match = await requests.change(click, id, (current) =>
          withdrawRequestToEnd(current, click.user.userId),
        );
        if (match) await click.responder.update({ content: click.words('end-withdrawn') });
      }),
    ],
  };
}
