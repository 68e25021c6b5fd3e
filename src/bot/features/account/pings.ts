import type { Feature } from '../../interactions/feature.ts';

export const pings: Feature = {
  commands: [
    {
      name: 'pings',
      options: [{ name: 'enabled', type: 'boolean' }],
      async run({ people, responder, visitor, words }, options) {
        const on = options.getBoolean('enabled') ?? !(await people.wantsPings(visitor.userId));
        await people.setPings(visitor.userId, on);
        await responder.privately({ content: words(on ? 'pings-on' : 'pings-off') });
      },
    },
  ],
};
