import type { Accounts } from '../../../accounts/accounts.ts';
import type { Clock } from '../../../clock.ts';
import type { Cup } from '../../../cups/cup.ts';
import type { Cups } from '../../../cups/cups.ts';
import type { WeeklyCups } from '../../../cups/weekly-cups.ts';
import type { Homes } from '../../../home/homes.ts';
import { missingFrom } from '../../discord/permissions.ts';
import type { CommandOptions } from '../../interactions/commands.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_HALL_OF_FAME } from '../cup-honours/buttons.ts';
import type { MatchOpener } from '../shared/match-opener.ts';
import { visibleProblem } from '../shared/place-problem.ts';
import { CUP_OPTIONS, readChoices } from './choices.ts';
import { myCupView } from './my-cup-view.ts';
import { cupPermissionsText, NEEDED_FOR_CUP } from './permissions.ts';
import type { CupRequests } from './requests.ts';
import { titleLine } from './text.ts';

export interface CommandNeeds {
  readonly clock: Clock;
  readonly accounts: Pick<Accounts, 'preferences'>;
  readonly homes: Pick<Homes, 'find'>;
  readonly cups: Pick<Cups, 'open' | 'openIn' | 'openOn'>;
  readonly weeklyCups: Pick<WeeklyCups, 'begin' | 'find'>;
  readonly opener: Pick<MatchOpener, 'isAllowedHere'>;
  readonly cupRequests: CupRequests;
}

/** Without options it shows the channel's cup. Where there is none, a moderator's command opens one. */
export async function runCupCommand(
  needs: CommandNeeds,
  request: UserRequest,
  options: CommandOptions,
): Promise<void> {
  const { cups, cupRequests } = needs;
  const { responder, place, parentId, words, isModerator } = request;
  const isBare = CUP_OPTIONS.every(({ name }) => options.get(name) === null);
  const here = await cups.openIn(parentId ?? place.channelId);
  if (here && isBare) return responder.privately(myCupView(request, here));
  if (here) return cupRequests.refuse(request, 'channel-has-cup', here);
  if (!isModerator) {
    const elsewhere = await request.access.viewable(
      await cups.openOn(place.serverId),
      (cup) => cup.channelId,
    );
    return responder.privately(noCupView(words, elsewhere));
  }
  const problem = placeProblem(request);
  if (problem) return responder.privately({ content: problem });
  if (await needs.opener.isAllowedHere(request)) await openCup(needs, request, options);
}

const noCupView = (words: Words, elsewhere: readonly Cup[]): View => ({
  content: lines(
    words('cup-none'),
    ...elsewhere.map((cup) => `${titleLine(words, cup)} <#${cup.channelId}>`),
  ),
  components: rows([button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame'))]),
});

function placeProblem(request: UserRequest): string | null {
  const { parentId, surroundings, botPermissions, words } = request;
  if (!surroundings.isBotOnServer) return visibleProblem(request);
  if (parentId !== null || surroundings.newThreadType === null) return words('cup-wrong-channel');
  const missing = missingFrom(botPermissions, NEEDED_FOR_CUP);
  return missing.length > 0 ? cupPermissionsText(words, missing) : null;
}

async function openCup(needs: CommandNeeds, request: UserRequest, options: CommandOptions): Promise<void> {
  const { clock, accounts, homes, cups, weeklyCups, cupRequests } = needs;
  const { responder, place, user, words } = request;
  const home = await homes.find(place.serverId);
  // A home is in UTC until its manager says otherwise, which is no sign of where the moderator is.
  const zone = (await accounts.preferences(user.userId)).timeZone ?? (home.zone === 'UTC' ? null : home.zone);
  const choices = readChoices(options, words, zone, clock.now());
  if ('content' in choices) return responder.privately(choices);

  const { isWeekly, startsAt } = choices;
  if (isWeekly && startsAt === null) return responder.privately({ content: words('cup-weekly.no-start') });
  if (isWeekly && home.channelId !== place.channelId) {
    const channel = `<#${home.channelId}>`;
    return responder.privately({
      content: words(`cup-weekly.${home.channelId ? 'not-home' : 'no-home'}`, { channel }),
    });
  }
  const replaces = isWeekly && (await weeklyCups.find(place.serverId));
  const { cup, refusal } = await (isWeekly && startsAt !== null
    ? weeklyCups.begin(place, { ...choices, startsAt }, zone ?? home.zone)
    : cups.open(place, choices));
  if (refusal) return cupRequests.refuse(request, refusal, cup);
  await responder.privately({
    content: lines(
      words('cup-opened'),
      isWeekly && words('cup-weekly.begun'),
      replaces && words('cup-weekly.replaced'),
    ),
  });
}
