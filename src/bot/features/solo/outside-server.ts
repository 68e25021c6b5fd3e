import { personIn } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import type { CommandOptions } from '../../interactions/commands.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, rows, type View } from '../../messages/view.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { OPEN_SOLO } from '../../screens.ts';

export const needsServerView = ({ words }: UserRequest): View => ({
  content: words('error-needs-server'),
  components: rows([button(OPEN_SOLO.id(), words('button-solo.open'), { style: 'blue' })]),
});

function refusalOf(request: UserRequest, given: CommandOptions): View | null {
  if (request.setting !== 'chat') return needsServerView(request);
  if (given.get('set')) return { content: request.words('set-needs-server') };
  return given.get('pace') ? { content: request.words('chat-has-no-pace') } : null;
}

/**
 * Answers a `/booty new` outside a server that opens no match, and says whether it did. The bare command brings the
 * user's match back to the bottom of the chat.
 */
export const answeringOutsideServer =
  (matches: Matches, requests: MatchRequests) =>
  async (request: UserRequest, given: CommandOptions): Promise<boolean> => {
    const { responder, user, place } = request;
    const refusal = refusalOf(request, given);
    if (refusal) {
      await responder.privately(refusal);
      return true;
    }
    if (given.data[0]?.options?.length) return false;
    const open = await matches.openIn(place.channelId);
    if (!open || !personIn(open, user.userId)) return false;
    await requests.showBoard(request, open.id);
    return true;
  };
