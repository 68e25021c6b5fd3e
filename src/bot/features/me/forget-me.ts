import type { Accounts } from '../../../accounts/accounts.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { confirm, NO, show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

export const ASK_TO_FORGET = defineButton('forget-ask');
const FORGET = defineButton('forget');
const CHECK_FORGET = defineButton('forget-check');

function progressView(words: Words, matchesLeft: number): View {
  if (matchesLeft === 0) return { content: words('forget-done') };
  return {
    content: words('forget-under-way', { count: matchesLeft }),
    components: rows([button(CHECK_FORGET.id(), words('button-forget-check'))]),
  };
}

const ask = (request: UserRequest) =>
  confirm(request, {
    cost: request.words('forget-confirm'),
    yes: { id: FORGET.id(), label: request.words('button-forget-yes') },
    no: { id: NO.id('forget-cancelled'), label: request.words('button-forget-no') },
  });

export const forgetMeFeature = (accounts: Accounts): Feature => ({
  worksAnywhere: true,
  isOpenToAll: true,
  commands: [{ name: 'forget-me', run: ask }],
  buttons: [
    ASK_TO_FORGET.onClick(ask),
    FORGET.onClick(async (click) =>
      show(click, progressView(click.words, await accounts.forget(click.user.userId))),
    ),
    CHECK_FORGET.onClick(async (click) =>
      show(click, progressView(click.words, await accounts.leftToForget(click.user.userId))),
    ),
  ],
});
