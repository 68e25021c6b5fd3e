import { parseAction } from '../../../engine/action.ts';
import { pickMover, takeTurn, turnOf } from '../../../matches/play/turns.ts';
import { undo } from '../../../matches/play/undo.ts';
import { isRefusal } from '../../../matches/refusal.ts';
import { parseChoice, parseCount } from '../../interactions/buttons.ts';
import { type Feature, required } from '../../interactions/feature.ts';
import { linkTo } from '../../messages/names.ts';
import { clickOnMatch, openMatchOrRefuse } from '../shared/match-requests.ts';

export const playing: Feature = {
  commands: [
    {
      name: 'board',
      async run(context) {
        const { presenter, responder, words } = context;
        const match = await openMatchOrRefuse(context);
        if (!match) return;
        await presenter.repost(match.id, responder);
        if (!responder.owesReply) return;
        const moved = (await context.matches.find(match.id)) ?? match;
        await responder.privately({ content: words('board-is-here', { link: linkTo(moved) }) });
      },
    },
  ],
  buttons: {
    play(context, [id, versionText, ...rest]) {
      const version = required(parseCount(versionText));
      const action = required(parseAction(rest.join(':')));
      return clickOnMatch(context, id, (match, moment) => {
        const played = takeTurn(match, context.visitor.userId, version, action, moment);
        if (!isRefusal(played)) context.countAsMove();
        return played;
      });
    },
    pick(context, [id, versionText, mover]) {
      const version = required(parseCount(versionText));
      const wizard = required(parseChoice(['pawn', 'wizard'], mover)) === 'wizard';
      return clickOnMatch(context, id, (match) => pickMover(match, context.visitor.userId, version, wizard));
    },
    undo(context, [id, versionText]) {
      const version = required(parseCount(versionText));
      return clickOnMatch(context, id, (match, moment, db) =>
        undo(match, context.visitor.userId, version, moment, db),
      );
    },
    // The idle pad is disabled, so this is a click that raced the edit.
    wait: (context, [id]) =>
      clickOnMatch(context, id, (match) => {
        const turn = turnOf(match, context.visitor.userId, match.version);
        return isRefusal(turn) ? turn : 'old-board';
      }),
  },
};
