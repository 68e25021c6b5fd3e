import { setImmediate } from 'node:timers/promises';
import { pick, type Random, seededRandom } from '../../engine/random.ts';
import { waysToLie } from '../../engine/strip.ts';
import { type Endgame, type Puzzle, TRICKS, type Trick } from '../puzzle.ts';
import { sketch } from './random-endgame.ts';
import { type WorkCounter, winningLine } from './solver.ts';
import { both, firstStripAs, homeward, likelyLines, straightHome, uneaten, WITHOUT } from './tricks.ts';
import { aimless, hasty, luckOf } from './win-rate.ts';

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
function turningMatters(endgame: Endgame, counter: WorkCounter): boolean {
  const ways = endgame.start.pile.slice(0, 1).flatMap(waysToLie);
  const winning = ways.filter(({ face }) =>
    winningLine(endgame, ROUNDS, counter, firstStripAs(endgame, face)),
  );
  return winning.length <= ways.length / 2;
}

/** The puzzle, if the endgame is a good one for this trick. The cheap tests come first. */
function prove(
  endgame: Endgame,
  trick: Trick,
  par: number,
  random: Random,
  counter: WorkCounter,
): Puzzle | null {
  const solution = winningLine(endgame, par, counter, both(uneaten, likelyLines(trick, endgame, par)));
  if (!solution || solution.length < FEWEST_TAPS) return null;
  const isSound =
    !winningLine(endgame, ROUNDS, counter, both(homeward, WITHOUT[trick])) &&
    luckOf(endgame, hasty, random, counter) <= MOST_HASTY_LUCK &&
    !winningLine(endgame, par - 1, counter) &&
    !winningLine(endgame, ROUNDS, counter, WITHOUT[trick]) &&
    (trick !== 'strip' || turningMatters(endgame, counter)) &&
    !winningLine(endgame, ROUNDS, counter, straightHome) &&
    luckOf(endgame, aimless, random, counter) <= MOST_AIMLESS_LUCK;
  return isSound ? { ...endgame, par, trick, solution } : null;
}

/** The same for a day on every machine. Other work gets its turn between candidates. */
export async function generatePuzzle(day: number, counter: WorkCounter = { work: 0 }): Promise<Puzzle> {
  const random = seededRandom(day);
  const wanted = pick(TRICKS, random);
  const par = pick(PARS[wanted], random);
  for (;;) {
    const trick = counter.work < PATIENCE ? wanted : FALLBACK;
    const endgame = sketch(trick, ROUNDS, random);
    if (!endgame) continue;
    const puzzle = prove(endgame, trick, par, random, counter);
    if (puzzle) return puzzle;
    await setImmediate();
  }
}
