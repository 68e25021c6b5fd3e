import { tryReadCup } from '../../src/community/cups/storage.ts';
import { readMatch } from '../../src/matches/storage/columns.ts';
import { recordOf } from './match-record.ts';
import { takeRankedSnapshot } from './ranked-snapshot.ts';
import { takeRunSnapshot } from './run-snapshot.ts';

/** What is stored, what the channels show and what the players did, as plain data. */
export async function takeSnapshot(context) {
  const { store, standIn, server, groups: tableGroups, cupGroup, fleet } = context;
  cupGroup.sitDown();
  const groups = [...tableGroups, ...cupGroup.tables];
  const cups = await store.read((db) =>
    db.selectFrom('cups').select('state').where('guild_id', '=', server.id).execute(),
  );
  const { notifications } = standIn;
  const matches = await store.read(async (db) => {
    const rows = await db.selectFrom('matches').selectAll().where('guild_id', '=', server.id).execute();
    return Promise.all(rows.map((row) => recordOf(db, standIn, readMatch(row))));
  });
  return {
    matches,
    ranked: await takeRankedSnapshot(context),
    runs: await takeRunSnapshot(context),
    cups: cups.map(tryReadCup),
    threadIds: cupGroup.tables.slice(1).map(({ channel }) => channel.id),
    // A reminder pings one person, and the start of a cup's table several.
    calls: notifications.filter((ping) =>
      notifications.some((other) => other !== ping && other.messageId === ping.messageId),
    ),
    channels: groups.map(({ channel }) => ({ id: channel.id, messages: standIn.messages(channel) })),
    decisions: groups.flatMap((group) => group.decisions),
    violations: [...standIn.violations],
    failures: fleet.failures,
  };
}
