import { readSharesName } from '../../matches/queries/people.ts';
import { digestOf } from '../../platform/digest.ts';
import { rowsOf } from '../../platform/store/queries/scan.ts';
import { readServerSettings } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import { allUserIds, readAskedAt } from '../../records/queries/forgetting.ts';
import { readName, serversOfPlayer } from '../../records/queries/players.ts';
import { readSharedName } from '../../records/queries/records.ts';
import { findRating } from '../../records/ranked/queries/ratings.ts';

/** Whom an id stands for. `forgotten`: a person of whom nothing is stored but that they asked for that. */
export interface Named {
  readonly kind: 'person' | 'forgotten' | 'server';
  readonly id: string;
  /** Empty if none is stored. */
  readonly name: string;
}

async function nameOfPerson(db: Db, id: string): Promise<string | undefined> {
  const [serverId] = await serversOfPlayer(db, id);
  return (await findRating(db, id))?.name || (serverId && readName(db, serverId, id));
}

/** Null if nothing is stored about this id. Discord gives no two things the same. */
export async function whoIs(db: Db, id: string): Promise<Named | null> {
  if ((await readServerSettings(db, id)) !== undefined)
    return { kind: 'server', id, name: (await readSharedName(db, id)) ?? '' };
  const name = await nameOfPerson(db, id);
  if (name || (await allUserIds(db)).has(id)) return { kind: 'person', id, name: name ?? '' };
  return (await readAskedAt(db, digestOf(id))) === undefined ? null : { kind: 'forgotten', id, name: '' };
}

export interface Found extends Named {
  /** The shared leaderboards that can show this name: `ranked`, or those of the server that shares under that name. */
  readonly shownOn: readonly ('ranked' | { readonly server: string })[];
}

/** Plain letters find fancy ones, and what is copied from a leaderboard finds the name that it was made from. */
export const searchable = (text: string): string =>
  text
    .replace(/…$/, '')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}\s\\]/gu, '')
    .toLowerCase();

/** The people and servers on any leaderboard whose name contains `text`. Those that strangers can see come first. */
export async function findByName(db: Db, text: string): Promise<Found[]> {
  const wanted = searchable(text);
  const matches = (name: string) => searchable(name).includes(wanted);
  const found = new Map<string, Found>();
  async function addPerson(id: string, name: string, place: Found['shownOn'][number] | null) {
    const key = `${id} ${name}`;
    const shownOn = place && (await readSharesName(db, id)) ? [place] : [];
    found.set(key, { kind: 'person', id, name, shownOn: [...(found.get(key)?.shownOn ?? []), ...shownOn] });
  }

  const sharing = new Map<string, string>();
  for await (const { guild_id: id, name } of rowsOf(db, 'shared_guilds', ['guild_id'])) {
    sharing.set(id, name);
    if (matches(name)) found.set(id, { kind: 'server', id, name, shownOn: [{ server: name }] });
  }
  for await (const { user_id, name } of rowsOf(db, 'ranked_ratings', ['user_id']))
    if (matches(name)) await addPerson(user_id, name, 'ranked');
  for await (const row of rowsOf(db, 'player_names', ['guild_id', 'user_id'])) {
    const [name, server] = [row.seen_name ?? row.name, sharing.get(row.guild_id)];
    if (matches(name)) await addPerson(row.user_id, name, server === undefined ? null : { server });
  }
  const orderOf = ({ name, shownOn }: Found) =>
    2 * Number(shownOn.length === 0) + Number(searchable(name) !== wanted);
  return [...found.values()].sort((a, b) => orderOf(a) - orderOf(b));
}
