import type { Deed } from '../../../community/moderation/deed.ts';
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
import { NO } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { noted } from '../../requests/noted.ts';
import { CLAIM_WIN, END_MATCH, WITHDRAW_END } from './buttons.ts';

export const keepPlaying = (words: Words, answer: 'end-cancelled' | 'leave-cancelled') => ({
  id: NO.id(answer),
  label: words('button-end-no'),
});

/** For the last person in a rated match, who could only lose by ending or leaving it. */
export const offerClaim = (requests: MatchRequests, request: UserRequest, match: Match): Promise<void> =>
  requests.ask(request, match, {
    cost: request.words('claim-offer'),
    yes: { id: CLAIM_WIN.id(match.id), label: request.words('button-claim.long'), style: 'green' },
    no: keepPlaying(request.words, 'end-cancelled'),
  });

/** For somebody whose request is waiting for the others. */
function requestedView(words: Words, match: Match, userId: string): View {
  const person = personIn(match, userId);
  return {
    content: words('end-asked', { round: person ? lastRoundOfRequest(person) : 0 }),
    components: rows([button(WITHDRAW_END.id(match.id), words('button-end-withdraw'))]),
  };
}

/** An organiser has a moderator's say over a run, and over nothing else. */
const hasSay = ({ isModerator, isOrganiser }: UserRequest, { kind }: Match): boolean =>
  kind === 'run' ? isOrganiser : isModerator;

/** Null for players who end their own match, and a host who closes their lobby. */
function deedOfEnding(request: UserRequest, match: Match): Deed | null {
  const { userId } = request.user;
  if (!mayRule(match, userId, hasSay(request, match))) return null;
  if (match.kind === 'run') return { kind: 'run-ended' };
  const [host] = match.people;
  return host?.userId === userId ? null : { kind: 'match-ended', target: host };
}

export function endFeature(requests: MatchRequests): Feature {
  async function ask(request: UserRequest, match: Match | null): Promise<void> {
    if (!match) return;
    const { user, words } = request;
    const isModerator = hasSay(request, match);
    if (claimantOf(match)?.userId === user.userId) return offerClaim(requests, request, match);
    const refusal = whyMayNotEnd(match, user.userId, isModerator);
    if (refusal === 'already-asked')
      return requests.tell(request, match, requestedView(words, match, user.userId));
    if (refusal) return requests.refuse(request, refusal, match);
    await requests.ask(request, match, {
      cost: lines(
        words(endsAtOnce(match, user.userId, isModerator) ? 'end-confirm' : 'end-confirm-asking'),
        isRated({ ...match, status: 'closed' }) &&
          words(mayRule(match, user.userId, isModerator) ? 'end-cost-ruling' : 'end-cost'),
      ),
      yes: { id: END_MATCH.id(match.id), label: words('button-end-yes') },
      no: keepPlaying(words, 'end-cancelled'),
    });
  }

  async function end(click: Click, id: string): Promise<void> {
    const { user, words } = click;
    const match = await requests.change(
      click,
      id,
      noted(
        click,
        (current) => deedOfEnding(click, current),
        (current, context) => askToEnd(current, user.userId, hasSay(click, current), context),
      ),
    );
    if (!match) return;
    await requests.tell(
      click,
      match,
      match.status === 'closed' ? { content: words('end-done') } : requestedView(words, match, user.userId),
    );
  }

  return {
    commands: [
      { name: 'end', run: async (request) => ask(request, await requests.findOpenOrRanked(request)) },
    ],
    buttons: [
      END_MATCH.onClick(async (click, id) =>
        click.isConfirmed ? end(click, id) : ask(click, await requests.find(click, id)),
      ),
      // On the board it needs no question, since the claimant loses nothing.
      CLAIM_WIN.onClick(async (click, id) => {
        const claiming: Decision = (match, context) => claimWin(match, click.user.userId, context);
        if (!click.isConfirmed) return requests.changeByClick(click, id, claiming);
        const match = await requests.change(click, id, claiming);
        if (match) await requests.tell(click, match, { content: click.words('claim-done') });
      }),
      WITHDRAW_END.onClick(async (click, id) => {
        const match = await requests.change(click, id, (current) =>
          withdrawRequestToEnd(current, click.user.userId),
        );
        if (match) await requests.tell(click, match, { content: click.words('end-withdrawn') });
      }),
    ],
  };
}
