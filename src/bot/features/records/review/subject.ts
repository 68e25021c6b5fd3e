import { actorOf } from '../../../../engine/turn.ts';
import { isOpen, isStarted } from '../../../../matches/match.ts';
import type { Matches } from '../../../../matches/matches.ts';
import { levelOf, piecesOf } from '../../../../matches/options.ts';
import { logOf, type PrivateSeat } from '../../../../practice/ladder/game.ts';
import { isOpenGame, type PrivateGames } from '../../../../practice/ladder/private-games.ts';
import type { ReviewRequest } from '../../../../practice/review/review.ts';
import type { Archive } from '../../../../records/replays/archive.ts';
import { positionAt } from '../../../../records/replays/replay.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import type { View } from '../../../messages/view.ts';
import { type PastMatchNeeds, withheldView } from '../../../requests/past-match-access.ts';
import { shownGame } from '../../solo/shown-game.ts';
import type { Source } from './buttons.ts';

export interface SubjectNeeds extends PastMatchNeeds {
  readonly matches: Pick<Matches, 'find'>;
  readonly archive: Pick<Archive, 'replay' | 'causes' | 'secretUntil'>;
  readonly privateGames: Pick<PrivateGames, 'find'>;
}

/** A game that is over, from one person's side. */
export interface Subject extends ReviewRequest {
  /** Who plays each seat in a retry. */
  readonly seats: readonly PrivateSeat[];
  /** The decisions are those of a run's voters. */
  readonly isCrowd: boolean;
}

export type SubjectRefusal = 'unknown' | 'open' | 'unplayable';

/** In a retry, other people's seats go to the normal computer. Their names are left out, since it is stored. */
const substituteFor = ({ colour }: Pick<PrivateSeat, 'colour'>): PrivateSeat => ({
  colour,
  userId: null,
  name: '',
  computer: 'normal',
});

async function matchSubject(needs: SubjectNeeds, request: UserRequest, id: string) {
  const { matches, archive } = needs;
  const { place, user } = request;
  const match = await matches.find(id);
  if (!match || match.serverId !== place.serverId || !isStarted(match)) return 'unknown';
  if (isOpen(match)) return 'open';
  const withheld = await withheldView(needs, request, match);
  if (withheld) return withheld;
  const replayed = await archive.replay(match);
  if (!replayed || replayed === 'unplayable') return 'unplayable';
  const { game, exported } = replayed;
  const isCrowd = match.kind === 'run';
  const seats = match.game.seats.map(({ colour, userId }): PrivateSeat => {
    if (isCrowd || userId === user.userId) return { ...user, colour };
    return {
      ...substituteFor({ colour }),
      ...(userId === null && { computer: levelOf(match.options, colour) }),
    };
  });
  const own = (await archive.causes(id)).flatMap((cause, ply) => {
    const isTheirs = seats[actorOf(positionAt(game, ply)) ?? 0]?.userId === user.userId;
    return isTheirs && ['person', 'plan', 'vote'].includes(cause) ? ply : [];
  });
  return { game, actions: exported.actions, own, strips: piecesOf(match.options).strips, seats, isCrowd };
}

async function privateSubject({ privateGames }: SubjectNeeds, { user, words }: UserRequest, id: string) {
  const shown = shownGame(words, await privateGames.find(id));
  if (!shown) return 'unknown';
  const { game, replay } = shown;
  if (isOpenGame(game)) return 'open';
  const own = logOf(game, replay).flatMap(({ seat, cause }, ply) =>
    cause === 'person' && game.seats[seat ?? 0]?.userId === user.userId ? ply : [],
  );
  const seats = game.seats.map((seat) =>
    seat.computer || seat.userId === user.userId ? seat : substituteFor(seat),
  );
  return { game: replay, actions: game.actions, own, strips: game.strips, seats, isCrowd: false };
}

export const subjectOf = (
  needs: SubjectNeeds,
  request: UserRequest,
  source: Source,
  id: string,
): Promise<Subject | SubjectRefusal | View> =>
  (source === 'match' ? matchSubject : privateSubject)(needs, request, id);
