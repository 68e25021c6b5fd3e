import { lockServer } from '../platform/store/queries/servers.ts';
import type { Db } from '../platform/store/schema.ts';
import { isAlias } from './alias.ts';
import { membersOf } from './coop.ts';
import { areAllUnlisted, hiddenPlayers, unlistedOn, writeHidden } from './queries/hidden-players.ts';
import { readName, serversOfPlayer, teamsOf } from './queries/players.ts';
import { deleteStanding, standingsOfEntrant, writeStanding } from './queries/standings.ts';
import { readMemberName } from './ranked/queries/members.ts';

/** A hidden entrant's standings are kept up to date under this prefix, which no leaderboard reads. */
const HIDDEN = 'hidden:';

const knownMembersOf = (entrant: string) => membersOf(entrant).filter((member) => !isAlias(member));

/** The name under which an entrant's standings on a leaderboard are stored. A team is hidden with its last member. */
export async function storedBoard(db: Db, serverId: string, entrant: string, leaderboard: string) {
  return (await areAllUnlisted(db, serverId, knownMembersOf(entrant))) ? HIDDEN + leaderboard : leaderboard;
}

/** Moves an entrant's standings to where `storedBoard` now says that they belong. */
export async function hideOrShow(db: Db, serverId: string, entrant: string): Promise<void> {
  const prefix = await storedBoard(db, serverId, entrant, '');
  for (const row of await standingsOfEntrant(db, serverId, entrant)) {
    const board = prefix + row.board.replace(HIDDEN, '');
    if (board === row.board) continue;
    await deleteStanding(db, row);
    await writeStanding(db, { ...row, board }, undefined);
  }
}

async function hideOrShowPerson(db: Db, serverId: string, userId: string): Promise<void> {
  const others = new Set((await unlistedOn(db, serverId).execute()).map(({ user_id }) => user_id));
  const teams = (await teamsOf(db, serverId, userId)).filter((team) =>
    knownMembersOf(team).every((member) => member === userId || others.has(member)),
  );
  for (const entrant of new Set([userId, ...teams])) await hideOrShow(db, serverId, entrant);
}

/** Call it when a person has been banned, or their ban lifted. */
export async function hideOrShowEverywhere(db: Db, userId: string): Promise<void> {
  // Sorted, so that two transactions that lock these servers cannot deadlock.
  for (const serverId of (await serversOfPlayer(db, userId)).sort()) {
    await lockServer(db, serverId);
    await hideOrShowPerson(db, serverId, userId);
  }
}

/** Undefined for somebody who can be on none of this server's leaderboards. */
export const nameToHide = async (db: Db, serverId: string, userId: string): Promise<string | undefined> =>
  (await readName(db, serverId, userId)) ?? readMemberName(db, serverId, userId);

/** Takes a person off a server's leaderboards, or puts them back. Returns their name, or null if they have no records. */
export async function setHidden(db: Db, serverId: string, userId: string, hidden: boolean) {
  await lockServer(db, serverId);
  const name = await nameToHide(db, serverId, userId);
  if (name === undefined) return null;
  await writeHidden(db, serverId, userId, hidden);
  await hideOrShowPerson(db, serverId, userId);
  return name;
}

export async function readHiddenPlayers(db: Db, serverId: string, limit: number) {
  const players = [];
  for (const userId of (await hiddenPlayers(db, serverId)).slice(0, limit))
    players.push({ userId, name: (await nameToHide(db, serverId, userId)) ?? '' });
  return players;
}
