import { comeBack, leave } from '../../../matches/play/presence.ts';
import { resumeRun } from '../../../matches/runs/run.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { MatchRequests } from '../shared/match-requests.ts';
import { COME_BACK } from './buttons.ts';

export const presenceFeature = (requests: MatchRequests): Feature => ({
  commands: [
    {
      name: 'leave',
      async run(request) {
        const { responder, user, words } = request;
        const match = await requests.changeOpen(request, (current, context) =>
          leave(current, user.userId, context),
        );
        if (!match) return;
        const id = match.status === 'closed' ? 'left-and-closed' : match.game ? 'left-match' : 'left-lobby';
        await responder.privately({ content: words(id) });
      },
    },
  ],
  buttons: [
    COME_BACK.onClick((click, id) =>
      requests.changeByClick(click, id, (match, context) =>
        match.kind === 'run'
          ? resumeRun(match, click.isModerator, context)
          : comeBack(match, click.user.userId, context),
      ),
    ),
  ],
});
