import type { Match } from '../../../matches/match.ts';
import { askToEnd, endsAtOnce, whyMayNotEnd } from '../../../matches/play/end-match.ts';
import { customId } from '../../interactions/buttons.ts';
import { type Context, type Feature, required } from '../../interactions/feature.ts';
import { button, rows } from '../../messages/view.ts';
import { namedMatchOrRefuse, openMatchOrRefuse, refuse } from '../shared/match-requests.ts';

async function confirm(context: Context, match: Match | null): Promise<void> {
  if (!match) return;
  const { responder, visitor, isModerator, words } = context;
  const refusal = whyMayNotEnd(match, visitor.userId, isModerator);
  if (refusal) return refuse(context, refusal, match);
  const atOnce = endsAtOnce(match, visitor.userId, isModerator);
  await responder.privately({
    content: words(atOnce ? 'end-confirm' : 'end-confirm-asking'),
    components: rows([
      button(customId('end-yes', match.id), words('button-end-yes'), { style: 'red' }),
      button(customId('end-no'), words('button-end-no')),
    ]),
  });
}

export const ending: Feature = {
  commands: [{ name: 'end', run: async (context) => confirm(context, await openMatchOrRefuse(context)) }],
  buttons: {
    end: async (context, [id]) => confirm(context, await namedMatchOrRefuse(context, id)),
    'end-no': ({ responder, words }) => responder.update({ content: words('end-cancelled') }),
    async 'end-yes'(context, [id]) {
      const { matches, presenter, responder, place, visitor, isModerator, words } = context;
      const { match, refusal } = await matches.change(required(id), place.channelId, (current, moment) =>
        askToEnd(current, visitor.userId, isModerator, moment),
      );
      if (refusal) return refuse(context, refusal, match);
      void presenter.show(match.id);
      await responder.update({ content: words(match.status === 'closed' ? 'end-done' : 'end-asked') });
    },
  },
};
