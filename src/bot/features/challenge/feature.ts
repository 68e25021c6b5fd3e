import { accepting, challenging, declining } from '../../../invitations/invitations.ts';
import type { MatchOptions } from '../../../matches/options.ts';
import { openToAll, withdraw } from '../../../matches/play/invitation.ts';
import type { CommandOptions } from '../../interactions/commands.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { type ChoosingNeeds, withButtonsSet } from '../sets/choosing.ts';
import type { MatchOpener } from '../shared/match-opener.ts';
import type { MatchRequests } from '../shared/match-requests.ts';
import type { ThreadOpener } from '../shared/thread-opener.ts';
import { ACCEPT, CHALLENGE, CHALLENGE_IN_THREAD, DECLINE, OPEN_TO_ALL, WITHDRAW } from './buttons.ts';

interface Needs extends ChoosingNeeds {
  readonly requests: MatchRequests;
  readonly opener: MatchOpener;
  readonly threads: ThreadOpener;
}

/** Why the user in the option `opponent` cannot be challenged. */
export function opponentProblem({ user, words }: UserRequest, given: CommandOptions): string | null {
  const opponent = given.getUser('opponent');
  if (!opponent) return null;
  if (opponent.id === user.userId) return words('refusal.own-opponent');
  if (opponent.bot) return words('opponent-is-bot');
  return given.getMember('opponent') ? null : words('opponent-not-here');
}

export const openChallenge = (
  opener: MatchOpener,
  request: UserRequest,
  opponentId: string,
  options: MatchOptions,
): Promise<void> =>
  opener.open(
    request,
    challenging(request.place, request.user, opponentId, options),
    CHALLENGE_IN_THREAD.id(opponentId, options),
  );

/** The buttons of an invitation, be it a challenge or a rematch. */
export const challengeFeature = ({ requests, opener, threads, serverSets }: Needs): Feature => ({
  buttons: [
    CHALLENGE.onClick((click, opponentId, written) =>
      withButtonsSet({ serverSets }, click, written, (options) =>
        openChallenge(opener, click, opponentId, options),
      ),
    ),
    CHALLENGE_IN_THREAD.onClick((click, opponentId, written) =>
      withButtonsSet({ serverSets }, click, written, (options) =>
        threads.open(click, options, (place) => challenging(place, click.user, opponentId, options)),
      ),
    ),
    ACCEPT.onClick((click, id) => requests.changeByClick(click, id, accepting(click.user))),
    DECLINE.onClick((click, id) => requests.changeByClick(click, id, declining(click.user.userId))),
    WITHDRAW.onClick((click, id) =>
      requests.changeByClick(click, id, (match, context) => withdraw(match, click.user.userId, context)),
    ),
    OPEN_TO_ALL.onClick((click, id) =>
      requests.changeByClick(click, id, (match, context) => openToAll(match, click.user.userId, context)),
    ),
  ],
});
