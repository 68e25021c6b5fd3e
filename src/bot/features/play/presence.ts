import { declining } from '../../../matches/invitations/invitations.ts';
import { cupOf, inviteeIn, type Match } from '../../../matches/match.ts';
import type { Decision } from '../../../matches/matches.ts';
import { claimantOf } from '../../../matches/play/claim.ts';
import { comeBack, leave, whyMayNotLeave } from '../../../matches/play/presence.ts';
import { isRated } from '../../../matches/rated.ts';
import { resumeRun } from '../../../matches/runs/run.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { COME_BACK } from '../../screens.ts';
import { CANCEL_LEAVE, CONFIRM_LEAVE } from './buttons.ts';
import { claimView } from './end.ts';

const leaving =
  ({ user }: UserRequest): Decision =>
  (match, context, db) =>
    inviteeIn(match, user.userId)
      ? declining(user.userId)(match, context, db)
      : leave(match, user.userId, context);

/** What leaving costs, beside the seat. */
function costOf(match: Match, userId: string): 'closes' | 'rated' | 'unrated' {
  if (match.people.every((person) => person.userId === userId || person.presence === 'left')) return 'closes';
  return isRated(match) ? 'rated' : 'unrated';
}

const confirmView = (words: Words, match: Match, userId: string): View => ({
  content: lines(
    words(`leave-confirm.${costOf(match, userId)}`),
    cupOf(match) && words('cup-confirm.leave-table'),
  ),
  components: rows([
    button(CONFIRM_LEAVE.id(match.id), words('button-leave-yes'), { style: 'red' }),
    button(CANCEL_LEAVE.id(), words('button-end-no')),
  ]),
});

const leftView = (words: Words, { status, game }: Match): View => ({
  content: words(status === 'closed' ? 'left-and-closed' : game ? 'left-match' : 'left-lobby'),
});

export const presenceFeature = (requests: MatchRequests): Feature => ({
  commands: [
    {
      name: 'leave',
      async run(request) {
        const { responder, user, words } = request;
        const open = await requests.findOpen(request);
        if (!open) return;
        if (claimantOf(open)?.userId === user.userId) return responder.privately(claimView(words, open));
        if (open.game && !whyMayNotLeave(open, user.userId))
          return responder.privately(confirmView(words, open, user.userId));
        const match = await requests.change(request, open.id, leaving(request));
        if (match) await responder.privately(leftView(words, match));
      },
    },
  ],
  buttons: [
    CANCEL_LEAVE.onClick(({ responder, words }) => responder.update({ content: words('leave-cancelled') })),
    CONFIRM_LEAVE.onClick(async (click, id) => {
      const match = await requests.change(click, id, leaving(click));
      if (match) await click.responder.update(leftView(click.words, match));
    }),
    COME_BACK.onClick((click, id) =>
      requests.changeByClick(click, id, (match, context) =>
        match.kind === 'run'
          ? resumeRun(match, click.isModerator, context)
          : comeBack(match, click.user.userId, context),
      ),
    ),
  ],
});
