import { actorOf } from '../../../../engine/turn.ts';
import { isOpen, isStarted, NO_SERVER, type StartedMatch } from '../../../../matches/match.ts';
import type { Matches } from '../../../../matches/matches.ts';
import { piecesOf } from '../../../../matches/options.ts';
import type { ReviewRequest } from '../../../../practice/review/review.ts';
import type { Archive } from '../../../../records/replays/archive.ts';
import { positionAt } from '../../../../records/replays/replay.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { aliasTag } from '../../../messages/names.ts';
import type { View } from '../../../messages/view.ts';
import { type PastMatchNeeds, withheldView } from '../../../requests/past-match-access.ts';
import type { Source } from './buttons.ts';

export interface SubjectNeeds extends PastMatchNeeds {
  readonly matches: Pick<Matches, 'find' | 'firstBoardOf'>;
  readonly archive: Pick<Archive, 'replay' | 'causes' | 'secretUntil'>;
}

/** A match that is over, from one person's side. */
export interface Subject extends ReviewRequest {
  readonly match: StartedMatch;
  /** The decisions are those of a run's voters. */
  readonly isCrowd: boolean;
}

/** A server's match is reviewed on that server, and any other wherever its button is. */
export async function subjectOf(
  needs: SubjectNeeds,
  request: UserRequest,
  source: Source,
  id: string,
): Promise<Subject | 'unknown' | 'open' | 'unplayable' | View> {
  const { matches, archive } = needs;
  const { place, user } = request;
  const match = await matches.find(id);
  const serverId = source === 'private' ? NO_SERVER : place.serverId;
  if (!match || match.serverId !== serverId || !isStarted(match)) return 'unknown';
  if (isOpen(match)) return 'open';
  const withheld = serverId !== NO_SERVER && (await withheldView(needs, request, match));
  if (withheld) return withheld;
  const replayed = await archive.replay(match);
  if (!replayed || replayed === 'unplayable') return 'unplayable';
  const { seats } = match.game;
  // An export has no words, so it leaves out an alias.
  const players = replayed.game.players.map((player) => {
    const alias = match.people.find(({ colour }) => colour === player.colour)?.alias;
    return alias ? { ...player, name: aliasTag(request.words, alias) } : player;
  });
  const game = { ...replayed.game, players };
  const isCrowd = match.kind === 'run';
  const own = (await archive.causes(id)).flatMap((cause, ply) => {
    const isTheirs = isCrowd || seats[actorOf(positionAt(game, ply)) ?? 0]?.userId === user.userId;
    return isTheirs && ['person', 'plan', 'vote'].includes(cause) ? ply : [];
  });
  return {
    match,
    game,
    actions: replayed.exported.actions,
    own,
    strips: piecesOf(match.options).strips,
    isCrowd,
  };
}
