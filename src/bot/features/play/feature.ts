import { pickMover, takeTurn, turnOf } from '../../../matches/play/turns.ts';
import { undo, undoCostsLeaderboard } from '../../../matches/play/undo.ts';
import { isRefusal } from '../../../matches/refusal.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Feature } from '../../interactions/feature.ts';
import { button, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { showInPrivate } from '../../requests/in-private.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { WAIT } from '../../screens.ts';
import { CONFIRM_UNDO, PICK_MOVER, PLAY, UNDO } from './buttons.ts';

export const confirmUndoView = (words: Words, matchId: string, version: number): View => ({
  content: words('undo-confirm'),
  components: rows([button(CONFIRM_UNDO.id(matchId, version), words('button-undo-yes'), { style: 'red' })]),
});

export const playFeature = (
  requests: MatchRequests,
  presenter: Pick<Presenter, 'repost' | 'linkToBoard'>,
): Feature => ({
  commands: [
    {
      name: 'board',
      async run(request) {
        const { responder, words } = request;
        const match = await requests.findOpen(request);
        if (!match) return;
        await presenter.repost(match.id, responder);
        if (!responder.owesReply) return;
        await responder.privately({
          content: words('board-is-here', { link: await presenter.linkToBoard(match) }),
        });
      },
    },
  ],
  buttons: [
    PLAY.onClick((click, id, version, action) =>
      requests.changeByClick(click, id, (match, context) => {
        const played = takeTurn(match, click.user.userId, version, action, context);
        if (!isRefusal(played)) click.countAsMove();
        return played;
      }),
    ),
    PICK_MOVER.onClick((click, id, version, mover) =>
      requests.changeByClick(click, id, (match) =>
        pickMover(match, click.user.userId, version, mover === 'wizard'),
      ),
    ),
    UNDO.onClick(async (click, id, version) => {
      const { responder, user, words } = click;
      const match = await requests.find(click, id);
      if (!match) return;
      if (undoCostsLeaderboard(match, user.userId))
        return responder.privately(confirmUndoView(words, id, version));
      const request = { userId: user.userId, version, acceptsCost: false };
      return requests.changeByClick(click, id, (current, context, db) => undo(current, request, context, db));
    }),
    CONFIRM_UNDO.onClick(async (click, id, version) => {
      const request = { userId: click.user.userId, version, acceptsCost: true };
      if (await requests.change(click, id, (match, context, db) => undo(match, request, context, db)))
        await showInPrivate(click, { content: click.words('undo-done') });
    }),
    // These buttons are disabled, so the click came from a screen that was out of date.
    WAIT.onClick((click, id) =>
      requests.changeByClick(click, id, (match) => {
        const turn = turnOf(match, click.user.userId, match.version);
        return isRefusal(turn) ? turn : 'old-board';
      }),
    ),
  ],
});
