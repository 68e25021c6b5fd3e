import { randomBytes } from 'node:crypto';
import {
  type ChatInputCommandInteraction,
  ComponentType,
  GuildMember,
  type Interaction,
  type MessageComponentInteraction,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { BUTTONS, COMMANDS } from '../../app/features.ts';
import { StorageUnavailable } from '../../app/services.ts';
import { failureOf } from '../discord/errors.ts';
import { type Line, Responder } from '../discord/responder.ts';
import { type Words, wordsFor } from '../messages/words.ts';
import { parseCustomId } from './buttons.ts';
import { CLICK_LIMIT, ClickLimit } from './click-limit.ts';
import { BadOption, type Context, type Tools, UnknownButton } from './feature.ts';
import { ROOT_COMMAND } from './registration.ts';

type Asked = ChatInputCommandInteraction | MessageComponentInteraction;

/** Gives every command and click to its handler, and sees that each gets an answer whatever happens. */
export class Dispatcher {
  /** Discord may deliver an event twice. */
  readonly #seen = new LRUCache<string, true>({ max: 10_000 });
  readonly #inFlight = new Set<Promise<void>>();
  readonly #limit: ClickLimit;
  #stopping = false;

  constructor(
    private readonly tools: Tools,
    private readonly line: Line,
  ) {
    this.#limit = new ClickLimit(tools.clock);
  }

  receive(interaction: Interaction): void {
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent()) return;
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const handling = this.#answer(interaction)
      .catch((error) => this.tools.log.warn({ err: error }, 'An interaction could not be answered'))
      .finally(() => this.#inFlight.delete(handling));
    this.#inFlight.add(handling);
  }

  /** Finishes what is in flight, and from now on asks people to try again in a moment. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.all(this.#inFlight);
  }

  async #answer(interaction: Asked): Promise<void> {
    const { id, token, applicationId } = interaction;
    const messageId = interaction.isMessageComponent() ? interaction.message.id : null;
    const mayAttach = interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
    const responder = new Responder(this.line, { id, token, applicationId, messageId, mayAttach });
    const words = wordsFor(interaction.locale);
    try {
      await this.#route(interaction, responder, words);
    } catch (error) {
      if (failureOf(error) === 'token-dead') throw error;
      await responder.privately({ content: this.#explain(error, words) });
    }
    if (responder.owesReply) await responder.privately({ content: words('done') });
    await responder.acknowledge();
  }

  async #route(interaction: Asked, responder: Responder, words: Words): Promise<unknown> {
    const { guildId: serverId, channelId, user } = interaction;
    if (this.#stopping) return responder.privately({ content: words('error-restarting') });
    if (!this.#limit.allows(user.id))
      return responder.privately({ content: words('error-too-fast', CLICK_LIMIT) });
    if (!serverId || !channelId) return responder.privately({ content: words('error-not-in-server') });

    const { channel, guild, guildLocale, memberPermissions } = interaction;
    // Fresher than the cache, from which the language of public messages is read.
    if (guild && guildLocale) guild.preferredLocale = guildLocale;
    const isManager = memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
    const context: Context = {
      responder,
      words,
      visitor: { userId: user.id, name: nameOf(interaction) },
      place: { serverId, channelId },
      serverName: interaction.guild?.name ?? null,
      parentId: channel?.isThread() ? channel.parentId : null,
      botPermissions: interaction.appPermissions ?? new PermissionsBitField(),
      isManager,
      isModerator: isManager || (memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false),
      countAsMove: () => this.#limit.forgive(user.id),
      ...this.tools,
    };
    return interaction.isMessageComponent() ? click(interaction, context) : command(interaction, context);
  }

  #explain(error: unknown, words: Words): string {
    if (error instanceof UnknownButton) return words('error-unknown-button');
    if (error instanceof BadOption) return words('error-bad-option', { option: error.option });
    if (error instanceof StorageUnavailable) {
      this.tools.uptime.noteStorageFailure();
      this.tools.log.warn({ err: error }, 'The database refused a request');
      return words('error-storage');
    }
    const errorId = randomBytes(4).toString('hex');
    this.tools.log.error({ err: error, errorId }, 'An interaction failed');
    return words('error-unexpected', { id: errorId });
  }
}

function nameOf({ member, user }: Asked): string {
  return (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.globalName ?? user.username;
}

function command({ commandName, options }: ChatInputCommandInteraction, context: Context): Promise<void> {
  const name = commandName === ROOT_COMMAND ? options.getSubcommand(false) : null;
  const found = COMMANDS.find((candidate) => candidate.name === name);
  if (!found) return context.responder.privately({ content: context.words('error-unknown-command') });
  return found.run(context, options);
}

function click(interaction: MessageComponentInteraction, context: Context): Promise<unknown> {
  const { customId, message } = interaction;
  const { verb, args } = parseCustomId(customId);
  const handler = BUTTONS.get(verb);
  if (!handler) throw new UnknownButton();
  const isOnMessage = message.components.some(
    (row) =>
      row.type === ComponentType.ActionRow && row.components.some((part) => part.customId === customId),
  );
  const values = interaction.isStringSelectMenu() ? interaction.values : [];
  return handler({ messageId: message.id, isOnMessage, values, ...context }, args);
}
