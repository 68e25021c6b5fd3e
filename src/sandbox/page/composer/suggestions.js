import { say } from '../language/texts.js';
import { splitFields } from './command-line.js';
import { findCommand, listCommands, normalize } from './commands.js';
import { ATTACHMENT, choicesOf } from './option-values.js';

/** @import { ChatView } from '../../web/chat-view.ts' */
/** @import { Field } from './command-line.js' */
/** @import { Command, Option } from './commands.js' */

/** @typedef {{ label: string, description?: string, line: string, picksFile?: boolean }} Suggestion */
/** @typedef {{ command: string, option: string, typed: string }} Question */

/**
 * @param {{ spellings: string[] }} item
 * @param {string} typed
 */
const matchesPrefix = (item, typed) =>
  item.spellings.some((spelling) => spelling.startsWith(normalize(typed)));

/**
 * Each typed word must begin some word of the name, so that `/new` finds `/booty new`.
 * @param {string} line
 * @param {ChatView} chat
 */
function suggestCommands(line, chat) {
  const words = line.slice(1).split(/\s+/);
  return listCommands(chat)
    .filter(({ path }) => words.every((word) => path.some((step) => matchesPrefix(step, word))))
    .map(({ label, description }) => ({ label: `/${label}`, description, line: `/${label} ` }));
}

/**
 * @param {string} line
 * @param {Option} option
 * @param {string} value
 * @param {ChatView} chat
 */
function suggestValues(line, option, value, chat) {
  const before = line.slice(0, line.length - value.length);
  if (option.type === ATTACHMENT && value === '') return [{ label: say('pickFile'), line, picksFile: true }];
  return (choicesOf(option, chat) ?? [])
    .filter((choice) => matchesPrefix(choice, value.trimStart()))
    .map(({ text, description }) => ({ label: text, description, line: `${before}${text} ` }));
}

/**
 * @param {string} line
 * @param {Command} command
 * @param {Field[]} fields
 */
function suggestOptions(line, command, fields) {
  const word = /\S*$/.exec(line)?.[0] ?? '';
  return command.options
    .filter((option) => matchesPrefix(option, word) && !fields.some((field) => field.option === option))
    .map(({ label, description, required }) => ({
      label: `${label}:`,
      description: required ? say('required', { description }) : description,
      line: `${line.slice(0, line.length - word.length)}${label}:`,
    }));
}

/**
 * Completions for `line`, each with the whole line that it would produce.
 * @param {string} line
 * @param {ChatView} chat
 * @returns {Suggestion[]}
 */
export function suggest(line, chat) {
  if (!line.startsWith('/')) return [];
  const found = findCommand(line, chat);
  if (!found || found.end === line.length) return suggestCommands(line, chat);
  const fields = splitFields(line.slice(found.end), found.command, chat);
  const last = fields.at(-1);
  const values = last?.option ? suggestValues(line, last.option, last.value, chat) : [];
  return values.length > 0 ? values : suggestOptions(line, found.command, fields);
}

/**
 * The bot's own completions, if the line ends in an option that has them.
 * @param {string} line
 * @param {ChatView} chat
 * @param {(question: Question) => Promise<{ name: string, value: string }[]>} askBot
 * @returns {Promise<Suggestion[]>}
 */
export async function suggestFromBot(line, chat, askBot) {
  const found = findCommand(line, chat);
  const last = found && splitFields(line.slice(found.end), found.command, chat).at(-1);
  if (!last?.option?.autocomplete) return [];
  const choices = await askBot({
    command: found?.command.name ?? '',
    option: last.option.name,
    typed: last.value.trimStart(),
  });
  const before = line.slice(0, line.length - last.value.length);
  return choices
    .filter(({ value }) => `${value} ` !== last.value)
    .map(({ name, value }) => ({ label: name, line: `${before}${value} ` }));
}
