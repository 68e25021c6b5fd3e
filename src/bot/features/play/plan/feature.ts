import type { Match } from '../../../../matches/match.ts';
import type { Decision, Matches } from '../../../../matches/matches.ts';
import { cancelPlan, planMove, plannerOf, secondPosition } from '../../../../matches/play/planning.ts';
import { isRefusal } from '../../../../matches/refusal.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { show } from '../../../interactions/kit.ts';
import type { Click } from '../../../interactions/request.ts';
import type { View } from '../../../messages/view.ts';
import type { MatchRequests } from '../../../requests/match-requests.ts';
import { CANCEL_PLAN, OPEN_PLAN, PLAN_MOVE, SHOW_PLAN_PAD } from '../buttons.ts';
import type { OpenPlans, PlanScreen } from './open-plans.ts';
import { cancelledView, type PadChoices, padView, playedView, summaryView } from './view.ts';

/** The private pad on which a waiting player chooses their next move. */
export function planFeature(requests: MatchRequests, matches: Matches, openPlans: OpenPlans): Feature {
  async function showAndFollow(click: Click, match: Match, screen: PlanScreen | null, view: View) {
    await show(click, view);
    if (screen) openPlans.follow(click, match, screen);
  }

  async function showPad(click: Click, match: Match | null, choices: PadChoices) {
    if (!match) return;
    const planner = plannerOf(match, click.user.userId);
    if (isRefusal(planner)) return requests.refuse(click, planner, match);
    await showAndFollow(click, match, 'pad', await padView(click.words, planner, choices));
  }

  function change(click: Click, id: string, decide: Decision) {
    openPlans.forget(id, click.user.userId);
    return matches.change(id, click.place.channelId, decide);
  }

  return {
    buttons: [
      OPEN_PLAN.onClick(async (click, id) => showPad(click, await requests.find(click, id), {})),
      SHOW_PLAN_PAD.onClick(async (click, id, mover) =>
        showPad(click, await requests.find(click, id), { wizardFirst: mover === 'wizard' }),
      ),
      // The pad follows the match, so it often changes under a thumb. The checksum says whether the move still holds.
      {
        takesLateTaps: true,
        ...PLAN_MOVE.onClick(async (click, id, step, checksum, action) => {
          const { user, words } = click;
          let version = -1;
          const { match, refusal } = await change(click, id, (current, context) => {
            version = current.version;
            return planMove(current, user.userId, { action, checksum, isSecond: step === 2 }, context);
          });
          if (refusal === 'plan-outdated') return showPad(click, match, { note: 'outdated' });
          if (refusal) return requests.refuse(click, refusal, match);
          click.countAsMove();

          const planner = plannerOf(match, user.userId);
          if (match.version > version) {
            const goesOn = !isRefusal(planner) && planner.isToMove;
            return goesOn
              ? showPad(click, match, {})
              : showAndFollow(click, match, null, playedView(words, match, user.userId));
          }
          if (isRefusal(planner)) return requests.refuse(click, planner, match);
          if (planner.plan.length === 1 && secondPosition(planner))
            return showPad(click, match, { isSecond: true });
          return showAndFollow(click, match, 'summary', summaryView(words, planner));
        }),
      },
      CANCEL_PLAN.onClick(async (click, id) => {
        const { match, refusal } = await change(click, id, (current, context) =>
          cancelPlan(current, click.user.userId, context),
        );
        if (refusal) return requests.refuse(click, refusal, match);
        return showAndFollow(click, match, null, cancelledView(click.words, match));
      }),
    ],
  };
}
