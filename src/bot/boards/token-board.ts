import { isOpen, isStarted } from '../../matches/match.ts';
import { failureOf } from '../discord/errors.ts';
import { show } from '../interactions/kit.ts';
import type { Click, UserRequest } from '../interactions/request.ts';
import type { View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import type { SyncAttempt } from './sync-attempt.ts';

/** Answer `request` with the board. `tap`: it came from the board. `show`: it asks for the board from elsewhere. */
export interface Answering {
  readonly type: 'tap' | 'show';
  readonly request: UserRequest | Click;
}

/** Brings a board that is reached by token up to date. Without a token that works, it waits for the next tap. */
export async function syncTokenBoard(attempt: SyncAttempt, words: Words, answering: Answering | null) {
  const { board, match, display, setup } = attempt;
  if (answering) {
    await answer(attempt, answering, board.viewerId === null ? words : answering.request.words);
  } else {
    const edit = display.revision < match.revision && (await setup.tokens.editorOf(board));
    if (!edit) return;
    await edit(await viewOf(attempt, words, true)).catch(async (error) => {
      if (failureOf(error) !== 'uploads-limited') throw error;
      await edit({ ...(await viewOf(attempt, words, false)), files: [] });
    });
  }
  attempt.recordShown();
}

async function answer(attempt: SyncAttempt, { type, request }: Answering, words: Words): Promise<void> {
  const { board, setup } = attempt;
  const { responder } = request;
  const view = await viewOf(attempt, words, true);
  // If a tap's answer fails, its token serves for the next try.
  if (type === 'tap') return responder.update(view).finally(() => setup.tokens.keep(board, request));

  if (board.viewerId === null) await responder.publiclyIfPossible(view);
  else await show(request, view);
  await setup.tokens.keep(board, request);
}

/** The bot can post nothing here, so the result takes the board's place. */
async function viewOf(
  { match, display, setup }: SyncAttempt,
  words: Words,
  mayAttach: boolean,
): Promise<View> {
  if (isStarted(match) && !isOpen(match)) return setup.views.result(match, words, []);
  const view = setup.views.board(match, words, mayAttach);
  return { ...view, files: await view.drawFiles(display.version) };
}
