import type { User } from '../matches/match.ts';
import type { Db } from '../platform/store/schema.ts';
import { isAlias } from './alias.ts';
import { podiumPlaces } from './queries/cup-honours.ts';
import { readName } from './queries/players.ts';

const MOST_FAMOUS = 8;
const LATEST_CHAMPIONS = 3;

export interface Famous extends User {
  /** Those who are level share one. */
  readonly rank: number;
  readonly titles: number;
  /** Places among the best three, the titles included. */
  readonly podiums: number;
}

export interface HallOfFame {
  /** The champions, by titles and then by podiums. */
  readonly famous: readonly Famous[];
  readonly latest: readonly (User & { readonly at: number })[];
}

export async function readHallOfFame(db: Db, serverId: string): Promise<HallOfFame> {
  const places = (await podiumPlaces(db, serverId)).filter(({ user_id }) => !isAlias(user_id));
  const totals = new Map<string, Omit<Famous, 'rank'>>();
  for (const { user_id: userId, name, place } of places) {
    const known = totals.get(userId) ?? { userId, name, titles: 0, podiums: 0 };
    totals.set(userId, { ...known, titles: known.titles + Number(place === 1), podiums: known.podiums + 1 });
  }
  const compare = (a: Omit<Famous, 'rank'>, b: typeof a) => b.titles - a.titles || b.podiums - a.podiums;
  const famous = [...totals.values()]
    .filter(({ titles }) => titles > 0)
    .sort(compare)
    .slice(0, MOST_FAMOUS)
    .map((one, _, all) => ({ ...one, rank: 1 + all.findIndex((other) => compare(one, other) === 0) }));
  const latest = places
    .filter(({ place }) => place === 1)
    .slice(0, LATEST_CHAMPIONS)
    .map(({ user_id, name, ended_at }) => ({ userId: user_id, name, at: ended_at ?? 0 }));

  const withLatestNames = <T extends User>(users: readonly T[]) =>
    Promise.all(
      users.map(async (user) => ({
        ...user,
        name: (await readName(db, serverId, user.userId)) ?? user.name,
      })),
    );
  return { famous: await withLatestNames(famous), latest: await withLatestNames(latest) };
}
