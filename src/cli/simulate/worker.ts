import { builtInPlayer, type GameRecord, type Player, playGame } from './game.ts';
import { addHarm, type HarmByStrip } from './harm.ts';
import { isBuiltIn, type Plan } from './plan.ts';

export interface Batch {
  readonly plan: Plan;
  readonly games: readonly number[];
}

export interface PlayedBatch {
  readonly records: readonly GameRecord[];
  /** Of all its games together, since a million games' worth would not fit in memory. */
  readonly harm: HarmByStrip;
}

export async function playBatch({ plan, games }: Batch, players: readonly Player[]): Promise<PlayedBatch> {
  const harm: HarmByStrip = new Map();
  const records = await Promise.all(
    games.map((game) => playGame(plan, game, players, (more) => addHarm(harm, more))),
  );
  return { records, harm };
}

/** The line-up must have only built-in players. */
export const work = (batch: Batch): Promise<PlayedBatch> =>
  playBatch(batch, batch.plan.lineUp.filter(isBuiltIn).map(builtInPlayer));
