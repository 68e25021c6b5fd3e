import { boardView } from '../../src/app/match-views.ts';
import { DISPLAY } from '../../src/bot/boards/displays.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { tryReadCup } from '../../src/community/cups/storage.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { findBoard, readBoardRow } from '../../src/matches/queries/boards.ts';
import { readLog } from '../../src/matches/queries/matches.ts';
import { readMatch } from '../../src/matches/storage/columns.ts';
import { takeRankedSnapshot } from './ranked-snapshot.ts';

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

async function recordOf(db, standIn, match) {
  const { id, status, options, people, game, timer } = match;
  const { channelId } = await findBoard(db, id);
  const { firstPosition, actions } = await readLog(db, id);
  const board = await readBoardRow(db, id);
  const display = DISPLAY.read(id, board.display);
  const shown = standIn.messages({ id: channelId }).find((message) => message.id === display.messageId);
  // Until its first edit, a board mentions those whom it pinged.
  const ping = {
    users: [...(shown?.content ?? '').matchAll(/<@(\d+)>/g)].map(([, userId]) => userId),
    isStart: shown?.edits === 0 && shown.content.includes('The match is on!'),
  };
  const { content, components = [] } = boardView(match, wordsFor('en-US'), 'attached', ping);
  return {
    id,
    channelId,
    status,
    isCupTable: Boolean(match.cup),
    lineUp: `${options.mode} ${options.pace} ${people.length}`,
    firstPosition: firstPosition && JSON.parse(firstPosition),
    position: game && makePosition(game.position),
    log: actions,
    results: await db.selectFrom('results').selectAll().where('match_id', '=', id).execute(),
    board: { id: display.messageId, content, components },
    reminderId: display.reminder.messageId,
    isSettled: timer?.kind !== 'act' && board.shown_revision === match.revision,
  };
}
