import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { newGame } from '../../src/engine/setup.ts';
import { legalActions, phaseOf } from '../../src/engine/turn.ts';
import { replayRequest } from '../../src/records/replays/replay.ts';

const PLAYERS = [
  { colour: 'green', name: 'Fox', computer: false },
  { colour: 'red', name: null, computer: true },
  { colour: 'blue', name: 'Newt', computer: false },
  { colour: 'orange', name: 'Moth', computer: false },
];

export const LONGEST_RULES = { length: 'long', die: 'gentle', recycle: true };

/** The export of a whole game by careful players, or by players who move at random. */
export function exportOf(seed, rules = {}, { careful = true } = {}) {
  const random = seededRandom(seed);
  const first = newGame(rules, random);
  const actions = [];
  for (let position = first; phaseOf(position) !== 'over'; ) {
    const action =
      phaseOf(position) === 'roll'
        ? { type: 'roll', value: pick(position.rules.die, random) }
        : careful
          ? chooseNormal(viewOf(position), random)
          : pick(legalActions(position), random);
    actions.push(makeAction(action));
    position = playLegal(position, action).position;
  }
  return { position: makePosition(first), actions, players: PLAYERS.slice(0, first.rules.seats) };
}

export function gameOf(request) {
  const game = replayRequest(request);
  if (!game.ok) throw new Error(game.error);
  return game.value;
}
