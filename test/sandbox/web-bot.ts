import { once } from 'node:events';
import { createCanvas } from '@napi-rs/canvas';
import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';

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

export function picture(turn) {
  const canvas = createCanvas(800, 700);
  const context = canvas.getContext('2d');
  context.fillStyle = '#4b2d86';
  context.fillRect(0, 0, 800, 700);
  context.fillStyle = '#f7c440';
  context.fillRect(100 * turn, 300, 100, 100);
  return {
    attachment: canvas.toBuffer('image/png'),
    name: 'board.png',
    description: `The board on turn ${turn}`,
  };
}

const row = (...components) => ({ type: 1, components });
const button = (style, id, label, more = {}) => ({ type: 2, style, custom_id: id, label, ...more });

const board = (turn, note = '') => ({
  content: `**Turn ${turn}** ${note}`,
  files: [picture(turn)],
  components: [
    row(
      button(1, `next:${turn}`, 'Next', { emoji: { name: '🎲' } }),
      button(2, 'secret', 'Secret'),
      button(3, 'locked', 'Locked', { disabled: true }),
      button(4, 'ignored', 'Ignored'),
      { type: 2, style: 5, url: 'https://example.com/', label: 'Site' },
    ),
    row({
      type: 3,
      custom_id: 'colour',
      placeholder: 'Pick a colour',
      options: ['red', 'blue'].map((value) => ({ label: value, value })),
    }),
  ],
});

function onComponent(interaction) {
  const [kind, turn] = interaction.customId.split(':');
  if (kind === 'next') return interaction.update(board(Number(turn) + 1));
  if (kind === 'colour') return interaction.update(board(1, `in ${interaction.values}`));
  if (kind === 'secret') return interaction.reply({ content: 'Psst', flags: MessageFlags.Ephemeral });
}

/** A small discord.js bot that uses everything the page can show. */
export async function startToyBot(apiUrl) {
  const thinking = [];
  const subcommands = {
    board: (interaction) => interaction.reply(board(1)),
    echo(interaction) {
      const given = interaction.options.data[0].options ?? [];
      const values = given.map(({ name, value, user, role, channel }) => {
        return `${name}=${JSON.stringify(user?.username ?? role?.name ?? channel?.name ?? value)}`;
      });
      return interaction.reply(`${interaction.locale} ${values.join(' ')}`);
    },
    say: (interaction) => interaction.reply(interaction.options.getString('text')),
    async slow(interaction) {
      await interaction.deferReply();
      thinking.push(interaction);
    },
    file: (interaction) =>
      interaction.reply({ files: [{ attachment: Buffer.from('<p>hi</p>'), name: 'page.html' }] }),
    async thread(interaction) {
      await interaction.deferReply();
      const thread = await interaction.channel.threads.create({ name: 'Side table' });
      const message = await thread.send('Over here');
      await interaction.editReply(`[Go there](${message.url})`);
    },
  };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
  client.on(Events.InteractionCreate, (interaction) =>
    interaction.isChatInputCommand()
      ? subcommands[interaction.options.getSubcommand()]?.(interaction)
      : onComponent(interaction),
  );
  await Promise.all([once(client, Events.ClientReady), client.login('toy')]);
  await client.application.commands.set(COMMANDS);
  return { client, thinking };
}
