import type { SharedNames } from '../../../../records/shared-names.ts';
import type { ButtonHandler } from '../../../interactions/buttons.ts';
import { show } from '../../../interactions/kit.ts';
import type { Click } from '../../../interactions/request.ts';
import { aliasText } from '../../../messages/names.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { button, lines, rows, smallPrint } from '../../../messages/view.ts';
import { ME_PREFERENCES, OPEN_OWN_NAME, SHARE_OWN_NAME } from '../../../screens.ts';

/** Lets each person choose whether other servers' leaderboards show their name or an alias. */
export function ownNameButtons(names: SharedNames): ButtonHandler[] {
  async function screen({ user, words, place, setting }: Click) {
    const isShared = await names.isShared(user.userId);
    const alias = aliasText(words, (await names.aliases())(place.serverId, user.userId));
    const state = isShared ? 'shared' : 'alias';
    return {
      content: lines(
        `### ${words('own-name-title')}`,
        words(`own-name.${state}`),
        setting === 'server' && words('own-name-here', { name: isShared ? plainText(user.name) : alias }),
        smallPrint(words(`own-name-about.${state}`)),
      ),
      components: rows([
        button(SHARE_OWN_NAME.id(!isShared), words(`button-own-name.${isShared ? 'hide' : 'share'}`), {
          style: 'blue',
        }),
        button(ME_PREFERENCES.id(), words('me-preferences')),
      ]),
    };
  }

  return [
    OPEN_OWN_NAME.onClick(async (click) => click.responder.privately(await screen(click))),
    SHARE_OWN_NAME.onClick(async (click, on) => {
      await names.setShared(click.user.userId, on);
      await show(click, await screen(click));
    }),
  ].map((handler) => ({ worksAnywhere: true, ...handler }));
}
