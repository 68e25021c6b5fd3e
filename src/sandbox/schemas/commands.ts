import { Locale, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { addIssue, duplicateIndexes, lengthOf, snowflake, text } from './parse.ts';

const MAX_COMMAND_LENGTH = 8000;
const LOCALES: readonly string[] = Object.values(Locale);

const name = text(1, 32).refine(
  (value) => /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]*$/u.test(value) && value === value.toLowerCase(),
  { error: 'Command name is invalid', params: { code: 'APPLICATION_COMMAND_INVALID_NAME' } },
);

const translations = (value: z.ZodType<string>) =>
  z
    .record(z.string(), value.nullable())
    .superRefine((all, context) => {
      for (const locale of Object.keys(all).filter((key) => !LOCALES.includes(key))) {
        addIssue(context, [locale], 'ENUM_TYPE_COERCE', `Value "${locale}" is not a valid enum value.`);
      }
    })
    .nullish();

const nameAndDescription = {
  name,
  name_localizations: translations(name),
  description: text(1, 100),
  description_localizations: translations(text(1, 100)),
};

const choices = (value: z.ZodType<string | number>) =>
  z
    .array(z.strictObject({ name: text(1, 100), name_localizations: translations(text(1, 100)), value }))
    .max(25)
    .nullish();

const input = {
  ...nameAndDescription,
  required: z.boolean().nullish(),
  autocomplete: z.literal(false, { error: 'The stand-in supports autocomplete only for text.' }).nullish(),
};

const numeric = <Type extends OptionType>(type: Type, value: z.ZodType<number>) =>
  z.strictObject({
    type: z.literal(type),
    ...input,
    choices: choices(value),
    min_value: value.nullish(),
    max_value: value.nullish(),
  });

const inputs = [
  z
    .strictObject({
      type: z.literal(OptionType.String),
      ...input,
      choices: choices(text(1, 100)),
      min_length: z.int().min(0).max(6000).nullish(),
      max_length: z.int().min(1).max(6000).nullish(),
      autocomplete: z.boolean().nullish(),
    })
    .refine(({ autocomplete, choices }) => !(autocomplete && choices?.length), {
      error: 'An option cannot have both choices and autocomplete.',
      path: ['autocomplete'],
    }),
  numeric(OptionType.Integer, z.int()),
  numeric(OptionType.Number, z.number()),
  z.strictObject({
    type: z.literal(OptionType.Channel),
    ...input,
    channel_types: z.array(z.int()).nullish(),
  }),
  z.strictObject({
    type: z.literal([
      OptionType.Boolean,
      OptionType.User,
      OptionType.Role,
      OptionType.Mentionable,
      OptionType.Attachment,
    ]),
    ...input,
  }),
] as const;

type Translations = Record<string, string | null> | null;

/** What commands, options and choices have in common. */
interface CommandNode {
  type?: number | null;
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
  required?: boolean | null;
  value?: string | number;
  options?: CommandNode[] | null;
  choices?: CommandNode[] | null;
}

export const isSubcommandOrGroup = ({ type }: { type?: number | null }): boolean =>
  type === OptionType.Subcommand || type === OptionType.SubcommandGroup;

function checkNames(siblings: CommandNode[], context: z.RefinementCtx): void {
  const locales = new Set(siblings.flatMap((node) => Object.keys(node.name_localizations ?? {})));
  const conflicts = new Set(duplicateIndexes(siblings.map((node) => node.name)));
  for (const locale of locales) {
    const translated = siblings.map((node) => node.name_localizations?.[locale]);
    for (const position of duplicateIndexes(translated)) conflicts.add(position);
    for (const [position, word] of translated.entries()) {
      if (siblings.some((other, at) => at !== position && other.name === word)) conflicts.add(position);
    }
  }
  for (const position of conflicts) {
    const message = 'This name or a translation of it is already used.';
    addIssue(context, [position, 'name'], 'APPLICATION_COMMAND_OPTIONS_NAME_INVALID', message);
  }
}

function checkOrder(siblings: CommandNode[], context: z.RefinementCtx): void {
  if (siblings.some(isSubcommandOrGroup) && !siblings.every(isSubcommandOrGroup)) {
    const message =
      'Sub-command and sub-command group option types are mutually exclusive to all other types';
    addIssue(context, [], 'APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', message);
  }
  const misplaced = siblings.findIndex((node, at) => at > 0 && node.required && !siblings[at - 1]?.required);
  if (misplaced >= 0) {
    const message = 'Required options must be placed before non-required options';
    addIssue(context, [misplaced], 'APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID', message);
  }
}

const optionList = <T extends CommandNode>(option: z.ZodType<T>) =>
  z.array(option).max(25).superRefine(checkNames).superRefine(checkOrder).nullish();

const subcommandFields = { ...nameAndDescription, required: z.literal(false).nullish() };

const subcommand = z.strictObject({
  type: z.literal(OptionType.Subcommand),
  ...subcommandFields,
  options: optionList(z.discriminatedUnion('type', inputs)),
});

const group = z.strictObject({
  type: z.literal(OptionType.SubcommandGroup),
  ...subcommandFields,
  options: optionList(subcommand),
});

const longest = (plain?: string, translated?: Translations) =>
  Math.max(...[plain, ...Object.values(translated ?? {})].map(lengthOf));

function sizeOf(node: CommandNode): number {
  const own =
    longest(node.name, node.name_localizations) +
    longest(node.description, node.description_localizations) +
    lengthOf(String(node.value ?? ''));
  return [...(node.options ?? []), ...(node.choices ?? [])].reduce((sum, child) => sum + sizeOf(child), own);
}

const command = z
  .strictObject({
    id: snowflake.nullish(),
    type: z
      .literal([1, 4], { error: 'The stand-in supports only slash and Entry Point commands.' })
      .nullish(),
    handler: z.literal([1, 2]).nullish(),
    ...nameAndDescription,
    options: optionList(z.discriminatedUnion('type', [subcommand, group, ...inputs])),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    dm_permission: z.boolean().nullish(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    nsfw: z.boolean().nullish(),
  })
  .refine((value) => sizeOf(value) <= MAX_COMMAND_LENGTH, {
    error: `Command exceeds maximum size (${MAX_COMMAND_LENGTH})`,
    params: { code: 'APPLICATION_COMMAND_TOO_LARGE' },
  });

export const commandList = z.array(command).superRefine((all, context) => {
  for (const position of duplicateIndexes(all.map((entry) => entry.name))) {
    const message = 'Application command names must be unique';
    addIssue(context, [position], 'APPLICATION_COMMANDS_DUPLICATE_NAME', message);
  }
});

export type CommandBody = z.infer<typeof command>;
