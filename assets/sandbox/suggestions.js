import { splitFields } from './command-line.js';
import { findCommand, fold, listCommands } from './commands.js';
import { choicesOf } from './option-values.js';

const begins = (thing, typed) => thing.spellings.some((spelling) => spelling.startsWith(fold(typed)));

/** Each typed word must begin some word of the name, so that `/new` finds `/booty new`. */
function suggestCommands(line, chat) {
  const words = line.slice(1).split(/\s+/);
  return listCommands(chat)
    .filter(({ path }) => words.every((word) => path.some((step) => begins(step, word))))
    .map(({ label, description }) => ({ label: `/${label}`, description, line: `/${label} ` }));
}

function suggestValues(line, { option, value }, chat) {
  const before = line.slice(0, line.length - value.length);
  return (choicesOf(option, chat) ?? [])
    .filter((choice) => begins(choice, value.trimStart()))
    .map(({ text, description }) => ({ label: text, description, line: `${before}${text} ` }));
}

function suggestOptions(line, command, fields) {
  const [word] = /\S*$/.exec(line);
  return command.options
    .filter((option) => begins(option, word) && !fields.some((field) => field.option === option))
    .map(({ label, description, required }) => ({
      label: `${label}:`,
      description: required ? `${description} (required)` : description,
      line: `${line.slice(0, line.length - word.length)}${label}:`,
    }));
}

/** Ways to go on from `line`, each with the whole line that it leads to. */
export function suggest(line, chat) {
  if (!line.startsWith('/')) return [];
  const found = findCommand(line, chat);
  if (!found || found.end === line.length) return suggestCommands(line, chat);
  const fields = splitFields(line.slice(found.end), found.command, chat);
  const last = fields.at(-1);
  const values = last?.option ? suggestValues(line, last, chat) : [];
  return values.length > 0 ? values : suggestOptions(line, found.command, fields);
}
