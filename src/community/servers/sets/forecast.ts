import { chooseNormal } from '../../../computers/normal.ts';
import { viewOf } from '../../../computers/view.ts';
import { playLegal } from '../../../engine/play.ts';
import type { Position } from '../../../engine/position.ts';
import { seededRandom } from '../../../engine/random.ts';
import { isOver, resultOf } from '../../../engine/result.ts';
import type { GameSet } from '../../../engine/sets/set.ts';
import { newGame, type OwnRules } from '../../../engine/setup.ts';
import { SPRINT_RULES } from '../../../matches/options.ts';
import type { Forecast } from '../../../matches/own-set.ts';

/** Enough to give the share of co-op wins within about five points. */
const GAMES = { coop: 400, ffa: 200, sprint: 100 };
/** A set whose games last longer than this on average gets fewer of them, so that it takes no longer. */
const ROUNDS_A_GAME = 50;

/** The last positions of games between normal computers. The seeds are fixed, so a set always gets the same forecast. */
function endsOf(rules: Partial<OwnRules>, games: number): Position[] {
  const ends: Position[] = [];
  for (let rounds = 0; ends.length < games && rounds < games * ROUNDS_A_GAME; ) {
    const random = seededRandom(ends.length);
    let position = newGame(rules, random);
    while (!isOver(position)) position = playLegal(position, chooseNormal(viewOf(position), random)).position;
    ends.push(position);
    rounds += position.round;
  }
  return ends;
}

const meanOf = (ends: readonly Position[], measure: (end: Position) => number) =>
  Number((ends.reduce((sum, end) => sum + measure(end), 0) / ends.length).toFixed(3));

export function forecastOf({ strips, die, goal }: GameSet): Forecast {
  const ffa = endsOf({ strips, die, goal }, GAMES.ffa);
  const coop = endsOf({ strips, die, mode: 'coop' }, GAMES.coop);
  const sprints = endsOf({ strips, die, ...SPRINT_RULES, goal: 1 }, GAMES.sprint);
  const roundsOf = (ends: readonly Position[]) => meanOf(ends, ({ round }) => round);
  return {
    ffaRounds: roundsOf(ffa),
    sprintRounds: roundsOf(sprints),
    coopRounds: roundsOf(coop),
    coopWins: meanOf(coop, (end) => Number(resultOf(end)?.reason === 'coins')),
    timeouts: meanOf(ffa, (end) => Number(resultOf(end)?.reason === 'time')),
  };
}
