import { findCommand, fold, listCommands } from './commands.js';
import { choicesOf, isFreeText, readValue } from './option-values.js';

/**
 * Cuts the text after a command's name into `name:value` fields. A value runs up to the next name, so it may hold
 * spaces; in free text only the command's own option names count, and in quotes none do.
 */
export function splitFields(text, command, chat) {
  const fields = [];
  for (const match of text.matchAll(/(?<=:\s*)"[^"]*"|(?<=\s)([-_'\p{L}\p{N}]+):/gu)) {
    const [token, name] = match;
    if (!name) continue;
    const option = command.options.find(({ spellings }) => spellings.includes(fold(name)));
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

function continuesValue(field, value, chat) {
  if (!field?.option) return false;
  const begun = ({ spellings }) => spellings.some((spelling) => spelling.startsWith(fold(value.trim())));
  return isFreeText(field.option) || choicesOf(field.option, chat)?.some(begun);
}

const listed = (things, prefix = '') => things.map(({ label }) => prefix + label).join(', ');

const optionsHint = ({ options }) =>
  options.length > 0 ? `Its options are: ${listed(options)}.` : 'It takes no options.';

function unknownCommand(line, chat) {
  const commands = listCommands(chat);
  if (commands.length === 0) return new Error('The bot has not registered any commands yet.');
  const problem = line.startsWith('/')
    ? `There is no command “${line}”.`
    : 'The bot reads only slash commands.';
  return new Error(`${problem} Try ${listed(commands, '/')}.`);
}

/** Reads `/name sub option:value` into default names and typed values. Throws an error that can be shown as it is. */
export function parseCommandLine(typed, chat) {
  const line = typed.trim();
  const found = line.startsWith('/') && findCommand(line, chat);
  if (!found) throw unknownCommand(line, chat);
  const { command } = found;
  const rest = line.slice(found.end);
  const fields = splitFields(rest, command, chat);
  const stray = rest.slice(0, fields[0]?.at).trim();
  if (stray)
    throw new Error(
      `/${command.label} does not understand “${stray}”: write option:value. ${optionsHint(command)}`,
    );
  const options = new Map();
  for (const { name, option, value } of fields) {
    if (!option) throw new Error(`/${command.label} has no option “${name}”. ${optionsHint(command)}`);
    if (options.has(option.name)) throw new Error(`${option.label} is given twice.`);
    options.set(option.name, readValue(option, value, chat));
  }
  const missing = command.options.filter((option) => option.required && !options.has(option.name));
  if (missing.length > 0) throw new Error(`/${command.label} needs: ${listed(missing)}.`);
  return { command: command.name, options: Object.fromEntries(options) };
}
