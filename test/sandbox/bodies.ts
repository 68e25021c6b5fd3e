// Parts of request bodies, for the tests of the stand-in.

export const COMMANDS = [
  {
    name: 'demo',
    description: 'A demonstration',
    description_localizations: { hu: 'Bemutató' },
    options: [
      {
        type: 1,
        name: 'run',
        description: 'Run it',
        options: [
          {
            type: 3,
            name: 'mode',
            description: 'How',
            required: false,
            choices: [{ name: 'Fast', value: 'fast' }],
          },
          { type: 4, name: 'count', description: 'How often', min_value: 1, max_value: 3 },
          { type: 5, name: 'loud', description: 'Loudly' },
          { type: 6, name: 'who', description: 'With whom' },
          { type: 7, name: 'where', description: 'Where', channel_types: [0] },
        ],
      },
    ],
  },
];

export const button = (id = 'go', more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const file = (name: string, text = name) => ({ name, attachment: Buffer.from(text) });
export const many = (count: number, make) => Array.from({ length: count }, (_, n) => make(n));
