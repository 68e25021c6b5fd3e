import { CUP_DRAFT, type CupDraft } from '../../../community/cups/cup-draft.ts';
import { MINUTE } from '../../../platform/clock.ts';
import type { ButtonHandler } from '../../interactions/buttons.ts';
import { show } from '../../interactions/kit.ts';
import { pickedRegion, pickedZone } from '../../interactions/picked-zone.ts';
import type { Click } from '../../interactions/request.ts';
import type { View } from '../../messages/view.ts';
import { PICK_START, PICK_START_REGION, PICK_START_ZONE, RETYPE_START, SEND_START } from './buttons.ts';
import { canHoldCup, type OpeningNeeds, openOrAsk } from './opening.ts';
import { startForm, startProblemView } from './start-view.ts';

/** The answers to a question about a cup's start. */
export function startButtons(needs: OpeningNeeds): ButtonHandler[] {
  const { clock, accounts, drafts } = needs;

  /** Checks everything again, since the question may have been open for long. */
  async function answer(click: Click, draftId: string, viewOf: (draft: CupDraft) => Promise<View | null>) {
    const { responder, place, words } = click;
    if (!click.isModerator) return responder.privately({ content: words('refusal.not-moderator') });
    const draft = await drafts.find(CUP_DRAFT, place.serverId, draftId);
    if (!draft) return show(click, { content: words('start-question-gone'), components: [] });
    const view = (await canHoldCup(needs, click)) && (await viewOf(draft));
    if (view) await show(click, view);
  }

  return [
    PICK_START.onClick((click, draftId, minutes, zone) => {
      const picked = { at: (zone ? 0 : clock.now()) + minutes * MINUTE, zone };
      return answer(click, draftId, (draft) => openOrAsk(needs, click, draft, { draftId, picked }));
    }),
    PICK_START_REGION.onClick((click, draftId) =>
      answer(click, draftId, async ({ start }) =>
        startProblemView(
          click.words,
          { draftId, typed: start ?? '', now: clock.now() },
          'no-zone',
          pickedRegion(click.values),
        ),
      ),
    ),
    PICK_START_ZONE.onClick((click, draftId) =>
      answer(click, draftId, async (draft) => {
        await accounts.setTimeZone(click.user.userId, pickedZone(click.values));
        return openOrAsk(needs, click, draft, { draftId });
      }),
    ),
    RETYPE_START.onClick((click, draftId) =>
      answer(click, draftId, async ({ start }) => {
        const { responder, words } = click;
        if (!(await responder.showModal(startForm(words, draftId, start ?? ''))))
          await responder.privately({ content: words('set-form.too-late') });
        return null;
      }),
    ),
    SEND_START.onClick((click, draftId) =>
      answer(click, draftId, (draft) =>
        openOrAsk(needs, click, { ...draft, start: click.fields.start ?? '' }, { draftId }),
      ),
    ),
  ];
}
