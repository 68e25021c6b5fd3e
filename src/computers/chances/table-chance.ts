import type { Evaluation } from '../evaluation/evaluate.ts';
import { fillChances, type Network } from './network.ts';
import { fillTableFeatures, TABLE_INPUTS } from './table-features.ts';

/** The network takes about as long as evaluating this many boards by hard's formula. */
const NETWORK_COST = 12;

// Scratch space, filled and read within one call.
const features = new Float64Array(4 * TABLE_INPUTS);
const chances = new Float64Array(4);

/** Scores a four-seat free-for-all by a seat's chance to win it among strong players. */
export const tableChanceBy =
  (network: Network): Evaluation =>
  (board, seat, context) => {
    context.routeCache.budget.spent += NETWORK_COST;
    if (board.banked[seat] >= board.rules.goal) return 1;
    fillTableFeatures(board, context, features);
    fillChances(network, features, 4, chances);
    return chances[seat] ?? 0;
  };
