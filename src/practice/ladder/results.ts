import { seatsOf } from '../../engine/position.ts';
import { resultOf } from '../../engine/result.ts';
import type { Db } from '../../platform/store/schema.ts';
import { awardAchievements } from '../../records/achievements/award.ts';
import type { ReplayedGame } from '../../records/replays/replay.ts';
import { logOf, type PrivateGame, replayOf } from './game.ts';
import { addStars } from './queries.ts';
import { stageNamed } from './stages.ts';
import { type Stars, starsOf } from './stars.ts';

export const starsOfGame = ({ stage }: PrivateGame, { last, steps }: ReplayedGame): Stars =>
  stage
    ? starsOf(
        stageNamed(stage).challenges,
        last,
        steps.flatMap(({ events }) => events),
      )
    : 0;

/** Stores the stars and achievements of a game that has been played to its end. A retry earns neither. */
export async function recordResult(db: Db, game: PrivateGame, now: number): Promise<void> {
  const replay = game.kind !== 'retry' && replayOf(game);
  if (!replay) return;
  const stars = starsOfGame(game, replay);
  if (game.stage && stars > 0) await addStars(db, { user_id: game.userId, stage: game.stage, stars });
  await awardAchievements(db, {
    id: game.id,
    serverId: null,
    endedAt: now,
    end: replay.last,
    log: logOf(game, replay),
    seats: seatsOf(replay.last.rules).map((seat) => ({
      userId: game.seats[seat]?.userId ?? null,
      computer: game.seats[seat]?.computer,
    })),
    winners: (resultOf(replay.last)?.winners ?? []).flatMap((seat) => game.seats[seat]?.userId ?? []),
    opponents: game.seats.flatMap(({ userId }) => userId ?? []),
    isWhole: replay.first.round === 1,
  });
}
