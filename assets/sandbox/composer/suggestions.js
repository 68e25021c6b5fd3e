import { say } from '../language/texts.js';
import { splitFields } from './command-line.js';
import { findCommand, listCommands, normalize } from './commands.js';
import { choicesOf } from './option-values.js';

/** @import { ChatView } from '../../../src/sandbox/web/chat-view.ts' */
/** @import { Field } from './command-line.js' */
/** @import { Command, Option } from './commands.js' */

/** @typedef {{ label: string, description?: string, line: string }} Suggestion */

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
