import type { Pawn } from '../../../engine/position.ts';
import { moversOf } from '../../../engine/turn.ts';
import { type PrivateGame, replayOf } from '../../../practice/ladder/game.ts';
import type { ReplayedGame } from '../../../records/replays/replay.ts';
import { pictureAsync } from '../../messages/game/board-picture.ts';
import { seatsOfReplay } from '../../messages/game/replay-text.ts';
import type { Upload } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

export interface ShownGame {
  readonly game: PrivateGame;
  /** Its rivals have their names in the reader's language. */
  readonly replay: ReplayedGame;
}

export function shownGame(words: Words, game: PrivateGame | null): ShownGame | null {
  if (!game) return null;
  const seats = game.seats.map((seat) =>
    seat.rival ? { ...seat, name: words(`rival.${seat.rival}`) } : seat,
  );
  const replay = replayOf({ ...game, seats });
  return replay && { game, replay };
}

export const moverOf = ({ replay }: ShownGame, wizardFirst: boolean): Pawn | null =>
  moversOf(replay.last).at(wizardFirst ? -1 : 0) ?? null;

export function gamePicture(words: Words, { game, replay }: ShownGame, mover: Pawn | null): Promise<Upload> {
  const events = replay.steps.slice(game.seenPlies).flatMap(({ events }) => events);
  return pictureAsync(words, { position: replay.last, seats: seatsOfReplay(words, replay), events, mover });
}
