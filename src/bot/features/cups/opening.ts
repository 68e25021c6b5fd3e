import { CUP_DRAFT, type CupDraft, FURTHEST_START_DAYS } from '../../../community/cups/cup-schema.ts';
import type { Home } from '../../../community/home/home.ts';
import { DAY } from '../../../platform/clock.ts';
import { LONGEST_WRITTEN_TIME, type Reading, readTime } from '../../../platform/written-time/read-time.ts';
import { missingFrom } from '../../discord/permissions.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { writerOf } from '../../messages/time-words.ts';
import { zoneName, zoneTime } from '../../messages/time-zone-menus.ts';
import {
  button,
  clipped,
  dayAndTime,
  lines,
  relativeTime,
  rows,
  smallPrint,
  type View,
} from '../../messages/view.ts';
import { visibleProblem } from '../../requests/place-problem.ts';
import { ME_TIME_ZONE } from '../../screens.ts';
import type { CupNeeds } from './needs.ts';
import { MOST_READINGS, startProblemView, whichStartView } from './start-view.ts';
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

function weeklyProblem({ words, place }: UserRequest, draft: CupDraft, { channelId }: Home): string | null {
  if (!draft.isWeekly) return null;
  if (draft.start === null) return words('cup-weekly.no-start');
  if (channelId === place.channelId) return null;
  return words(`cup-weekly.${channelId ? 'not-home' : 'no-home'}`, { channel: `<#${channelId}>` });
}

/** A server that has never had a home is in UTC only by default. */
const zoneOfHome = ({ channelId, zone }: Home) => (channelId || zone !== 'UTC' ? zone : null);

/** How far an organiser has come, if they are answering a question about the start. */
interface Answered {
  readonly draftId?: string;
  readonly picked?: Reading;
}

/** Opens the cup, or else asks about its start. Gives the answer, or null if the organiser has had a refusal. */
export async function openOrAsk(
  needs: CupNeeds,
  request: UserRequest,
  draft: CupDraft,
  { draftId, picked }: Answered = {},
): Promise<View | null> {
  const { clock, accounts, homes, drafts } = needs;
  const { place, user, words } = request;
  const home = await homes.find(place.serverId);
  const problem = weeklyProblem(request, draft, home);
  if (problem) return { content: problem };
  const { timeZone } = await accounts.preferences(user.userId);
  const zones = { own: timeZone, home: home.zone };
  if (draft.start === null) return open(needs, request, draft, null, zones);

  const now = clock.now();
  const writer = writerOf(words, timeZone ?? zoneOfHome(home));
  const read = picked ? (picked.at > now ? [picked] : 'past') : readTime(draft.start, writer, now);
  const readings =
    typeof read === 'string' ? [] : read.filter(({ at }) => at <= now + FURTHEST_START_DAYS * DAY);
  if (readings[0] && read.length === 1) {
    const opened = await open(needs, request, draft, readings[0], zones);
    if (opened && draftId) await drafts.drop(place.serverId, draftId);
    return opened;
  }

  const typed = clipped(draft.start, LONGEST_WRITTEN_TIME);
  const start = {
    typed,
    now,
    draftId: await drafts.keep(CUP_DRAFT, place.serverId, { ...draft, start: typed }, draftId),
  };
  if (typeof read === 'string') return startProblemView(words, start, read);
  if (readings.length === 0) return startProblemView(words, start, 'too-far');
  if (readings.length > MOST_READINGS) return startProblemView(words, start, 'unreadable');
  return whichStartView(words, start, readings, readings.length < read.length);
}

async function open(
  { cups, weeklyCups, cupRequests }: CupNeeds,
  request: UserRequest,
  { start: _typed, ...choices }: CupDraft,
  start: Reading | null,
  zones: { readonly own: string | null; readonly home: string },
): Promise<View | null> {
  const { place, words } = request;
  const replaces = choices.isWeekly && (await weeklyCups.find(place.serverId));
  const { cup, refusal } = await (choices.isWeekly && start
    ? weeklyCups.begin(
        place,
        { ...choices, startsAt: start.at },
        start.zone ?? zones.own ?? zones.home,
        request.noteDeed,
      )
    : cups.open(place, { ...choices, startsAt: start?.at ?? null }, request.noteDeed));
  if (refusal) {
    await cupRequests.refuse(request, refusal, cup);
    return null;
  }
  const isInHomeZone = start !== null && zones.own === null && start.zone === zones.home;
  return {
    content: lines(
      words('cup-opened'),
      start && words('start-is', { date: dayAndTime(start.at), countdown: relativeTime(start.at) }),
      choices.isWeekly && words('cup-weekly.begun'),
      replaces && words('cup-weekly.replaced'),
      isInHomeZone &&
        smallPrint(
          words('start-in-zone', { time: zoneTime(zones.home, start.at), city: zoneName(words, zones.home) }),
        ),
    ),
    components: rows([isInHomeZone && button(ME_TIME_ZONE.id(), words('button-me-zone'))]),
  };
}
