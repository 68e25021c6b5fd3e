import {
  ComponentType,
  type Message,
  type MessageActionRowComponent,
  type MessageComponentInteraction,
  type ModalMessageModalSubmitInteraction,
} from 'discord.js';
import { type ButtonHandler, parseCustomId } from './buttons.ts';

/** Sending a form counts as a click on the message whose button opened it. */
export type ClickInteraction = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

export const controlsOf = ({ components }: Message): MessageActionRowComponent[] =>
  components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));

/**
 * Whether the clicked message offers what was sent. A client can send any id with any message, and an honest tap can
 * cross an edit. A disabled button counts, since its handler can say why it is disabled.
 */
export function isCarried(interaction: ClickInteraction, handler: ButtonHandler): boolean {
  const controls = controlsOf(interaction.message);
  const { parts, isConfirmed } = parseCustomId(interaction.customId);
  const withId = (id: string) => controls.find(({ customId }) => customId === id);
  if (interaction.isModalSubmit()) {
    if (isConfirmed || handler.openedBy === undefined) return false;
    if (withId([handler.openedBy, ...parts].join(':'))) return true;
  } else {
    const control = withId(interaction.customId);
    if (control) return control.type === interaction.componentType && offersValues(control, interaction);
  }
  if (!handler.takesLateTaps || isConfirmed) return false;
  return parts.length === 0
    ? interaction.message.flags.has('Ephemeral')
    : controls.some(({ customId }) => customId && parseCustomId(customId).parts[0] === parts[0]);
}

/** Discord itself fills the menus of users, roles and channels, so only the number of their values is known here. */
function offersValues(control: MessageActionRowComponent, interaction: MessageComponentInteraction): boolean {
  if (control.type === ComponentType.Button || !interaction.isAnySelectMenu()) return true;
  const { values } = interaction;
  if (values.length < (control.minValues ?? 1) || values.length > (control.maxValues ?? 1)) return false;
  return (
    control.type !== ComponentType.StringSelect ||
    values.every((picked) => control.options.some(({ value }) => value === picked))
  );
}
