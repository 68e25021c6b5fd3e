import { once } from 'node:events';
import type { ChoiceTask } from '../../computers/computer-worker.ts';
import { searches } from '../../computers/levels.ts';
import type { Action } from '../../engine/action.ts';
import type { Clock } from '../../platform/clock.ts';
import { createPool } from '../../platform/pool.ts';
import { builtInPlayer, type GameRecord, type Player } from './game.ts';
import type { HarmByStrip } from './harm.ts';
import { isBuiltIn, type Plan, type PlayerName, PROGRAM_PREFIX } from './plan.ts';
import { Program } from './program.ts';
import { type Batch, type PlayedBatch, playBatch } from './worker.ts';

export interface RunOptions {
  readonly threads: number;
  /** For each answer of an outside program. */
  readonly timeoutMs: number;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  readonly onProgress: (gamesPlayed: number) => void;
  readonly onHarm?: (harm: HarmByStrip) => void;
}

/** Plays games in several lanes at once. A lane has its own players, and plays one batch of games at a time. */
interface GameRunner {
  readonly batchSize: number;
  openLane(): (games: readonly number[]) => Promise<PlayedBatch>;
  close(): Promise<unknown>;
}

/** Cheap games go to a thread many at a time, or the messages would cost more than the games. */
const CHEAP_BATCH_SIZE = 25;

function inThreads(plan: Plan, { threads }: RunOptions): GameRunner {
  const pool = createPool({ threads });
  const play = pool.worker<Batch, PlayedBatch>(new URL('./worker.ts', import.meta.url));
  return {
    batchSize: plan.lineUp.some(searches) ? 1 : CHEAP_BATCH_SIZE,
    openLane: () => (games) => play({ plan, games }),
    close: () => pool.close(),
  };
}

/**
 * The main thread starts the programs, so that it can always end them. Only the computers' searches run in other
 * threads.
 */
function withPrograms(plan: Plan, { threads, timeoutMs, clock }: RunOptions): GameRunner {
  const pool = createPool({ threads });
  const think = pool.worker<ChoiceTask, Action>(
    new URL('../../computers/computer-worker.ts', import.meta.url),
  );
  const programs: Program[] = [];
  function startPlayer(name: PlayerName): Player {
    if (searches(name)) return ({ view, seed }) => think({ level: name, view, seed });
    if (isBuiltIn(name)) return builtInPlayer(name);
    const program = new Program(name.slice(PROGRAM_PREFIX.length), timeoutMs, clock);
    programs.push(program);
    return (turn) => program.choose(turn);
  }
  return {
    batchSize: 1,
    openLane() {
      const players = plan.lineUp.map(startPlayer);
      return (games) => playBatch({ plan, games }, players);
    },
    close: () => Promise.all([pool.close(), ...programs.map((program) => program.close())]),
  };
}

/**
 * The records, in the order of the games. If the signal aborts the run, only those before the first
 * unfinished game.
 */
export async function simulate(plan: Plan, options: RunOptions): Promise<GameRecord[]> {
  if (options.signal.aborted) return [];
  const runner = (plan.lineUp.every(isBuiltIn) ? inThreads : withPrograms)(plan, options);
  const records: (GameRecord | null)[] = Array(plan.games).fill(null);
  let next = 0;
  let played = 0;

  async function runLane() {
    const play = runner.openLane();
    while (next < plan.games) {
      const first = next;
      next = Math.min(first + runner.batchSize, plan.games);
      const { records: batch, harm } = await play(Array.from({ length: next - first }, (_, i) => first + i));
      records.splice(first, batch.length, ...batch);
      played += batch.length;
      options.onHarm?.(harm);
      options.onProgress(played);
    }
  }

  try {
    const lanes = Array.from({ length: Math.min(options.threads, plan.games) }, runLane);
    await Promise.race([Promise.all(lanes), once(options.signal, 'abort')]);
  } finally {
    next = plan.games;
    await runner.close();
  }
  const gap = records.indexOf(null);
  return (gap < 0 ? records : records.slice(0, gap)) as GameRecord[];
}
