import type { Cup } from '../../../community/cups/cup.ts';
import type { CommandOptions } from '../../interactions/commands.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { CUP_OPTIONS, readChoices } from './choices.ts';
import { OPEN_HALL_OF_FAME } from './honours/buttons.ts';
import { myCupView } from './my-cup-view.ts';
import { canHoldCup, type OpeningNeeds, openOrAsk } from './opening.ts';
import { titleLine } from './text.ts';

/** Without options it shows the channel's cup. Where there is none, a moderator's command opens one. */
export async function runCupCommand(
  needs: OpeningNeeds,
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
  if (!(await canHoldCup(needs, request))) return;
  const draft = readChoices(options, words);
  const view = 'content' in draft ? draft : await openOrAsk(needs, request, draft);
  if (view) await responder.privately(view);
}

const noCupView = (words: Words, elsewhere: readonly Cup[]): View => ({
  content: lines(
    words('cup-none'),
    ...elsewhere.map((cup) => `${titleLine(words, cup)} <#${cup.channelId}>`),
  ),
  components: rows([button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame'))]),
});
