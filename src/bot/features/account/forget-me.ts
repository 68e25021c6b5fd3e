import type { Accounts } from '../../../accounts/accounts.ts';
import type { Feature } from '../../interactions/feature.ts';
import { button, rows } from '../../messages/view.ts';
import { CANCEL_FORGET, CONFIRM_FORGET } from './buttons.ts';

export const forgetMeFeature = (accounts: Pick<Accounts, 'forget'>): Feature => ({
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
      await accounts.forget(user.userId);
      await responder.update({ content: words('forget-done') });
    }),
  ],
});
