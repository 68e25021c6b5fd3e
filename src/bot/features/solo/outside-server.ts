import type { Matches } from '../../../matches/matches.ts';
import type { Practice } from '../../../practice/ladder/practice.ts';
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
  (practice: Practice, matches: Matches, requests: MatchRequests) =>
  async (request: UserRequest, given: CommandOptions): Promise<boolean> => {
    const { responder, user, place } = request;
    const refusal = refusalOf(request, given);
    if (refusal) {
      await responder.privately(refusal);
      return true;
    }
    if (given.data[0]?.options?.length) return false;
    // Not `openIn`: a chat from an earlier release can have further duels beside the one that holds it.
    for (const { id } of await practice.openMatchesOf(user.userId)) {
      const boards = await matches.boardsOf(id);
      if (!boards.some(({ channelId, viewerId }) => channelId === place.channelId && viewerId === null))
        continue;
      await requests.showBoard(request, id);
      return true;
    }
    return false;
  };
