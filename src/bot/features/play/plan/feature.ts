import { cancelPlan, planMove } from '../../../../matches/play/planning.ts';
import { isRefusal } from '../../../../matches/refusal.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { Click } from '../../../interactions/request.ts';
import type { MatchRequests } from '../../../requests/match-requests.ts';
import { CANCEL_PLAN, OPEN_PLAN, PLAN_MOVE, SHOW_PLAN_PAD } from '../buttons.ts';

/** A player's own board, whose pad plans their next move while they wait. */
export function planFeature(requests: MatchRequests): Feature {
  const outdated = ({ words }: Click) => ({
    'plan-outdated': async () => ({ content: words('plan-note.outdated') }),
  });

  return {
    buttons: [
      OPEN_PLAN.onClick((click, id) => requests.openOwnBoard(click, id)),
      {
        takesLateTaps: true,
        ...SHOW_PLAN_PAD.onClick((click, id, mode) => requests.openOwnBoard(click, id, { mode })),
      },
      // The pad follows the match, so it often changes under a thumb. The checksum says whether the move still holds.
      {
        takesLateTaps: true,
        ...PLAN_MOVE.onClick((click, id, intent, checksum, action) =>
          requests.changeByClick(
            click,
            id,
            (match, context) => {
              const planned = planMove(match, click.user.userId, { intent, checksum, action }, context);
              if (!isRefusal(planned)) click.countAsMove();
              return planned;
            },
            outdated(click),
          ),
        ),
      },
      CANCEL_PLAN.onClick((click, id) =>
        requests.changeByClick(click, id, (match, context) => cancelPlan(match, click.user.userId, context)),
      ),
    ],
  };
}
