import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  ApplicationCommandOptionType as OptionType,
  type REST,
  Routes,
} from 'discord.js';
import { withTimeout } from '../discord/request.ts';
import { DEFAULT_LANGUAGE, uncheckedId, wordsFor, wordsNamed } from '../messages/words.ts';
import type { Command, OptionSpec } from './commands.ts';

export const ROOT_COMMAND = 'booty';

const OPTION_TYPES = {
  string: OptionType.String,
  integer: OptionType.Integer,
  boolean: OptionType.Boolean,
  user: OptionType.User,
  channel: OptionType.Channel,
  role: OptionType.Role,
  attachment: OptionType.Attachment,
} as const;

function localizations(id: string): Record<string, string> | undefined {
  const translated = Object.values(Locale).filter((locale) => wordsFor(locale).language !== DEFAULT_LANGUAGE);
  if (translated.length === 0) return undefined;
  return Object.fromEntries(translated.map((locale) => [locale, wordsFor(locale)(uncheckedId(id))]));
}

const described = (id: string) => ({
  description: wordsFor(DEFAULT_LANGUAGE)(uncheckedId(`${id}.description`)),
  description_localizations: localizations(`${id}.description`),
});

function choiceNames(option: string, value: string | number) {
  // A language is listed under its own name, so that its speakers can find it from any other.
  const own = option === 'language' && wordsNamed(value);
  if (own) return { name: own('language') };
  const id = `option-${option}.choice-${value}`;
  return { name: wordsFor(DEFAULT_LANGUAGE)(uncheckedId(id)), name_localizations: localizations(id) };
}

const optionJson = ({ name, texts = name, type, choices, suggest }: OptionSpec) => ({
  type: OPTION_TYPES[type],
  name,
  name_localizations: localizations(`option-${texts}`),
  ...described(`option-${texts}`),
  choices: choices?.map((value) => ({ ...choiceNames(texts, value), value })),
  autocomplete: suggest && true,
});

/** Discord refuses a command for people's own accounts unless the application has turned on User Install. */
const commandsJson = (commands: readonly Command[], hasUserInstall = false) => [
  {
    type: ApplicationCommandType.ChatInput,
    name: ROOT_COMMAND,
    ...described('command-booty'),
    contexts: [
      InteractionContextType.Guild,
      ...(hasUserInstall ? [InteractionContextType.BotDM, InteractionContextType.PrivateChannel] : []),
    ],
    integration_types: [
      ApplicationIntegrationType.GuildInstall,
      ...(hasUserInstall ? [ApplicationIntegrationType.UserInstall] : []),
    ],
    options: commands.map(({ name, options }) => ({
      type: OptionType.Subcommand,
      name,
      name_localizations: localizations(`command-${name}`),
      ...described(`command-${name}`),
      options: options?.map(optionJson),
    })),
  },
];

const COMPARED = [
  'type',
  'name',
  'name_localizations',
  'description',
  'description_localizations',
  'contexts',
  'integration_types',
  'default_member_permissions',
  'required',
  'autocomplete',
  'value',
] as const;

/** Drops the ids and empty defaults that Discord adds, so that what we sent equals what it gives back. */
function normalise(list: unknown): unknown[] {
  const isEmpty = (value: unknown) =>
    !value || (typeof value === 'object' && Object.keys(value).length === 0);
  return (Array.isArray(list) ? list : []).map((item) => ({
    ...Object.fromEntries(COMPARED.filter((key) => !isEmpty(item[key])).map((key) => [key, item[key]])),
    options: normalise(item.options),
    choices: normalise(item.choices),
  }));
}

/** Discord makes this command for an application with Activities, and refuses a list of commands that leaves it out. */
const isEntryPoint = ({ type }: APIApplicationCommand) => type === ApplicationCommandType.PrimaryEntryPoint;

const ENTRY_POINT_FIELDS = [...COMPARED, 'id', 'handler', 'nsfw'];

const writableFields = (command: APIApplicationCommand) =>
  Object.fromEntries(Object.entries(command).filter(([key]) => ENTRY_POINT_FIELDS.includes(key)));

/** Registers the commands if they differ from what Discord has, and says whether they did. */
export async function registerCommands(rest: REST, applicationId: string, commands: readonly Command[]) {
  const route = Routes.applicationCommands(applicationId);
  const { integration_types_config: installs = {} } = (await rest.get(
    Routes.currentApplication(),
    withTimeout(),
  )) as APIApplication;
  const ours = commandsJson(commands, ApplicationIntegrationType.UserInstall in installs);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await rest.get(route, { ...withTimeout(), query })) as APIApplicationCommand[];
  const replaceable = registered.filter((command) => !isEntryPoint(command));
  if (isDeepStrictEqual(normalise(replaceable), normalise(ours))) return false;
  const body = [...ours, ...registered.filter(isEntryPoint).map(writableFields)];
  await rest.put(route, { ...withTimeout(), body });
  return true;
}
