import type { Db } from '../../platform/store/schema.ts';
import { unlistedOn } from './hidden-players.ts';

export interface CupTotals {
  readonly played: number;
  readonly titles: number;
  /** Places among the best three, the titles included. */
  readonly podiums: number;
}

const placesOn = (db: Db, serverId: string) =>
  db
    .selectFrom('cup_entrants')
    .innerJoin('cups', 'cups.id', 'cup_entrants.cup_id')
    .where('cups.guild_id', '=', serverId)
    .where('place', 'is not', null);

/** Null for somebody who has no place in any of the server's cups. */
export async function cupTotals(db: Db, serverId: string, userId: string): Promise<CupTotals | null> {
  const rows = await placesOn(db, serverId).select('place').where('user_id', '=', userId).execute();
  const within = (best: number) => rows.filter(({ place }) => place !== null && place <= best).length;
  return rows.length === 0 ? null : { played: rows.length, titles: within(1), podiums: within(3) };
}

/** The best three of each of the server's cups, the latest cup first. Hidden players are left out. */
export const podiumPlaces = (db: Db, serverId: string) =>
  placesOn(db, serverId)
    .select(['user_id', 'name', 'place', 'ended_at'])
    .where('place', '<=', 3)
    .where('user_id', 'not in', unlistedOn(db, serverId))
    .orderBy('ended_at', 'desc')
    .execute();

/** The champion of each cup that ended in this time, the largest cup first. Hidden players are left out. */
export async function cupWinsBetween(db: Db, serverId: string, from: number, until: number) {
  const rows = await placesOn(db, serverId)
    .select(({ selectFrom }) => [
      'user_id',
      'name',
      selectFrom('cup_entrants as placed')
        .select(({ fn }) => fn.countAll().as('count'))
        .whereRef('placed.cup_id', '=', 'cups.id')
        .where('placed.place', 'is not', null)
        .as('players'),
    ])
    .where('place', '=', 1)
    .where('ended_at', '>=', from)
    .where('ended_at', '<', until)
    .where('user_id', 'not in', unlistedOn(db, serverId))
    .orderBy('players', 'desc')
    .orderBy('ended_at')
    .execute();
  return rows.map(({ user_id, name, players }) => ({ user_id, name, players: Number(players) }));
}
