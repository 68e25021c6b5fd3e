import type { Call } from '../bot/boards/display.ts';
import {
  type BoardPing,
  type BoardView,
  type MatchViews,
  NO_PING,
  type PictureMode,
  type Viewer,
} from '../bot/boards/match-views.ts';
import { invitationView } from '../bot/features/lobby/invitation-view.ts';
import { lobbyView } from '../bot/features/lobby/view.ts';
import { ownTableView, seatlessView } from '../bot/features/play/own-board.ts';
import { resultView } from '../bot/features/play/result/view.ts';
import { reminderView, tableView } from '../bot/features/play/view.ts';
import { rankedResultView } from '../bot/features/ranked/result-view.ts';
import { proposalsView } from '../bot/features/runs/proposals-view.ts';
import { readSketchMode, SKETCH_SCREEN } from '../bot/features/runs/propose/buttons.ts';
import { sketchView, triedMatch } from '../bot/features/runs/propose/view.ts';
import { ownRunView, runView } from '../bot/features/runs/view.ts';
import { serverlessResultView } from '../bot/features/solo/result-view.ts';
import { withBulletin } from '../bot/messages/bulletin-line.ts';
import { boardPicture } from '../bot/messages/game/board-picture.ts';
import { progressLine, textBoard } from '../bot/messages/game/text-board.ts';
import { lineupOf } from '../bot/messages/names.ts';
import { lines, smallPrint, type View } from '../bot/messages/view.ts';
import type { Words } from '../bot/messages/words.ts';
import { withoutRankedButton } from '../bot/requests/ranked-lead.ts';
import { asleepView, withCall } from '../bot/requests/way-back.ts';
import {
  awaitedPerson,
  invitationOf,
  isOpen,
  isStarted,
  type Match,
  NO_SERVER,
  rankedOf,
  type StartedMatch,
} from '../matches/match.ts';
import { pickedMover } from '../matches/play/turns.ts';
import { proposalsOf } from '../matches/runs/proposals.ts';
import type { LifetimeScore } from '../records/lifetime-scores.ts';
import type { Services } from './services.ts';

/** Collects the features' views of a match for the presenter, and puts the host's line on open boards. */
export function matchViews(needs: Services): MatchViews {
  const views = featureViews(needs);
  const withLine = (match: Match, view: BoardView) =>
    isOpen(match) ? withBulletin(view, needs.bulletin.text) : view;
  return {
    ...views,
    board: async (match, ...rest) => withLine(match, await views.board(match, ...rest)),
    ownBoard: async (match, ...rest) => withLine(match, await views.ownBoard(match, ...rest)),
  };
}

const featureViews = (needs: Services): MatchViews => ({
  async board(match, words, picture, ping) {
    const lifetime = invitationOf(match) && (await needs.records.lifetimeScore(match));
    const view = boardView(match, words, picture, ping, lifetime);
    if (match.game || match.serverId === NO_SERVER) return view;
    return (await needs.servers.settings(match.serverId)).allowsRanked ? view : withoutRankedButton(view);
  },
  async ownBoard(match, words, picture, viewer) {
    const { sketch } = readSketchMode(viewer.mode) ?? {};
    if (sketch && match.kind === 'run') {
      const view = sketchView(match, words, sketch);
      return picture === 'attached' ? view : withTextBoard(view, triedMatch(match, sketch), words, picture);
    }
    const view = await ownView(needs, match, words, viewer);
    return picture === 'attached' ? view : withTextBoard(view, match, words, picture);
  },
  proposals: proposalsView,
  callTo: (match, userId) => callTo(needs, match, userId),
  calling: withCall,
  asleep(match, words, { userId, mode }) {
    const seatless = match.kind === 'table' && isStarted(match) && seatlessView(match, words, userId);
    const { sketch } = readSketchMode(mode) ?? {};
    return seatless || asleepView(match, words, sketch && SKETCH_SCREEN.buttons.board.id(sketch));
  },
  result(match, words, pinged, viewerId) {
    if (rankedOf(match) && viewerId) return rankedResultView(needs, match, words, viewerId);
    return match.serverId === NO_SERVER
      ? serverlessResultView(needs, match, words)
      : resultView(needs, match, words, pinged);
  },
  reminder: reminderView,
});

export function boardView(
  match: Match,
  words: Words,
  picture: PictureMode,
  ping = NO_PING,
  lifetime: LifetimeScore | null = null,
): BoardView {
  if (!isStarted(match)) {
    const view =
      match.kind === 'table' && match.invitation
        ? invitationView(match, words, ping, lifetime)
        : lobbyView(match, words);
    return { ...view, drawFiles: async () => [] };
  }
  if (picture === 'attached') {
    const drawFiles = async (shownVersion: number) => [await boardPicture(words, match, shownVersion)];
    return { drawFiles, ...viewOfKind(match, words, ping) };
  }
  return withTextBoard(viewOfKind(match, words, ping), match, words, picture);
}

async function ownView(
  { votes }: Services,
  match: StartedMatch,
  words: Words,
  viewer: Viewer,
): Promise<BoardView> {
  if (match.kind === 'table') return ownTableView(match, words, viewer);
  const { userId, mode } = viewer;
  const backed = proposalsOf(match.run).length > 0 ? await votes.backedBy(match, userId) : undefined;
  return ownRunView(match, words, mode, await votes.voteOf(match, userId), backed);
}

async function callTo({ votes }: Services, match: Match, userId: string): Promise<Call | null> {
  if (!isOpen(match)) return 'over';
  if (match.kind === 'table') return awaitedPerson(match)?.userId === userId ? 'turn' : null;
  const isVoting = match.status === 'playing' && match.timer?.kind !== 'act';
  return isVoting && !(await votes.voteOf(match, userId)) ? 'vote' : null;
}

function withTextBoard(view: View, match: StartedMatch, words: Words, picture: PictureMode): BoardView {
  const { position } = match.game;
  const board = lines(
    progressLine(position, words),
    textBoard(words, lineupOf(match), position, pickedMover(match.game)),
    smallPrint(
      picture === 'later'
        ? words('text-board-busy')
        : words('text-board-why', { permission: words('permission.AttachFiles') }),
    ),
  );
  return { ...view, content: lines(view.content, board), drawFiles: async () => [] };
}

function viewOfKind(match: StartedMatch, words: Words, ping: BoardPing): View {
  switch (match.kind) {
    case 'table':
      return tableView(match, words, ping);
    case 'run':
      return runView(match, words);
  }
}
