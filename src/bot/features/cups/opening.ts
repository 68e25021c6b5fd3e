import { CUP_DRAFT, type CupDraft } from '../../../community/cups/cup-schema.ts';
import { missingFrom } from '../../discord/permissions.ts';
import type { UserRequest } from '../../interactions/request.ts';
import type { View } from '../../messages/view.ts';
import { visibleProblem } from '../../requests/place-problem.ts';
import { StartQuestion } from '../../requests/start-time/question.ts';
import { openedView, type Start } from '../../requests/start-time/view.ts';
import type { CupNeeds } from './needs.ts';
import { cupPermissionsText, NEEDED_FOR_CUP } from './text.ts';

function placeProblem(request: UserRequest): string | null {
  const { parentId, surroundings, botPermissions, words } = request;
  if (!surroundings.isBotOnServer) return visibleProblem(request);
  if (parentId !== null || surroundings.newThreadType === null) return words('cup-wrong-channel');
  const missing = missingFrom(botPermissions, NEEDED_FOR_CUP);
  return missing.length > 0 ? cupPermissionsText(words, missing) : null;
}

/** Whether a cup can be held in this channel. If not, the organiser has been told why. */
export async function canHoldCup({ opener }: CupNeeds, request: UserRequest): Promise<boolean> {
  const problem = placeProblem(request);
  if (problem) await request.responder.privately({ content: problem });
  return !problem && opener.isAllowedHere(request);
}

async function weeklyProblem(
  { homes }: CupNeeds,
  { words, place }: UserRequest,
  draft: CupDraft,
): Promise<string | null> {
  if (!draft.isWeekly) return null;
  if (draft.start === null) return words('cup-weekly.no-start');
  const { channelId } = await homes.find(place.serverId);
  if (channelId === place.channelId) return null;
  return words(`cup-weekly.${channelId ? 'not-home' : 'no-home'}`, { channel: `<#${channelId}>` });
}

export const cupStartQuestion = (needs: CupNeeds): StartQuestion<CupDraft> =>
  new StartQuestion(needs, {
    name: 'cup',
    json: CUP_DRAFT,
    canBeHeld: (request) => canHoldCup(needs, request),
    async open(request, draft, start) {
      // The home may have moved while the question was open.
      const problem = await weeklyProblem(needs, request, draft);
      return problem ? { content: problem } : open(needs, request, draft, start);
    },
  });

/** Opens the cup, or else asks about its start. Gives the answer, or null if the organiser has had a refusal. */
export async function openOrAsk(
  needs: CupNeeds,
  question: StartQuestion<CupDraft>,
  request: UserRequest,
  draft: CupDraft,
): Promise<View | null> {
  const problem = await weeklyProblem(needs, request, draft);
  if (problem) return { content: problem };
  return draft.start === null ? open(needs, request, draft, null) : question.openOrAsk(request, draft);
}

async function open(
  { cups, weeklyCups, cupRequests }: CupNeeds,
  request: UserRequest,
  { start: _typed, ...choices }: CupDraft,
  start: Start | null,
): Promise<View | null> {
  const { place, words } = request;
  const replaces = choices.isWeekly && (await weeklyCups.find(place.serverId));
  const { cup, refusal } = await (choices.isWeekly && start
    ? weeklyCups.begin(place, { ...choices, startsAt: start.at }, start.zone, request.noteDeed)
    : cups.open(place, { ...choices, startsAt: start?.at ?? null }, request.noteDeed));
  if (refusal) {
    await cupRequests.refuse(request, refusal, cup);
    return null;
  }
  if (!start) return { content: words('cup-opened') };
  return openedView(
    words,
    words('cup-opened'),
    start,
    choices.isWeekly && words('cup-weekly.begun'),
    !!replaces && words('cup-weekly.replaced'),
  );
}
