import type { ServerSets } from '../../../community/servers/sets/server-sets.ts';
import { accepting, challenging, declining } from '../../../matches/invitations/invitations.ts';
import type { User } from '../../../matches/match.ts';
import type { MatchOptions } from '../../../matches/options.ts';
import { openToAll, withdraw } from '../../../matches/play/invitation.ts';
import type { Channels } from '../../discord/channels.ts';
import { memberName } from '../../discord/member-name.ts';
import type { CommandOptions } from '../../interactions/commands.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { withButtonsSet } from '../../requests/chosen-set.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import type { ThreadOpener } from '../../requests/thread-opener.ts';
import { ACCEPT, CHALLENGE, CHALLENGE_IN_THREAD, DECLINE, OPEN_TO_ALL, WITHDRAW } from './buttons.ts';

/** Why the user in the option `opponent` cannot be challenged. */
export function opponentProblem(
  { user, words, access, setting }: UserRequest,
  given: CommandOptions,
): string | null {
  const opponent = given.getUser('opponent');
  if (!opponent) return null;
  if (opponent.id === user.userId) return words('refusal.own-opponent');
  if (opponent.bot) return words('opponent-is-bot');
  if (setting !== 'server') return null;
  const member = given.getMember('opponent');
  if (!member) return words('opponent-not-here');
  return access.isOpenTo(member) ? null : words('hidden-place.opponent');
}

export const openChallenge = (
  opener: MatchOpener,
  request: UserRequest,
  opponent: User,
  options: MatchOptions,
): Promise<void> =>
  opener.open(
    request,
    challenging(request.place, request.user, opponent, options),
    CHALLENGE_IN_THREAD.id(opponent.userId, options),
  );

/** A button's id has no room for a name. A challenge is worth sending without one, if Discord does not tell it. */
async function lookUp(channels: Channels, { place, setting }: UserRequest, userId: string): Promise<User> {
  const member = setting === 'server' && (await channels.member(place.serverId, userId).catch(() => null));
  if (!member) return { userId, name: '' };
  const { global_name: globalName, username } = member.user;
  return { userId, name: memberName({ globalName, username }, member) };
}

/** The buttons of an invitation, be it a challenge or a rematch. */
export const challengeFeature = (
  requests: MatchRequests,
  opener: MatchOpener,
  threads: ThreadOpener,
  serverSets: ServerSets,
  channels: Channels,
): Feature => ({
  worksAnywhere: true,
  buttons: [
    CHALLENGE.onClick((click, opponentId, written) =>
      withButtonsSet(serverSets, click, written, async (options) =>
        openChallenge(opener, click, await lookUp(channels, click, opponentId), options),
      ),
    ),
    CHALLENGE_IN_THREAD.onClick((click, opponentId, written) =>
      withButtonsSet(serverSets, click, written, async (options) => {
        const opponent = await lookUp(channels, click, opponentId);
        await threads.open(click, options, (place) => challenging(place, click.user, opponent, options));
      }),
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
