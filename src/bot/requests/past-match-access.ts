import { cupOf, type Match, personIn } from '../../matches/match.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Archive } from '../../records/replays/archive.ts';
import type { UserRequest } from '../interactions/request.ts';
import { button, relativeTime, rows, type View } from '../messages/view.ts';
import { OPEN_HISTORY } from '../screens.ts';

export interface PastMatchNeeds {
  readonly archive: Pick<Archive, 'secretUntil'>;
  readonly clock: Clock;
}

/** A match is shown to its players, and to whoever can view its channel. A cup's tables go by the cup's channel. */
export async function maySee({ user, access }: UserRequest, match: Match): Promise<boolean> {
  return (
    personIn(match, user.userId) !== undefined || access.mayView(cupOf(match)?.channelId ?? match.channelId)
  );
}

/** Why this user gets no export, replay or review of a match of their server; null if they may have them. */
export async function withheldView(
  { archive, clock }: PastMatchNeeds,
  request: UserRequest,
  match: Match,
): Promise<View | null> {
  const { words } = request;
  const components = rows([button(OPEN_HISTORY.id(null), words('button-history'))]);
  if (!(await maySee(request, match))) return { content: words('hidden-place.match'), components };
  const secret = await archive.secretUntil(match, clock.now());
  return (
    secret && {
      content: words(`heist-secret.${secret.why}`, { when: relativeTime(secret.until) }),
      components,
    }
  );
}
