import type { Action } from '../engine/action.ts';
import { playLegal } from '../engine/play.ts';
import type { Position } from '../engine/position.ts';
import { pick, type Random } from '../engine/random.ts';
import { actorOf, legalActions, phaseOf } from '../engine/turn.ts';
import { RouteCache } from './evaluation/route-cache.ts';
import { guessPosition, guessScenarios } from './search/guesses.ts';
import { playOut } from './search/playout.ts';
import type { PlayerView } from './view.ts';

/**
 * How many boards a decision may evaluate, and how many rounds it looks ahead. Co-op has no opponents, so it
 * needs less.
 */
const SEARCH = {
  ffa: { boards: 12_000, rounds: 3 },
  coop: { boards: 8_000, rounds: 2 },
} as const;
/**
 * After every `PRUNE_EVERY` scenarios, actions that trail the best by `PRUNE_GAP` standard errors are
 * dropped.
 */
const PRUNE_EVERY = 12;
const PRUNE_GAP = 1.5;

interface Candidate {
  readonly action: Action;
  readonly routeCache: RouteCache;
  /** Its score in each scenario tried so far. */
  readonly scores: number[];
  total: number;
}

/**
 * The hard level, a Monte Carlo search. It plays every action out in the same guessed scenarios, and drops
 * those that fall clearly behind, until one is left or the budget is spent. The game must not be over.
 */
export function chooseHard(view: PlayerView, random: Random, effort: number): Action {
  const position = guessPosition(view, random);
  if (phaseOf(position) === 'roll') return { type: 'roll', value: pick(view.rules.die, random) };
  const seat = actorOf(position) ?? view.roller;
  const { boards, rounds } = SEARCH[view.rules.mode];
  const budget = { limit: boards * effort, spent: 0 };
  const currentRoutes = new RouteCache(position, budget);
  let candidates = candidateActions(position).map((action): Candidate => {
    const routeCache =
      action.type === 'push' ? new RouteCache(playLegal(position, action).position, budget) : currentRoutes;
    return { action, routeCache, scores: [], total: 0 };
  });

  const scenarios = guessScenarios(view, rounds, random);
  for (let tried = 1; candidates.length > 1; tried++) {
    const scenario = scenarios.next().value;
    for (const candidate of candidates) {
      const after = playLegal(scenario.position, candidate.action).position;
      const score = playOut(after, seat, candidate.routeCache, scenario);
      candidate.scores.push(score);
      candidate.total += score;
    }
    candidates.sort((a, b) => b.total - a.total);
    if (budget.spent >= budget.limit) break;
    if (tried % PRUNE_EVERY === 0) candidates = prune(candidates);
  }
  return (candidates[0] as Candidate).action;
}

/**
 * If a coin can be banked, only banking is considered: a few lucky scenarios could make waiting look better.
 */
function candidateActions(position: Position): Action[] {
  const actions = legalActions(position);
  const banking = actions.filter((action) =>
    playLegal(position, action).events.some(({ type }) => type === 'banked'),
  );
  return banking.length > 0 ? banking : actions;
}

/** Keeps the leader, which is first in the list, and the candidates whose gap to it may still be chance. */
function prune(candidates: readonly Candidate[]): Candidate[] {
  const [leader] = candidates;
  return candidates.filter((candidate) => {
    if (!leader || candidate === leader) return true;
    const tried = candidate.scores.length;
    const gap = (leader.total - candidate.total) / tried;
    let squares = 0;
    for (let i = 0; i < tried; i++)
      squares += ((leader.scores[i] ?? 0) - (candidate.scores[i] ?? 0) - gap) ** 2;
    return gap < PRUNE_GAP * Math.sqrt(squares / (tried - 1) / tried);
  });
}
