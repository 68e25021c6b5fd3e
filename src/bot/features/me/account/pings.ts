import type { Accounts } from '../../../../accounts/accounts.ts';
import type { Feature } from '../../../interactions/feature.ts';

export const pingsFeature = (accounts: Pick<Accounts, 'wantsPings' | 'setPings'>): Feature => ({
  worksAnywhere: true,
  commands: [
    {
      name: 'pings',
      options: [{ name: 'enabled', type: 'boolean' }],
      async run({ responder, user, words }, options) {
        const on = options.getBoolean('enabled') ?? !(await accounts.wantsPings(user.userId));
        await accounts.setPings(user.userId, on);
        await responder.privately({ content: words(on ? 'pings-on' : 'pings-off') });
      },
    },
  ],
});
