import { customId } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { button, rows } from '../../messages/view.ts';

export const forgetMe: Feature = {
  commands: [
    {
      name: 'forget-me',
      run: ({ responder, words }) =>
        responder.privately({
          content: words('forget-confirm'),
          components: rows([
            button(customId('forget-yes'), words('button-forget-yes'), { style: 'red' }),
            button(customId('forget-no'), words('button-forget-no')),
          ]),
        }),
    },
  ],
  buttons: {
    'forget-no': ({ responder, words }) => responder.update({ content: words('forget-cancelled') }),
    async 'forget-yes'({ matches, presenter, responder, visitor, words }) {
      for (const { id } of await matches.forget(visitor.userId)) void presenter.show(id);
      await responder.update({ content: words('forget-done') });
    },
  },
};
