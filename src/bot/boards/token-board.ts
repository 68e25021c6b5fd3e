import type { Tapped } from '../../matches/board-tokens.ts';
import { isSideBoard } from '../../matches/boards.ts';
import { isOpen, isStarted, type Match } from '../../matches/match.ts';
import { failureOf } from '../discord/errors.ts';
import type { Answer } from '../discord/responder.ts';
import { show } from '../interactions/kit.ts';
import type { Click, UserRequest } from '../interactions/request.ts';
import { withoutBulletin } from '../messages/bulletin-line.ts';
import { withNotice } from '../messages/game/notice.ts';
import { lines, smallPrint, type Upload, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import type { Copy } from './display.ts';
import { type BoardView, digestOf, type PictureMode } from './match-views.ts';
import type { SyncAttempt } from './sync-attempt.ts';
import type { Editor } from './tokens.ts';

/** What an answer adds to a private board. */
export interface Extras {
  /** How the viewer has set the pad. It holds until their next tap, and under a cover. */
  readonly mode?: string | null;
  /** The tap leads back from a cover, if there is one, to the pad as it was. */
  readonly uncovers?: boolean;
  /** A sentence, which stays until the board next changes. */
  readonly notice?: string;
  /** A picture in place of the board's. It and the notice are left out unless the match is still at this version. */
  readonly picture?: { readonly version: number; readonly file: Upload };
  /** A screen in place of the board, with a way back. It stays until its reader leaves it. */
  readonly cover?: View;
}

/** Answer `request` with the board. `tap`: it came from the board. `show`: it asks for the board from elsewhere. */
export interface Answering extends Extras {
  readonly type: 'tap' | 'show';
  readonly request: UserRequest | Click;
}

/** A private message is to become the board, since a crash kept its tap from making it that. */
export interface Adopting {
  readonly type: 'adopt';
  readonly messageId: string;
  readonly tapped: Tapped;
}

const NO_COPY: Copy = { messageId: null, digest: null, mode: null, cover: null };

const copyOf = ({ display }: SyncAttempt): Copy => display.copy ?? NO_COPY;

/** The bot can post nothing here, so the result takes the board's place. */
const showsResult = (match: Match) => isStarted(match) && !isOpen(match);

/** Any other answer has something to show that a later picture would wipe out, or is the board's first. */
const isMove = ({ type, notice, picture }: Answering) => type === 'tap' && !notice && !picture;

export async function adoptMessage(attempt: SyncAttempt, { messageId, tapped }: Adopting): Promise<void> {
  await attempt.setup.tokens.adopt(attempt.board, tapped);
  // Revision 0 marks the board as outdated.
  attempt.record({ copy: { ...NO_COPY, messageId }, revision: 0 });
}

/** Brings a board that is reached by token up to date. Without a token that works, it waits for the next tap. */
export async function syncTokenBoard(attempt: SyncAttempt, words: Words, answering: Answering | null) {
  const { board, match, setup } = attempt;
  const editor = await setup.tokens.editorOf(board);
  if (answering)
    await answer(attempt, answering, board.viewerId === null ? words : answering.request.words, editor);
  else if (editor?.state === 'live') await follow(attempt, words, editor, { maySkip: true });
  else if (editor?.state === 'ending') await fallAsleep(attempt, words, editor);

  const isLive = answering !== null || editor?.state === 'live';
  // A run can go on for weeks, with ever new voters. A board with no copy yet has its first answer still to come.
  const hasVoterLeft = match.kind === 'run' && attempt.display.copy !== undefined;
  const isSpent = isLive ? !isOpen(match) && !copyOf(attempt).cover : !isOpen(match) || hasVoterLeft;
  if (isSpent && isSideBoard(board)) await setup.tokens.dropWithBoard(board);
  else if (!isLive && editor) await setup.tokens.drop(board);
}

async function answer(attempt: SyncAttempt, answering: Answering, words: Words, old: Editor | null) {
  const { board, match, setup } = attempt;
  const { type, request, cover, uncovers } = answering;
  const { responder } = request;
  const before = copyOf(attempt);
  const { mode = cover || (uncovers && before.cover) ? before.mode : null } = answering;
  attempt.record({ copy: { ...NO_COPY, messageId: before.messageId, mode } });
  // Or after a crash the cover's buttons would be put under whatever had replaced it.
  if (before.cover && !cover) await attempt.save();

  const call = cover && board.viewerId !== null ? await setup.views.callTo(match, board.viewerId) : null;
  const rows = [...(cover?.components ?? [])];
  const { view, digest } = cover
    ? { view: { ...cover, components: setup.views.calling(match, words, rows, call) }, digest: null }
    : await draw(
        attempt,
        words,
        isMove(answering) && attempt.skipsPicture() ? 'later' : 'attached',
        answering,
      );
  const identified: Answer = { ...view, needsId: true };

  if (type === 'tap') {
    // If a tap's answer fails, its token serves for the next try.
    await responder.update(identified).finally(() => setup.tokens.keep(board, request));
  } else {
    await (board.viewerId === null ? responder.publiclyIfPossible(view) : show(request, identified));
    await setup.tokens.keep(board, request);
  }
  const messageId = responder.writtenMessageId;
  attempt.record({ copy: { messageId, digest, mode, cover: cover ? { rows, call } : null } });
  if (!cover) attempt.recordShown();

  const hasMoved = before.messageId !== null && messageId !== null && before.messageId !== messageId;
  if (hasMoved && board.viewerId !== null && isOpen(match) && old && old.state !== 'dead')
    await old.delete().catch((error) => setup.log.debug({ err: error }, 'An old copy of a board stays'));
}

async function follow(
  attempt: SyncAttempt,
  words: Words,
  editor: Editor,
  { maySkip = false } = {},
): Promise<void> {
  const { board, match, display, setup } = attempt;
  if (display.revision >= match.revision) return;
  const copy = copyOf(attempt);
  if (copy.cover && board.viewerId !== null) {
    const { rows } = copy.cover;
    const call = await setup.views.callTo(match, board.viewerId);
    if (call === copy.cover.call) return;
    await editor.amend({ components: setup.views.calling(match, words, rows, call) });
    return attempt.record({ copy: { ...copy, cover: { rows, call } } });
  }
  const wanted = maySkip && attempt.skipsPicture() ? 'later' : 'attached';
  if (!showsResult(match) && digestOf(match, await boardOf(attempt, words, wanted)) === copy.digest) return;
  const send = async (pictureMode: PictureMode) => {
    const { view, digest } = await draw(attempt, words, pictureMode, {});
    await editor.edit(view);
    attempt.record({ copy: { ...copy, digest } });
  };
  await send(wanted).catch(async (error) => {
    if (failureOf(error) !== 'uploads-limited') throw error;
    await send('forbidden');
  });
  attempt.recordShown();
}

/** Says that the board no longer follows its match, in the last moments in which its token can. */
async function fallAsleep(attempt: SyncAttempt, words: Words, editor: Editor): Promise<void> {
  const { board, match, setup } = attempt;
  const { cover, mode } = copyOf(attempt);
  if (!isOpen(match)) return follow(attempt, words, editor);
  if (cover) return editor.amend({ components: setup.views.calling(match, words, cover.rows, 'asleep') });
  if (board.viewerId !== null && (isSideBoard(board) || !match.isUntimed))
    return editor.edit(setup.views.asleep(match, words, { userId: board.viewerId, mode }));
  // Without a clock nothing happens until somebody taps, so the pad stays, and any tap on it wakes the board.
  await follow(attempt, words, editor);
  const content = withoutBulletin((await boardOf(attempt, words, 'attached')).content);
  const notice = words('board-asleep.until-tap');
  await editor.amend({
    content: isStarted(match) ? withNotice(words, content, notice) : lines(content, smallPrint(notice)),
  });
}

function boardOf(attempt: SyncAttempt, words: Words, pictureMode: PictureMode): Promise<BoardView> {
  const { board, match, setup } = attempt;
  return board.viewerId !== null && isStarted(match)
    ? setup.views.ownBoard(match, words, pictureMode, { userId: board.viewerId, mode: copyOf(attempt).mode })
    : setup.views.board(match, words, pictureMode);
}

async function draw(
  attempt: SyncAttempt,
  words: Words,
  pictureMode: PictureMode,
  extras: Extras,
): Promise<{ view: View; digest: number | null }> {
  const { match, setup } = attempt;
  if (isStarted(match) && !isOpen(match))
    return { view: await setup.views.result(match, words, [], attempt.board.viewerId), digest: null };
  const { notice, picture }: Extras =
    extras.picture && extras.picture.version !== match.version ? {} : extras;
  const board = await boardOf(attempt, words, pictureMode);
  const view = {
    ...board,
    content: notice ? withNotice(words, board.content, notice) : board.content,
    files: picture ? [picture.file] : await attempt.drawFiles(board),
  };
  return { view, digest: digestOf(match, board) };
}
