import { boardView } from '../../src/app/match-views.ts';
import { DISPLAY } from '../../src/bot/boards/displays.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { findBoard, readBoardRow } from '../../src/matches/queries/boards.ts';
import { readLog } from '../../src/matches/queries/matches.ts';

/** A stored match, with the board that its channel should show. */
export async function recordOf(db, standIn, match) {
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
