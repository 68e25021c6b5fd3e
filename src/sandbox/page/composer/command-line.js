import { say } from '../language/texts.js';
import { findCommand, listCommands, normalize } from './commands.js';
import { choicesOf, isFreeText, readValue } from './option-values.js';

/** @import { ActionBodies } from '../../web/actions.ts' */
/** @import { ChatView } from '../../web/chat-view.ts' */
/** @import { Command, Option } from './commands.js' */

/** @typedef {ActionBodies['command']['options']} OptionValues */
/** @typedef {{ command: string, options: OptionValues }} ParsedCommand */
/** @typedef {{ name: string, option?: Option, at: number, valueAt: number }} FieldStart */
/** @typedef {FieldStart & { value: string }} Field */

/**
 * Cuts the text after a command's name into `name:value` fields. A value runs up to the next name, so it may hold
 * spaces; in free text only the command's own option names count, and in quotes none do.
 * @param {string} text
 * @param {Command} command
 * @param {ChatView} chat
 * @returns {Field[]}
 */
export function splitFields(text, command, chat) {
  /** @type {FieldStart[]} */
  const fields = [];
  for (const match of text.matchAll(/(?<=:\s*)"[^"]*"|(?<=\s)([-_'\p{L}\p{N}]+):/gu)) {
    const [token, name] = match;
    if (!name) continue;
    const option = command.options.find(({ spellings }) => spellings.includes(normalize(name)));
    const previous = fields.at(-1);
    if (!option && continuesValue(previous, text.slice(previous?.valueAt, match.index + token.length), chat))
      continue;
    fields.push({ name, option, at: match.index, valueAt: match.index + token.length });
  }
  return fields.map((field, index) => ({
    ...field,
    value: text.slice(field.valueAt, fields[index + 1]?.at),
  }));
}

/**
 * Whether a word with a colon belongs to the value of `field`, as in the choice "Team: co-op".
 * @param {FieldStart | undefined} field
 * @param {string} value
 * @param {ChatView} chat
 */
function continuesValue(field, value, chat) {
  if (!field?.option) return false;
  /** @param {{ spellings: string[] }} choice */
  const startsWithValue = ({ spellings }) =>
    spellings.some((spelling) => spelling.startsWith(normalize(value.trim())));
  return isFreeText(field.option) || choicesOf(field.option, chat)?.some(startsWithValue);
}

/** @param {{ label: string }[]} items */
const listLabels = (items, prefix = '') => items.map(({ label }) => prefix + label).join(', ');

/** @param {Command} command */
const optionsHint = ({ options }) =>
  options.length > 0 ? say('optionsAre', { options: listLabels(options) }) : say('noOptions');

/**
 * @param {string} line
 * @param {ChatView} chat
 */
function unknownCommand(line, chat) {
  const commands = listCommands(chat);
  if (commands.length === 0) return new Error(say('noCommands'));
  const problem = line.startsWith('/') ? say('noSuchCommand', { line }) : say('onlyCommands');
  return new Error(`${problem} ${say('tryCommands', { commands: listLabels(commands, '/') })}`);
}

/**
 * Reads `/name sub option:value` into default names and typed values. Throws an error that can be shown as it is.
 * @param {string} typed
 * @param {ChatView} chat
 * @returns {ParsedCommand}
 */
export function parseCommandLine(typed, chat) {
  const line = typed.trim();
  const found = line.startsWith('/') && findCommand(line, chat);
  if (!found) throw unknownCommand(line, chat);
  const { command } = found;
  const rest = line.slice(found.end);
  const fields = splitFields(rest, command, chat);
  const extraText = rest.slice(0, fields[0]?.at).trim();
  if (extraText)
    throw new Error(
      `${say('extraText', { command: command.label, text: extraText })} ${optionsHint(command)}`,
    );
  /** @type {Map<string, OptionValues[string]>} */
  const options = new Map();
  for (const { name, option, value } of fields) {
    if (!option)
      throw new Error(`${say('noSuchOption', { command: command.label, name })} ${optionsHint(command)}`);
    if (options.has(option.name)) throw new Error(say('givenTwice', { option: option.label }));
    options.set(option.name, readValue(option, value, chat));
  }
  const missing = command.options.filter((option) => option.required && !options.has(option.name));
  if (missing.length > 0)
    throw new Error(say('needs', { command: command.label, options: listLabels(missing) }));
  return { command: command.name, options: Object.fromEntries(options) };
}
