import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import { duplicateIndexes, lengthOf, text } from './parse.ts';

const MAX_INPUT_LENGTH = 4000;
const ONLY_TEXT = 'In a modal, the stand-in supports only labels that hold a text input.';

const textInput = z
  .strictObject({
    type: z.literal(ComponentType.TextInput, { error: ONLY_TEXT }),
    custom_id: text(1, 100),
    style: z.enum(TextInputStyle),
    min_length: z.int().min(0).max(MAX_INPUT_LENGTH).nullish(),
    max_length: z.int().min(1).max(MAX_INPUT_LENGTH).nullish(),
    required: z.boolean().nullish(),
    value: text(0, MAX_INPUT_LENGTH).nullish(),
    placeholder: text(0, 100).nullish(),
  })
  .refine(({ value, max_length }) => lengthOf(value) <= (max_length ?? MAX_INPUT_LENGTH), {
    error: 'Must be no longer than max_length.',
    path: ['value'],
  });

const label = z.strictObject({
  type: z.literal(ComponentType.Label, { error: ONLY_TEXT }),
  label: text(1, 45),
  description: text(0, 100).nullish(),
  component: textInput,
});

export const modal = z.strictObject({
  custom_id: text(1, 100),
  title: text(1, 45),
  components: z
    .array(label)
    .min(1)
    .max(5)
    .refine(
      (labels) => duplicateIndexes(labels.map(({ component }) => component.custom_id)).length === 0,
      'Component custom id cannot be duplicated',
    ),
});

export type Modal = z.infer<typeof modal>;
