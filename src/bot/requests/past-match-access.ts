import { cupOf, type Match, personIn } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Archive } from '../../records/replays/archive.ts';
import type { UserRequest } from '../interactions/request.ts';
import { button, relativeTime, rows, type View } from '../messages/view.ts';
import { OPEN_HISTORY } from '../screens.ts';

export interface PastMatchNeeds {
  readonly archive: Pick<Archive, 'secretUntil'>;
  readonly matches: Pick<Matches, 'firstBoardOf'>;
  readonly clock: Clock;
}

/** A match is shown to its players, and to whoever can view its channel. A cup's tables go by the cup's channel. */
export async function maySee(
  matches: PastMatchNeeds['matches'],
  { user, access }: UserRequest,
  match: Match,
): Promise<boolean> {
  if (personIn(match, user.userId)) return true;
  return access.mayView((cupOf(match) ?? (await matches.firstBoardOf(match))).channelId);
}

/** Why this user gets no export, replay or review of a match of their server; null if they may have them. */
export async function withheldView(
  { archive, matches, clock }: PastMatchNeeds,
  request: UserRequest,
  match: Match,
): Promise<View | null> {
  const { words } = request;
  const components = rows([button(OPEN_HISTORY.id(null), words('button-history'))]);
  if (!(await maySee(matches, request, match))) return { content: words('hidden-place.match'), components };
  const secret = await archive.secretUntil(match, clock.now());
  return (
    secret && {
      content: words(`heist-secret.${secret.why}`, { when: relativeTime(secret.until) }),
      components,
    }
  );
}
