import { ButtonStyle, ComponentType, InteractionType, PermissionFlagsBits } from 'discord-api-types/v10';
import { allowUnhandledRejection } from '../change-notifier.ts';
import type { Channel, Interaction, Message, OptionValues, User } from '../model.ts';
import { MAX_FILE_BYTES } from '../rest/request-body.ts';
import type { Modal } from '../schemas/modal.ts';
import type { Services } from '../services.ts';
import { NO_MENTIONS } from '../world/mentions.ts';
import { userPermissionsIn } from '../world/permissions.ts';
import { BOT, type ChannelRecord, holdsMessages, recipientOf, type UserRecord } from '../world/records.ts';
import { getOrThrow } from '../world/world.ts';
import { commandData } from './command-data.ts';
import { componentData, modalData } from './component-data.ts';
import { checkOffered, placePayload } from './contexts.ts';
import type { InteractionRecord } from './interaction-tracker.ts';
import type { Invoker } from './resolved.ts';

// Turns a user's command, click or form into an interaction, and sends it to the bot.

export function runCommand(
  services: Services,
  actor: User,
  target: Channel,
  name: string,
  values: OptionValues = {},
  focused?: string,
): Promise<Interaction> {
  return rejectOnThrow(() => {
    const { users } = services.world;
    const user = getOrThrow(users, actor.id, 'user');
    const channel = availableChannel(services, target.id, user);
    if (channel.thread?.archived) throw new Error('Commands cannot be used in an archived thread.');
    if (!holdsMessages(channel)) throw new Error(`Nobody can type in a ${channel.kind} channel.`);
    const words = name.trim().replace(/^\//, '').split(/\s+/);
    const label = words.join(' ');
    const command = services.commands.get(words[0] ?? '');
    if (!command) throw new Error(`There is no command /${label}.`);
    checkOffered(command, channel, user);
    const data = commandData(
      command,
      words.slice(1),
      values,
      { user, guild: channel.guild, users },
      { focused, keepUpload: (file) => services.store.keepUpload(file) },
    );
    const type = focused
      ? InteractionType.ApplicationCommandAutocomplete
      : InteractionType.ApplicationCommand;
    const { record, acknowledged } = services.interactions.open({ type, user, channel, label });
    dispatchInteraction(services, record, { data });
    return acknowledged;
  });
}

export const autocomplete = (
  services: Services,
  actor: User,
  target: Channel,
  name: string,
  option: string,
  typed: string,
) => runCommand(services, actor, target, name, { [option]: typed }, option);

export const click = (
  services: Services,
  actor: User,
  clicked: Message,
  customId: string,
  values?: string[],
) =>
  actOnMessage(services, actor, clicked, InteractionType.MessageComponent, (invoker) =>
    componentData(clicked, customId, values, invoker),
  );

/** The bot is told that the message has this one button or menu. */
export function clickPlanted(
  services: Services,
  actor: User,
  clicked: Message,
  customId: string,
  values?: string[],
) {
  const components = [plantedRow(customId, values)];
  return actOnMessage(
    services,
    actor,
    clicked,
    InteractionType.MessageComponent,
    (invoker) => componentData({ ...clicked, components }, customId, values, invoker),
    { components },
  );
}

function plantedRow(custom_id: string, values?: string[]): Message['components'][number] {
  const options = values?.map((value) => ({ label: value, value }));
  const control = options
    ? ({ type: ComponentType.StringSelect, custom_id, options } as const)
    : ({ type: ComponentType.Button, style: ButtonStyle.Secondary, custom_id, label: custom_id } as const);
  return { type: ComponentType.ActionRow, components: [control] };
}

export const submit = (
  services: Services,
  actor: User,
  clicked: Message,
  modal: Modal,
  values: Record<string, string>,
) => actOnMessage(services, actor, clicked, InteractionType.ModalSubmit, () => modalData(modal, values));

function actOnMessage(
  services: Services,
  actor: User,
  clicked: Message,
  type: InteractionType,
  dataFor: (invoker: Invoker) => { custom_id: string },
  planted?: Pick<Message, 'components'>,
): Promise<Interaction> {
  return rejectOnThrow(() => {
    const { users } = services.world;
    const user = getOrThrow(users, actor.id, 'user');
    const channel = availableChannel(services, clicked.channelId, user);
    const message = channel.messages.get(clicked.id) ?? {
      snapshot: clicked,
      channel,
      flags: 0,
      mentions: NO_MENTIONS,
    };
    const data = dataFor({ user, guild: channel.guild, users });
    const component = { type, label: data.custom_id, clickedId: clicked.id };
    const { record, acknowledged } = services.interactions.open({ ...component, user, channel });
    dispatchInteraction(services, record, {
      data,
      message: { ...services.store.payload(message), ...planted },
    });
    return acknowledged;
  });
}

function rejectOnThrow(action: () => Promise<Interaction>): Promise<Interaction> {
  try {
    return allowUnhandledRejection(action());
  } catch (error) {
    return Promise.reject(error);
  }
}

function availableChannel({ world }: Services, channelId: string, user: UserRecord): ChannelRecord {
  const channel = getOrThrow(world.channels, channelId, 'channel');
  if (channel.memberIds && !channel.memberIds.includes(user.id))
    throw new Error(`${user.name} is not in this chat.`);
  if (!(userPermissionsIn(channel, user) & PermissionFlagsBits.ViewChannel))
    throw new Error(`${user.name} cannot view this channel.`);
  // Anybody can click a message that came through somebody else's install.
  if (
    !recipientOf(channel) &&
    !channel.guild.hasCommands &&
    ![...world.users.values()].some(({ hasInstalled }) => hasInstalled)
  ) {
    throw new Error('The bot is not on this server.');
  }
  if (channel.guild.unavailable) throw new Error('This server is unavailable.');
  return channel;
}

function dispatchInteraction({ world, faults }: Services, record: InteractionRecord, details: object): void {
  const { id, token, type, user, channel } = record;
  const { guild } = channel;
  const data = () => ({
    id,
    token,
    type,
    version: 1,
    application_id: BOT.id,
    channel_id: channel.id,
    locale: user.locale,
    entitlements: [],
    ...placePayload(channel, user),
    attachment_size_limit: MAX_FILE_BYTES,
    ...details,
  });
  const sent = world.dispatch({ name: 'INTERACTION_CREATE', guildId: guild.id, data });
  record.excused = !sent || faults.deliversTwice;
}
