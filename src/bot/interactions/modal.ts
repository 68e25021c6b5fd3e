import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  type ModalSubmitInteraction,
  TextInputStyle,
} from 'discord.js';

export type Modal = APIModalInteractionResponseCallbackData;

/** Discord's limit on one field of a form. */
export const MOST_FIELD_LENGTH = 4000;

interface Field {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly maxLength: number;
  readonly isLong?: boolean;
  readonly isRequired?: boolean;
}

/** A form of text fields. Sending it is handled like a click on a button with this id. */
export const modal = (id: string, title: string, fields: readonly Field[]): Modal => ({
  custom_id: id,
  title,
  components: fields.map(
    ({ name, label, description, placeholder, value, maxLength, isLong, isRequired }) => ({
      type: ComponentType.Label,
      label,
      description,
      component: {
        type: ComponentType.TextInput,
        custom_id: name,
        style: isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
        required: isRequired ?? false,
        max_length: maxLength,
        placeholder,
        value: value || undefined,
      },
    }),
  ),
});

export const textFieldsOf = ({ fields }: ModalSubmitInteraction): Record<string, string> =>
  Object.fromEntries(
    fields.fields.map((field, name) => [name, field.type === ComponentType.TextInput ? field.value : '']),
  );
