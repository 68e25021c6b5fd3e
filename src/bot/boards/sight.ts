import { isSideBoard } from '../../matches/boards.ts';
import { awaitedPerson, type Match } from '../../matches/match.ts';
import { mayBeVoid } from '../../matches/play/first-moves.ts';
import { awaitsBoard, startClock } from '../../matches/timers/clock.ts';
import type { Sight } from '../../matches/timers/run-clock.ts';
import type { PresenterSetup, SyncAttempt } from './sync-attempt.ts';

export async function sightOf(setup: PresenterSetup, match: Match, userId: string): Promise<Sight> {
  const boards = await setup.matches.boardsSeenBy(match.id, userId);
  const displays = await Promise.all(boards.map(({ id }) => setup.displays.get(id)));
  const main = boards.find((board) => !isSideBoard(board));
  const isByToken = main?.reach === 'token';
  const showsPosition = ({ version }: { version: number }) => version === match.version;
  // A board that its reader has covered, dismissed or let fall asleep is marked as up to date without showing anything.
  const isSent = displays.every((display) => showsPosition(display) || display.revision >= match.revision);
  const hasSeenDeal = displays.some(({ version }) => version >= 0);
  // Neither a channel's board nor one that a ranked game has yet to reach can have been put away by its reader.
  const mustShow = main?.reach === 'bot' || (mayBeVoid(match) && !hasSeenDeal);
  return {
    serverId: main?.serverId ?? match.serverId,
    isShown: isSent && (!mustShow || displays.some(showsPosition)),
    hasSeenDeal,
    isAsleep: isByToken && (await setup.tokens.editorOf(main))?.state !== 'live',
  };
}

/** Call it when a board has been brought up to date. */
export async function startClockIfShown({ setup, board, match }: SyncAttempt): Promise<void> {
  const userId = awaitsBoard(match) && awaitedPerson(match)?.userId;
  if (!userId || (board.viewerId ?? userId) !== userId) return;
  if ((await sightOf(setup, match, userId)).isShown)
    await setup.matches.change(match.id, null, (now, context) => startClock(now, match, context));
}
