import { pick, seededRandom } from '../../src/engine/random.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { landingsOf } from '../../src/render/board/dungeon/landings.ts';
import { playedScenes } from '../../test/render/played-scenes.ts';

const COUNT = 24;
const PER_GAME = 2;
const GAMES = [{}, { length: 'short', goal: 1 }, { seats: 2 }, {}, { mode: 'coop' }, { length: 'long' }];

/** The game's moves as a player sees them against instant computers: with all that happened since their last one. */
function sinceOwnMove(scenes) {
  return scenes.flatMap((scene, index) => {
    if (scene.mover === null || !scene.position.alarm) return [];
    const seat = actorOf(scene.position);
    const last = scenes.slice(0, index).findLastIndex(({ position }) => actorOf(position) === seat);
    return { ...scene, events: scenes.slice(last + 1, index + 1).flatMap(({ events }) => events) };
  });
}

const crowdOf = (scene) =>
  scene.events.length +
  2 * scene.position.carrying.filter(Boolean).length +
  2 * landingsOf(scene).filter(({ struck, warned }) => struck || warned).length;

/** Busy positions of seeded games between computers: one from each half of a game, among its six most crowded. */
export function crowdedScenes() {
  const random = seededRandom(24);
  return Array.from({ length: COUNT / PER_GAME }, (_, game) => {
    const scenes = sinceOwnMove(playedScenes(101 + game, GAMES[game % GAMES.length]));
    const half = Math.floor(scenes.length / 2);
    return [scenes.slice(0, half), scenes.slice(half)].map((part) =>
      pick(part.toSorted((a, b) => crowdOf(b) - crowdOf(a)).slice(0, 6), random),
    );
  }).flat();
}
