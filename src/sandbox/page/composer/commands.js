/** @import { ChatView } from '../../web/chat-view.ts' */

/**
 * @typedef {object} Named
 * @property {string} name
 * @property {string} [description]
 * @property {Record<string, string | null> | null} [name_localizations]
 * @property {Record<string, string | null> | null} [description_localizations]
 */

/**
 * The fields of a registered command, subcommand or option that the page reads.
 * @typedef {object} DefinitionFields
 * @property {number} type
 * @property {Definition[]} [options]
 * @property {boolean} [required]
 * @property {boolean} [autocomplete]
 * @property {(Named & { value: string | number })[]} [choices]
 * @property {number[]} [channel_types]
 * @property {number} [min_value]
 * @property {number} [max_value]
 * @property {number} [min_length]
 * @property {number} [max_length]
 */

/** @typedef {Named & DefinitionFields} Definition */
/** @typedef {Definition & { label: string, spellings: string[] }} Option */

/**
 * Something that can be run: a subcommand, or a command that has none.
 * @typedef {object} Command
 * @property {string} name The full default name, such as `booty new`.
 * @property {string} label The full name in the user's language.
 * @property {string} [description]
 * @property {Option[]} path The command, then its group and subcommand if any.
 * @property {Option[]} options
 */

const SLASH_COMMAND = 1;
const SUBCOMMAND_GROUP = 2;

/** @param {string | number} text */
export const normalize = (text) => String(text).normalize().toLowerCase();

/**
 * A command, option or choice in the user's language. `spellings` holds every name that may be typed.
 * @template {Named} T
 * @param {T} item
 * @param {string} locale
 */
export function localize(item, locale) {
  const label = item.name_localizations?.[locale] ?? item.name;
  const description = item.description_localizations?.[locale] ?? item.description;
  return { ...item, label, description, spellings: [normalize(label), normalize(item.name)] };
}

/**
 * @param {Definition} definition
 * @param {Option[]} parents
 * @param {string} locale
 * @returns {Command[]}
 */
function flattenSubcommands(definition, parents, locale) {
  const localized = localize(definition, locale);
  const path = [...parents, localized];
  const options = definition.options ?? [];
  if (options.some((option) => option.type <= SUBCOMMAND_GROUP)) {
    return options.flatMap((option) => flattenSubcommands(option, path, locale));
  }
  return [
    {
      name: path.map((step) => step.name).join(' '),
      label: path.map((step) => step.label).join(' '),
      description: localized.description,
      path,
      options: options.map((option) => localize(option, locale)),
    },
  ];
}

/** @param {ChatView} chat */
export const listCommands = (chat) =>
  chat.commands
    .filter((command) => command.type === SLASH_COMMAND)
    .flatMap((command) => flattenSubcommands(command, [], chat.user.locale));

/**
 * The command that `line` starts with, and where its name ends.
 * @param {string} line
 * @param {ChatView} chat
 */
export function findCommand(line, chat) {
  const words = [...line.matchAll(/(?<=^\s*\/|\s)[^\s/]\S*/g)];
  const command = listCommands(chat).find(({ path }) =>
    path.every((step, index) => step.spellings.includes(normalize(words[index]?.[0] ?? ''))),
  );
  const last = command && words[command.path.length - 1];
  return last && { command, end: last.index + last[0].length };
}
