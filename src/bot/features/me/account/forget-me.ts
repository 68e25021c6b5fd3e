import type { Accounts } from '../../../../accounts/accounts.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { button, rows, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { CANCEL_FORGET, CHECK_FORGET, CONFIRM_FORGET } from './buttons.ts';

function progressView(words: Words, matchesLeft: number): View {
  if (matchesLeft === 0) return { content: words('forget-done') };
  return {
    content: words('forget-under-way', { count: matchesLeft }),
    components: rows([button(CHECK_FORGET.id(), words('button-forget-check'))]),
  };
}

export const forgetMeFeature = (accounts: Pick<Accounts, 'forget' | 'leftToForget'>): Feature => ({
  worksAnywhere: true,
  commands: [
    {
      name: 'forget-me',
      run: ({ responder, words }) =>
        responder.privately({
          content: words('forget-confirm'),
          components: rows([
            button(CONFIRM_FORGET.id(), words('button-forget-yes'), { style: 'red' }),
            button(CANCEL_FORGET.id(), words('button-forget-no')),
          ]),
        }),
    },
  ],
  buttons: [
    CANCEL_FORGET.onClick(({ responder, words }) => responder.update({ content: words('forget-cancelled') })),
    CONFIRM_FORGET.onClick(async ({ responder, user, words }) => {
      await responder.update(progressView(words, await accounts.forget(user.userId)));
    }),
    CHECK_FORGET.onClick(async ({ responder, user, words }) => {
      await responder.update(progressView(words, await accounts.leftToForget(user.userId)));
    }),
  ],
});
