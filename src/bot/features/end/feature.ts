import type { Match } from '../../../matches/match.ts';
import { askToEnd, endsAtOnce, whyMayNotEnd } from '../../../matches/play/end-match.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, rows } from '../../messages/view.ts';
import type { MatchRequests } from '../shared/match-requests.ts';
import { AGREE_TO_END, CANCEL_END, CONFIRM_END } from './buttons.ts';

export function endFeature(requests: MatchRequests): Feature {
  async function confirm(request: UserRequest, match: Match | null): Promise<void> {
    if (!match) return;
    const { responder, user, isModerator, words } = request;
    const refusal = whyMayNotEnd(match, user.userId, isModerator);
    if (refusal) return requests.refuse(request, refusal, match);
    await responder.privately({
      content: words(endsAtOnce(match, user.userId, isModerator) ? 'end-confirm' : 'end-confirm-asking'),
      components: rows([
        button(CONFIRM_END.id(match.id), words('button-end-yes'), { style: 'red' }),
        button(CANCEL_END.id(), words('button-end-no')),
      ]),
    });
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
          await responder.update({ content: words(match.status === 'closed' ? 'end-done' : 'end-asked') });
      }),
    ],
  };
}
