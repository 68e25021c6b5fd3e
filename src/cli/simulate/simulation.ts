import { once } from 'node:events';
import type { Clock } from '../../clock.ts';
import type { Question } from '../../computers/computer-worker.ts';
import type { Action } from '../../engine/action.ts';
import { createPool } from '../../pool.ts';
import { builtInPlayer, type GameRecord, type Player, playGame } from './game.ts';
import { type Entrant, isBuiltIn, type Plan, PROGRAM_PREFIX } from './plan.ts';
import { Program } from './program.ts';
import type { Batch } from './worker.ts';

export interface Means {
  readonly threads: number;
  /** For each answer of an outside program. */
  readonly timeoutMs: number;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  readonly onProgress: (gamesPlayed: number) => void;
}

/** Plays games at several tables at once. */
interface Venue {
  readonly batchSize: number;
  openTable(): (games: readonly number[]) => Promise<GameRecord[]>;
  close(): Promise<unknown>;
}

/** Cheap games go to a thread many at a time, or the messages would cost more than the games. */
const CHEAP_BATCH = 25;

function inThreads(plan: Plan, { threads }: Means): Venue {
  const pool = createPool<Batch, GameRecord[]>(new URL('./worker.ts', import.meta.url), { threads });
  return {
    batchSize: plan.lineUp.includes('hard') ? 1 : CHEAP_BATCH,
    openTable: () => (games) => pool.run({ plan, games }),
    close: () => pool.close(),
  };
}

/** Programs belong to the main thread, which can always end them. Only hard's searches go to other threads. */
function withPrograms(plan: Plan, { threads, timeoutMs, clock }: Means): Venue {
  const pool = createPool<Question, Action>(new URL('../../computers/computer-worker.ts', import.meta.url), {
    threads,
  });
  const programs: Program[] = [];
  function seat(entrant: Entrant): Player {
    if (entrant === 'hard') return ({ view, seed }) => pool.run({ level: 'hard', view, seed });
    if (isBuiltIn(entrant)) return builtInPlayer(entrant);
    const program = new Program(entrant.slice(PROGRAM_PREFIX.length), timeoutMs, clock);
    programs.push(program);
    return (turn) => program.choose(turn);
  }
  return {
    batchSize: 1,
    openTable() {
      const players = plan.lineUp.map(seat);
      return (games) => Promise.all(games.map((game) => playGame(plan, game, players)));
    },
    close: () => Promise.all([pool.close(), ...programs.map((program) => program.close())]),
  };
}

/** The records in the order of the games. If the signal stops it, those up to the first unfinished game. */
export async function simulate(plan: Plan, means: Means): Promise<GameRecord[]> {
  const venue = (plan.lineUp.every(isBuiltIn) ? inThreads : withPrograms)(plan, means);
  const records: (GameRecord | null)[] = Array(plan.games).fill(null);
  let next = 0;
  let played = 0;

  async function keepPlaying() {
    const play = venue.openTable();
    while (next < plan.games) {
      const first = next;
      next = Math.min(first + venue.batchSize, plan.games);
      const batch = await play(Array.from({ length: next - first }, (_, i) => first + i));
      records.splice(first, batch.length, ...batch);
      played += batch.length;
      means.onProgress(played);
    }
  }

  try {
    const tables = Array.from({ length: Math.min(means.threads, plan.games) }, keepPlaying);
    await Promise.race([Promise.all(tables), once(means.signal, 'abort')]);
  } finally {
    next = plan.games;
    await venue.close();
  }
  const gap = records.indexOf(null);
  return (gap < 0 ? records : records.slice(0, gap)) as GameRecord[];
}
