import {
  anonymisePlayer,
  deleteTeam,
  insertTeam,
  serversOfPlayer,
  teamsOf,
} from '../store/queries/players.ts';
import { deleteEntrant, renameEntrant } from '../store/queries/standings.ts';
import type { Db } from '../store/schema.ts';
import { isAlias } from './alias.ts';
import { membersOf, teamOf } from './coop.ts';
import { openRecords } from './record-match.ts';

/**
 * Changes the records to what a rebuild would give once the alias has replaced the user in their matches.
 * `playedOn` are the servers of those matches, some of which may be yet to be counted.
 */
export async function anonymiseRecords(db: Db, userId: string, alias: string, playedOn: readonly string[]) {
  const serverIds = new Set([...playedOn, ...(await serversOfPlayer(db, userId))]);
  // Sorted, so that two transactions that lock these servers cannot deadlock.
  for (const serverId of [...serverIds].sort()) {
    await openRecords(db, serverId);
    for (const team of await teamsOf(db, serverId, userId))
      await anonymiseTeam(db, serverId, team, userId, alias);
    await deleteEntrant(db, serverId, userId);
    await anonymisePlayer(db, serverId, userId, alias);
  }
}

/** A team keeps its place for as long as one of its members is known. */
async function anonymiseTeam(db: Db, serverId: string, team: string, userId: string, alias: string) {
  const members = membersOf(team).map((member) => (member === userId ? alias : member));
  const known = members.filter((member) => !isAlias(member));
  await deleteTeam(db, serverId, team, membersOf(team));
  if (known.length === 0) return deleteEntrant(db, serverId, team);
  await renameEntrant(db, serverId, team, teamOf(members));
  await insertTeam(db, serverId, teamOf(members), known);
}
