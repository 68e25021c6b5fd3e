import type { Action } from '../engine/action.ts';
import { playLegal } from '../engine/play.ts';
import type { Position } from '../engine/position.ts';
import { pick, type Random } from '../engine/random.ts';
import { actorOf, legalActions, phaseOf } from '../engine/turn.ts';
import { Atlas } from './atlas.ts';
import { guessFutures, guessPosition } from './guesses.ts';
import { playOut } from './playout.ts';
import type { PlayerView } from './view.ts';

/** The budget is in boards judged. With no rivals to outwit, less is enough. */
const SEARCH = {
  ffa: { budget: 12_000, rounds: 3 },
  coop: { budget: 8_000, rounds: 2 },
} as const;
/** Futures tried between one weeding and the next, and the lag, in standard errors, that is weeded out. */
const BATCH = 12;
const CLEAR_LAG = 1.5;

interface Candidate {
  readonly action: Action;
  readonly atlas: Atlas;
  /** Its worth in each future tried so far. */
  readonly worths: number[];
  total: number;
}

/**
 * Plays every action out in the same guessed futures, and drops those that fall clearly behind, until one is
 * left or the budget is spent. The game must not be over.
 */
export function chooseBySearch(view: PlayerView, random: Random, effort: number): Action {
  const position = guessPosition(view, random);
  if (phaseOf(position) === 'roll') return { type: 'roll', value: pick(view.rules.die, random) };
  const seat = actorOf(position) ?? view.roller;
  const meter = { work: 0 };
  const present = new Atlas(position, meter);
  let candidates = actionsWorthTrying(position).map((action): Candidate => {
    const atlas = action.type === 'push' ? new Atlas(playLegal(position, action).position, meter) : present;
    return { action, atlas, worths: [], total: 0 };
  });

  const { budget, rounds } = SEARCH[view.rules.mode];
  const futures = guessFutures(view, rounds, random);
  for (let tried = 1; candidates.length > 1; tried++) {
    const future = futures.next().value;
    for (const candidate of candidates) {
      const after = playLegal(future.position, candidate.action).position;
      const worth = playOut(after, seat, candidate.atlas, future);
      candidate.worths.push(worth);
      candidate.total += worth;
    }
    candidates.sort((a, b) => b.total - a.total);
    if (meter.work >= budget * effort) break;
    if (tried % BATCH === 0) candidates = stillInTheRunning(candidates);
  }
  return (candidates[0] as Candidate).action;
}

/** A coin that can be banked is banked, whatever a guess may say of waiting. */
function actionsWorthTrying(position: Position): Action[] {
  const actions = legalActions(position);
  const banking = actions.filter((action) =>
    playLegal(position, action).events.some(({ type }) => type === 'banked'),
  );
  return banking.length > 0 ? banking : actions;
}

/** The leader, who comes first, and those whose lag behind it may yet be luck. */
function stillInTheRunning(candidates: readonly Candidate[]): Candidate[] {
  const [leader] = candidates;
  return candidates.filter((candidate) => {
    if (!leader || candidate === leader) return true;
    const tried = candidate.worths.length;
    const lag = (leader.total - candidate.total) / tried;
    let squares = 0;
    for (let i = 0; i < tried; i++)
      squares += ((leader.worths[i] ?? 0) - (candidate.worths[i] ?? 0) - lag) ** 2;
    return lag < CLEAR_LAG * Math.sqrt(squares / (tried - 1) / tried);
  });
}
