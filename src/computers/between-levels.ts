import type { Action } from '../engine/action.ts';
import type { Random } from '../engine/random.ts';
import { type Evaluation, evaluate } from './evaluation/evaluate.ts';
import { chooseGreedily } from './lookahead/greedy.ts';
import { progressAvoidingTraps } from './normal.ts';
import { chooseBySearch } from './search/search.ts';
import type { PlayerView } from './view.ts';

// Players that fill the gaps between the levels. None ever acts at random: they misjudge close calls, or look less far.

type Player = (view: PlayerView, random: Random) => Action;

/** Evenly spread over a range of `width` around 0. */
const noise = (width: number, random: Random): number => (width * (random(101) - 50)) / 100;

/** Normal, with each distance misjudged within a range of `moves`. */
const hazy =
  (moves: number): Player =>
  (view, random) =>
    chooseGreedily(view, (board, pawn) => progressAvoidingTraps(board, pawn) + noise(moves, random), random);

/** Hard's search, cut short. */
const searching =
  (rounds: number, boards: number, evaluation: Evaluation = evaluate): Player =>
  (view, random) =>
    chooseBySearch(view, { boards, rounds, pruneGap: 1.5, evaluation }, random);

/**
 * It counts on one roll, and misjudges the logarithm of the odds within a range of `width`. Noise in the chance itself
 * would drown every difference once it was far ahead, and make it throw won games.
 */
const hopeful =
  (width: number): Player =>
  (view, random) => {
    const misjudged: Evaluation = (board, seat, context) => {
      const chance = evaluate(board, seat, context);
      const weight = chance * Math.exp(noise(width, random));
      return weight / (weight + 1 - chance);
    };
    return searching(1, 1, misjudged)(view, random);
  };

/** For free-for-all only. After any change, fit the ratings again with `npm run bench -- rated`. */
export const BETWEEN_LEVELS = {
  'very-hazy': hazy(5.5),
  hazy: hazy(3.5),
  wishful: hopeful(0.7),
  hopeful: hopeful(0.15),
  'one-round': searching(1, 400),
  'two-rounds-500': searching(2, 500),
  'two-rounds-1050': searching(2, 1050),
  'two-rounds-1600': searching(2, 1600),
  'two-rounds-3200': searching(2, 3200),
};
