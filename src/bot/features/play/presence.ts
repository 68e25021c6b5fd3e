import { declining } from '../../../matches/invitations/invitations.ts';
import { cupOf, inviteeIn, type Match } from '../../../matches/match.ts';
import type { Decision } from '../../../matches/matches.ts';
import { claimantOf } from '../../../matches/play/claim.ts';
import { comeBack, leave, whyMayNotLeave } from '../../../matches/play/presence.ts';
import { isRated } from '../../../matches/rated.ts';
import { resumeRun } from '../../../matches/runs/run.ts';
import type { Feature } from '../../interactions/feature.ts';
import { confirm, show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { lines, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { noted, resumeDeed } from '../../requests/noted.ts';
import { COME_BACK } from '../../screens.ts';
import { LEAVE_MATCH } from './buttons.ts';
import { keepPlaying, offerClaim } from './end.ts';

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

export const costOfLeaving = (words: Words, match: Match, userId: string): string =>
  lines(words(`leave-confirm.${costOf(match, userId)}`), cupOf(match) && words('cup-confirm.leave-table'));

const askToLeave = (request: UserRequest, match: Match): Promise<void> =>
  confirm(request, {
    cost: costOfLeaving(request.words, match, request.user.userId),
    yes: { id: LEAVE_MATCH.id(match.id), label: request.words('button-leave-yes') },
    no: keepPlaying(request.words, 'leave-cancelled'),
  });

export const leftView = (words: Words, { status, game }: Match): View => ({
  content: words(status === 'closed' ? 'left-and-closed' : game ? 'left-match' : 'left-lobby'),
});

/** What `/booty leave` does, where that is not to resign. */
export async function offerToLeave(
  requests: MatchRequests,
  request: UserRequest,
  open: Match,
): Promise<void> {
  const { responder, user, words } = request;
  if (claimantOf(open)?.userId === user.userId) return offerClaim(requests, request, open);
  if (open.game && !whyMayNotLeave(open, user.userId)) return askToLeave(request, open);
  const match = await requests.change(request, open.id, leaving(request));
  if (match) await responder.privately(leftView(words, match));
}

export const presenceFeature = (requests: MatchRequests): Feature => ({
  buttons: [
    LEAVE_MATCH.onClick(async (click, id) => {
      const match = await requests.change(click, id, leaving(click));
      if (match) await show(click, leftView(click.words, match));
    }),
    COME_BACK.onClick((click, id) =>
      requests.changeByClick(
        click,
        id,
        noted(click, resumeDeed, (match, context) =>
          match.kind === 'run'
            ? resumeRun(match, click.isOrganiser, context)
            : comeBack(match, click.user.userId, context),
        ),
      ),
    ),
  ],
});
