import { deleteTeam, disguisePlayer, guildsOfPlayer, insertTeam, teamsOf } from '../../store/player-rows.ts';
import type { Db } from '../../store/schema.ts';
import { deleteEntrant, renameEntrant } from '../../store/standing-rows.ts';
import { isAlias } from './alias.ts';
import { membersOf, teamOf } from './coop.ts';
import { openRecords } from './recording.ts';

/**
 * Leaves the records as a rebuild would make them once the alias has the person's place in their matches.
 * `playedOn` are the servers of those matches, some of which may be yet to be counted.
 */
export async function disguiseRecords(db: Db, userId: string, alias: string, playedOn: readonly string[]) {
  const guildIds = new Set([...playedOn, ...(await guildsOfPlayer(db, userId))]);
  // Always in the same order, so that two of these cannot wait for each other.
  for (const guildId of [...guildIds].sort()) {
    await openRecords(db, guildId);
    for (const team of await teamsOf(db, guildId, userId))
      await disguiseTeam(db, guildId, team, userId, alias);
    await deleteEntrant(db, guildId, userId);
    await disguisePlayer(db, guildId, userId, alias);
  }
}

/** A team keeps its place for as long as one of its members is known. */
async function disguiseTeam(db: Db, guildId: string, team: string, userId: string, alias: string) {
  const members = membersOf(team).map((member) => (member === userId ? alias : member));
  const known = members.filter((member) => !isAlias(member));
  await deleteTeam(db, guildId, team, membersOf(team));
  if (known.length === 0) return deleteEntrant(db, guildId, team);
  await renameEntrant(db, guildId, team, teamOf(members));
  await insertTeam(db, guildId, teamOf(members), known);
}
