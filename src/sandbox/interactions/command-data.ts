import {
  type APIApplicationCommandOption as Option,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { OptionValues, RegisteredCommand, StoredFile } from '../model.ts';
import { isSubcommandOrGroup } from '../schemas/commands.ts';
import { lengthOf } from '../schemas/parse.ts';
import { userPermissions } from '../world/permissions.ts';
import type { UserRecord } from '../world/records.ts';
import { type Invoker, type Resolved, resolveChannel, resolveRole, resolveUser } from './resolved.ts';

// Checks a typed command and builds its interaction data, as Discord's client does.

type Value = OptionValues[string];

interface Typing {
  keepUpload(file: StoredFile): { id: string };
  /** The option that is still being typed, in an autocomplete. */
  focused?: string;
}

/** `path` holds the words after the command's own name. Throws if the client would not send this. */
export function commandData(
  command: RegisteredCommand,
  path: string[],
  values: OptionValues,
  invoker: Invoker,
  { keepUpload, focused }: Typing,
) {
  const title = `/${[command.name, ...path].join(' ')}`;
  if (!mayUse(command, invoker.user)) throw new Error(`${invoker.user.name} may not use ${title}.`);
  const resolved: Resolved = {};

  const descend = (options: Option[], [word, ...rest]: string[]): object[] => {
    if (word === undefined) {
      if (options.some(isSubcommandOrGroup)) throw new Error(`${title} needs a subcommand.`);
      if (focused) return [focusedOption(title, options, focused, values[focused])];
      return filledOptions(title, options, values, (option, value) => {
        if (typeof value !== 'object') return resolve(option, value, invoker, resolved) ? value : undefined;
        if (option.type !== OptionType.Attachment) return undefined;
        const attachment = keepUpload(value);
        resolved.attachments = { ...resolved.attachments, [attachment.id]: attachment };
        return attachment.id;
      });
    }
    const subcommand = options.find((option) => isSubcommandOrGroup(option) && option.name === word);
    if (!subcommand) throw new Error(`There is no command ${title}.`);
    const children = ('options' in subcommand && subcommand.options) || [];
    return [{ type: subcommand.type, name: word, options: descend(children, rest) }];
  };

  const options = descend(command.options ?? [], path);
  return {
    id: command.id,
    name: command.name,
    type: command.type,
    ...(options.length > 0 && { options }),
    ...(Object.keys(resolved).length > 0 && { resolved }),
  };
}

function mayUse({ default_member_permissions: bits }: RegisteredCommand, user: UserRecord): boolean {
  const needed = bits === '0' ? PermissionFlagsBits.Administrator : BigInt(bits ?? 0);
  return (userPermissions(user) & needed) === needed;
}

function focusedOption(title: string, options: Option[], name: string, value: Value | undefined): object {
  const option = options.find((candidate) => candidate.name === name);
  if (!option || !('autocomplete' in option && option.autocomplete))
    throw new Error(`${title} has no option ${name} with autocomplete.`);
  return { type: option.type, name, value, focused: true };
}

/** `sentValue` gives a value as the bot receives it, or undefined if the option cannot have it. */
function filledOptions(
  title: string,
  options: Option[],
  values: OptionValues,
  sentValue: (option: Option, value: Value) => Value | undefined,
): object[] {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  const missing = options.find((option) => option.required && !given.some(([name]) => name === option.name));
  if (missing) throw new Error(`${title} needs the option ${missing.name}.`);
  return given.map(([name, value]) => {
    const option = options.find((candidate) => candidate.name === name);
    if (!option) throw new Error(`${title} has no option ${name}.`);
    const choices = 'choices' in option ? option.choices?.map((choice): Value => choice.value) : undefined;
    if (choices && !choices.includes(value)) {
      throw new Error(`The option ${name} of ${title} is one of: ${choices.join(', ')}.`);
    }
    const sent = sentValue(option, value);
    if (sent === undefined) throw new Error(`The option ${name} of ${title} cannot be ${value}.`);
    return { type: option.type, name, value: sent };
  });
}

const within = (value: number, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER) =>
  value >= min && value <= max;

/** Returns whether the value is valid. If it is an id, adds the user, role or channel to `resolved`. */
function resolve(option: Option, value: Value, invoker: Invoker, resolved: Resolved): boolean {
  switch (option.type) {
    case OptionType.String:
      return (
        typeof value === 'string' &&
        within(lengthOf(value), option.min_length ?? 1, option.max_length ?? 6000)
      );
    case OptionType.Integer:
      return Number.isInteger(value) && within(Number(value), option.min_value, option.max_value);
    case OptionType.Number:
      return typeof value === 'number' && within(value, option.min_value, option.max_value);
    case OptionType.Boolean:
      return typeof value === 'boolean';
    default:
      return typeof value === 'string' && resolveId(option, value, invoker, resolved);
  }
}

function resolveId(option: Option, id: string, invoker: Invoker, resolved: Resolved): boolean {
  if (option.type === OptionType.Channel) return resolveChannel(id, invoker, resolved, option.channel_types);
  const takes = (type: OptionType) => option.type === type || option.type === OptionType.Mentionable;
  return (
    (takes(OptionType.User) && resolveUser(id, invoker, resolved)) ||
    (takes(OptionType.Role) && resolveRole(id, invoker, resolved))
  );
}
