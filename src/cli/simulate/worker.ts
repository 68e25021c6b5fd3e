import { builtInPlayer, type GameRecord, playGame } from './game.ts';
import { isBuiltIn, type Plan } from './plan.ts';

export interface Batch {
  /** Its line-up must have only built-in players. */
  readonly plan: Plan;
  readonly games: readonly number[];
}

export function work({ plan, games }: Batch): Promise<GameRecord[]> {
  const players = plan.lineUp.filter(isBuiltIn).map(builtInPlayer);
  return Promise.all(games.map((game) => playGame(plan, game, players)));
}
