import { lockServer } from '../platform/store/queries/servers.ts';
import type { Db } from '../platform/store/schema.ts';
import { isAlias } from './alias.ts';
import { membersOf, teamOf } from './coop.ts';
import { hideOrShow } from './hidden.ts';
import { writeHidden } from './queries/hidden-players.ts';
import { anonymisePlayer, deleteTeam, insertTeam, serversOfPlayer, teamsOf } from './queries/players.ts';
import { deleteEntrant, renameEntrant } from './queries/standings.ts';

const TEAMS_A_BATCH = 15;

/** Deletes a user's names and own standings, and gives their totals to the alias. Returns the servers that had any. */
export async function anonymiseRecords(db: Db, userId: string, alias: string): Promise<string[]> {
  // Sorted, so that two transactions that lock these servers cannot deadlock.
  const serverIds = (await serversOfPlayer(db, userId)).sort();
  for (const serverId of serverIds) {
    await lockServer(db, serverId);
    await deleteEntrant(db, serverId, userId);
    await deleteTeam(db, serverId, teamOf([userId]), [userId]);
    await writeHidden(db, serverId, userId, false);
    await anonymisePlayer(db, serverId, userId, alias);
  }
  return serverIds;
}

/** Puts the alias in a batch of a user's teams. False when none is left. */
export async function anonymiseSomeTeams(
  db: Db,
  serverIds: readonly string[],
  userId: string,
  alias: string,
) {
  let room = TEAMS_A_BATCH;
  for (const serverId of serverIds) {
    if ((await teamsOf(db, serverId, userId, 1)).length === 0) continue;
    await lockServer(db, serverId);
    const teams = await teamsOf(db, serverId, userId, room);
    for (const team of teams) await anonymiseTeam(db, serverId, team, userId, alias);
    room -= teams.length;
    if (room === 0) return true;
  }
  return false;
}

/** A team keeps its place for as long as one of its members is known. */
async function anonymiseTeam(db: Db, serverId: string, team: string, userId: string, alias: string) {
  const members = membersOf(team).map((member) => (member === userId ? alias : member));
  const known = members.filter((member) => !isAlias(member));
  await deleteTeam(db, serverId, team, membersOf(team));
  if (known.length === 0) return deleteEntrant(db, serverId, team);
  await renameEntrant(db, serverId, team, teamOf(members));
  await insertTeam(db, serverId, teamOf(members), known);
  await hideOrShow(db, serverId, teamOf(members));
}
