import { type Leg, type Route, routeOf } from '../matches/heists/expedition.ts';
import { endOfLateTries, weekOf } from '../matches/heists/week.ts';
import { findTry } from '../matches/queries/heists.ts';
import type { Db } from '../platform/store/schema.ts';
import { type CoopResult, coopResult, isCoopWin } from './coop.ts';
import { type ExpeditionResult, expeditionResult } from './expedition-score.ts';
import {
  expeditionRanking,
  rankOfServer,
  type ServerRank,
  scoreOfServer,
  weeklyHeistRanking,
} from './heists.ts';

/**
 * `current` is this week's, until its try is over, and `late` an earlier week's try that can still count.
 * An `unfinished` try was ended early, or took too long.
 */
export type LegState = 'won' | 'lost' | 'missed' | 'unfinished' | 'late' | 'current' | 'coming';

export interface TravelledLeg extends Leg {
  readonly state: LegState;
  readonly result: CoopResult | null;
}

/** How far one server has come on a month's route. */
export interface Expedition extends Route {
  readonly legs: readonly TravelledLeg[];
  readonly leg: TravelledLeg;
}

async function stateWithoutResult(db: Db, serverId: string, week: number, now: number): Promise<LegState> {
  if (week > weekOf(now)) return 'coming';
  const isThisWeek = week === weekOf(now);
  const tried = await findTry(db, serverId, week);
  if (!tried?.isUsed) return isThisWeek ? 'current' : 'missed';
  if (!tried.isOpen || now >= endOfLateTries(week)) return 'unfinished';
  return isThisWeek ? 'current' : 'late';
}

export async function readExpedition(
  db: Db,
  serverId: string,
  week: number,
  now: number,
): Promise<Expedition> {
  const travel = async (leg: Leg): Promise<TravelledLeg> => {
    const score = await scoreOfServer(db, weeklyHeistRanking(serverId, leg.week));
    if (score === undefined)
      return { ...leg, state: await stateWithoutResult(db, serverId, leg.week, now), result: null };
    const result = coopResult(score);
    return { ...leg, state: isCoopWin(result) ? 'won' : 'lost', result };
  };
  const route = routeOf(week);
  const leg = await travel(route.leg);
  const legs: TravelledLeg[] = [];
  for (const other of route.legs) legs.push(other === route.leg ? leg : await travel(other));
  return { ...route, legs, leg };
}

export type ExpeditionRank = ServerRank<ExpeditionResult>;

export const readExpeditionRank = (db: Db, serverId: string, week: number): Promise<ExpeditionRank | null> =>
  rankOfServer(db, serverId, expeditionRanking(null, week), expeditionResult);
