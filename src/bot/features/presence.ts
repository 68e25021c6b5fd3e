import { comeBack, leave } from '../../matches/presence.ts';
import type { Feature } from '../feature.ts';
import { clickOnMatch, openMatchOrRefuse, refuse } from './match-click.ts';

export const presence: Feature = {
  commands: [
    {
      name: 'leave',
      async run(context) {
        const { matches, presenter, responder, place, visitor, words } = context;
        const open = await openMatchOrRefuse(context);
        if (!open) return;
        const { match, refusal } = await matches.change(open.id, place.channelId, (current, moment) =>
          leave(current, visitor.userId, moment),
        );
        if (refusal) return refuse(context, refusal, match);
        void presenter.show(match.id);
        const said = match.status === 'closed' ? 'left-and-closed' : match.game ? 'left-match' : 'left-lobby';
        await responder.privately({ content: words(said) });
      },
    },
  ],
  buttons: {
    back: (context, [id]) =>
      clickOnMatch(context, id, (match, moment) => comeBack(match, context.visitor.userId, moment)),
  },
};
