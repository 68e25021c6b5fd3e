import type { GameEvent } from '../../../engine/events.ts';
import type { Look } from '../../../engine/looks.ts';
import type { Parsed } from '../../../engine/position-text.ts';
import { playRequest } from '../../../engine/request.ts';
import { moversOf, phaseOf } from '../../../engine/turn.ts';
import { playersOf, winnersOfRequest } from '../../../records/replays/replay.ts';
import type { Scene } from '../../../render/board/scene.ts';
import { shownNames } from '../names.ts';
import { wordsFor } from '../words.ts';
import { pictureWords } from './picture-words.ts';
import { seatsOfReplay } from './replay-text.ts';

/** The position after a request's actions, with the trail of the last one. */
export function sceneOfRequest(request: unknown, look?: Look): Parsed<Scene> {
  let events: readonly GameEvent[] = [];
  const played = playRequest(request, (step) => {
    events = step.events;
  });
  if (!played.ok) return played;

  const position = played.value.last;
  const words = wordsFor('en', look);
  const seats = seatsOfReplay(words, { players: playersOf(request, position.rules.seats) });
  const colours = seats.map(({ colour }) => colour);
  const names = shownNames(seats.map(({ name }) => name));
  const mover = phaseOf(position) === 'move' ? (moversOf(position)[0] ?? null) : null;
  const winners = winnersOfRequest(request, position);
  return {
    ok: true,
    value: {
      position,
      look,
      seats,
      events,
      mover,
      winners,
      words: pictureWords(words, position, colours, names, winners),
    },
  };
}
