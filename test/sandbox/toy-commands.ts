const option = (type, name, more = {}) => ({ type, name, description: `The ${name}`, ...more });
const subcommand = (name, description, options = [], more = {}) => ({
  type: 1,
  name,
  description,
  options,
  ...more,
});

const MODE = option(3, 'mode', {
  name_localizations: { hu: 'mód' },
  choices: [
    { name: 'Free for all', value: 'ffa' },
    { name: 'Team: co-op', value: 'coop', name_localizations: { hu: 'Közös' } },
  ],
});

const ECHO_OPTIONS = [
  MODE,
  option(4, 'seats', { min_value: 2, max_value: 4 }),
  option(5, 'fast'),
  option(6, 'who'),
  option(8, 'role'),
  option(7, 'where'),
];

export const COMMANDS = [
  {
    type: 1,
    name: 'toy',
    description: 'A toy for the page',
    options: [
      subcommand('board', 'Post a picture with buttons'),
      subcommand('echo', 'Repeat the options', ECHO_OPTIONS, { name_localizations: { hu: 'visszhang' } }),
      subcommand('say', 'Post some text', [option(3, 'text', { required: true })]),
      subcommand('slow', 'Think until told to stop'),
      subcommand('file', 'Attach a file'),
      subcommand('thread', 'Open a thread'),
      option(2, 'admin', { options: [subcommand('reset', 'Never answered')] }),
    ],
  },
];
