import { sceneOfRequest } from '../bot/messages/game/request-scene.ts';
import { makePosition } from '../engine/position-text.ts';
import { seededRandom } from '../engine/random.ts';
import { newGame } from '../engine/setup.ts';
import { renderBoard } from '../render/board/board.ts';

/** Loads the font and draws the common sprites, so that the first click does not have to wait for them. */
export function drawFirstBoard(): void {
  const scene = sceneOfRequest({ position: makePosition(newGame({}, seededRandom(1))), actions: [] });
  if (!scene.ok) throw new Error(scene.error);
  renderBoard(scene.value);
}
