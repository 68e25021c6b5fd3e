import { EventEmitter, once } from 'node:events';
import { createCanvas } from '@napi-rs/canvas';
import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';
import { button, row } from './bodies.ts';
import { COMMANDS } from './toy-commands.ts';

const png = createCanvas(800, 700).toBuffer('image/png');

export const picture = (turn) => ({
  attachment: png,
  name: 'board.png',
  description: `The board on turn ${turn}`,
});

const board = (turn, note = '') => ({
  content: `**Turn ${turn}** ${note}`,
  files: [picture(turn)],
  components: [
    row(
      button(`next:${turn}`, { style: 1, label: 'Next', emoji: { name: '🎲' } }),
      button('secret', { style: 2, label: 'Secret' }),
      button('locked', { style: 3, label: 'Locked', disabled: true }),
      button('ignored', { style: 4, label: 'Ignored' }),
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
  /** Emits a subcommand's name or a control's id, with its interaction, when its handler has finished. */
  const handled = new EventEmitter();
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
    slow: (interaction) => interaction.deferReply(),
    file: (interaction) =>
      interaction.reply({ files: [{ attachment: Buffer.from('<p>hi</p>'), name: 'page.html' }] }),
    async thread(interaction) {
      await interaction.deferReply();
      const { channel } = interaction;
      const thread = await (channel.parent ?? channel).threads.create({ name: 'Side table' });
      const message = await thread.send('Over here');
      await interaction.editReply(`[Go there](${message.url})`);
    },
  };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
  client.on(Events.InteractionCreate, async (interaction) => {
    const name = interaction.isChatInputCommand()
      ? interaction.options.getSubcommand()
      : interaction.customId;
    await (interaction.isChatInputCommand() ? subcommands[name]?.(interaction) : onComponent(interaction));
    handled.emit(name, interaction);
  });
  await Promise.all([once(client, Events.ClientReady), client.login('toy')]);
  await client.application.commands.set(COMMANDS);
  return { client, handled };
}
