import { isRun } from '../../../matches/match.ts';
import { comeBack, leave } from '../../../matches/play/presence.ts';
import { resumeRun } from '../../../matches/runs/run.ts';
import type { Feature } from '../../interactions/feature.ts';
import { changeOpenMatch, clickOnMatch } from '../shared/match-requests.ts';

export const presence: Feature = {
  commands: [
    {
      name: 'leave',
      async run(context) {
        const { responder, visitor, words } = context;
        const match = await changeOpenMatch(context, (current, moment) =>
          leave(current, visitor.userId, moment),
        );
        if (!match) return;
        const said = match.status === 'closed' ? 'left-and-closed' : match.game ? 'left-match' : 'left-lobby';
        await responder.privately({ content: words(said) });
      },
    },
  ],
  buttons: {
    back: (context, [id]) =>
      clickOnMatch(context, id, (match, moment) =>
        isRun(match)
          ? resumeRun(match, context.isModerator, moment)
          : comeBack(match, context.visitor.userId, moment),
      ),
  },
};
