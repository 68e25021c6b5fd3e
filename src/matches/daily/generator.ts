import { setImmediate } from 'node:timers/promises';
import { pick, type Random, seededRandom } from '../../engine/random.ts';
import { waysToLie } from '../../engine/strip.ts';
import { aimless, hasty, luckOf } from './luck.ts';
import { type Endgame, type Puzzle, TRICKS, type Trick } from './puzzle.ts';
import { sketch } from './sketch.ts';
import { type Meter, winningLine } from './solver.ts';
import { both, firstStripAs, homeward, likelyLines, straightHome, uneaten, WITHOUT } from './tricks.ts';

const ROUNDS = 4;
/** A pushed strip reaches only a pawn near the top, which is too far from home for three rounds. */
const PARS: Readonly<Record<Trick, readonly number[]>> = { hop: [3, 3, 4], strip: [4], rescue: [3, 3, 4] };
const FEWEST_TAPS = 6;
const MOST_HASTY_LUCK = 0.08;
const MOST_AIMLESS_LUCK = 0.03;
/** After so many actions without a puzzle, the day gets a trick that is found at any par. */
const PATIENCE = 800_000;
const FALLBACK: Trick = 'rescue';

/** Whether at least half of the ways in which the first strip can lie lose, so that turning it takes thought. */
function turningMatters(endgame: Endgame, meter: Meter): boolean {
  const ways = endgame.start.pile.slice(0, 1).flatMap(waysToLie);
  const winning = ways.filter(({ face }) => winningLine(endgame, ROUNDS, meter, firstStripAs(endgame, face)));
  return winning.length <= ways.length / 2;
}

/** The puzzle, if the endgame is a good one for this trick. The cheap tests come first. */
function prove(endgame: Endgame, trick: Trick, par: number, random: Random, meter: Meter): Puzzle | null {
  const solution = winningLine(endgame, par, meter, both(uneaten, likelyLines(trick, endgame, par)));
  if (!solution || solution.length < FEWEST_TAPS) return null;
  const isSound =
    !winningLine(endgame, ROUNDS, meter, both(homeward, WITHOUT[trick])) &&
    luckOf(endgame, hasty, random, meter) <= MOST_HASTY_LUCK &&
    !winningLine(endgame, par - 1, meter) &&
    !winningLine(endgame, ROUNDS, meter, WITHOUT[trick]) &&
    (trick !== 'strip' || turningMatters(endgame, meter)) &&
    !winningLine(endgame, ROUNDS, meter, straightHome) &&
    luckOf(endgame, aimless, random, meter) <= MOST_AIMLESS_LUCK;
  return isSound ? { ...endgame, par, trick, solution } : null;
}

/** The same for a day on every machine. Other work gets its turn between candidates. */
export async function generatePuzzle(day: number, meter: Meter = { work: 0 }): Promise<Puzzle> {
  const random = seededRandom(day);
  const wanted = pick(TRICKS, random);
  const par = pick(PARS[wanted], random);
  for (;;) {
    const trick = meter.work < PATIENCE ? wanted : FALLBACK;
    const endgame = sketch(trick, ROUNDS, random);
    if (!endgame) continue;
    const puzzle = prove(endgame, trick, par, random, meter);
    if (puzzle) return puzzle;
    await setImmediate();
  }
}
