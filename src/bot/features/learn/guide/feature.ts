import type { Bot } from '../../../bot.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { OPEN_GUIDE } from '../../../screens.ts';
import type { HostLinks } from '../../me/privacy/feature.ts';
import { type MissingButtonNeeds, missingButtonView } from './missing-button.ts';
import { guideView } from './view.ts';

interface Needs extends MissingButtonNeeds {
  readonly bot: Pick<Bot, 'commandId'>;
  readonly links: HostLinks;
}

/** `/booty help`. The Help button of a board is features/help. */
export function guideFeature(needs: Needs): Feature {
  const { bot, links } = needs;
  const open = ({ responder, words, isManager, setting }: UserRequest) =>
    responder.privately(guideView(words, { isManager, setting, commandId: bot.commandId(), ...links }));
  return {
    worksAnywhere: true,
    commands: [{ name: 'help', run: open }],
    buttons: [OPEN_GUIDE.onClick(open)],
    onMissingButton: async (click, id) =>
      click.responder.privately(await missingButtonView(needs, click, id)),
  };
}
