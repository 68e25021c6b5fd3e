import { fold, localize } from './commands.js';

const [STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER] = [3, 4, 5, 6, 7, 8, 9, 10];

export const isFreeText = (option) => option?.type === STRING && !option.choices?.length;

const named = (things, sign, mention) =>
  things.map(({ id, name }) => ({
    value: id,
    text: sign + name,
    spellings: [name, sign + name, id, `<${mention}${id}>`].map(fold),
  }));

function registeredChoice(choice, locale) {
  const { label, name, value, spellings } = localize(choice, locale);
  const text = label === name && typeof value === 'string' ? value : label;
  return {
    value,
    text,
    description: label === text ? undefined : label,
    spellings: [fold(value), ...spellings],
  };
}

/** The values that an option may take, or nothing if they cannot be listed. */
export function choicesOf(option, chat) {
  if (option.choices?.length)
    return option.choices.map((choice) => registeredChoice(choice, chat.user.locale));
  const users = named(chat.users, '@', '@');
  const roles = named(chat.roles, '@', '@&');
  return {
    [BOOLEAN]: [
      { value: true, text: 'true', spellings: ['true', 'yes'] },
      { value: false, text: 'false', spellings: ['false', 'no'] },
    ],
    [USER]: users,
    [ROLE]: roles,
    [MENTIONABLE]: [...users, ...roles],
    [CHANNEL]: named(chat.channels, '#', '#'),
  }[option.type];
}

function checkRange(option, amount, min, max, unit = '') {
  if (amount < (min ?? -Infinity)) throw new Error(`${option.label} must be at least ${min}${unit}.`);
  if (amount > (max ?? Infinity)) throw new Error(`${option.label} must be at most ${max}${unit}.`);
}

function readNumber(option, text) {
  const whole = option.type === INTEGER;
  const value = Number(text);
  if (!(whole ? /^[-+]?\d+$/ : /^[-+]?\d*\.?\d+$/).test(text)) {
    throw new Error(`${option.label} takes a ${whole ? 'whole ' : ''}number, not “${text}”.`);
  }
  const most = Number.MAX_SAFE_INTEGER;
  checkRange(option, value, option.min_value ?? -most, option.max_value ?? most);
  return value;
}

function readChoice(option, text, choices) {
  const choice =
    choices.find((candidate) => candidate.text === text) ??
    choices.find(({ spellings }) => spellings.includes(fold(text)));
  if (choice) return choice.value;
  const listed = choices.map((candidate) => candidate.text).join(', ');
  throw new Error(`${option.label} cannot be “${text}”. Choose from: ${listed}.`);
}

/** The value that was typed for an option. Throws an error that can be shown as it is. */
export function readValue(option, typed, chat) {
  const text = typed.trim().replace(/^"(.*)"$/, '$1');
  if (!text) throw new Error(`${option.label} needs a value after the colon.`);
  const choices = choicesOf(option, chat);
  if (choices) return readChoice(option, text, choices);
  if (option.type === INTEGER || option.type === NUMBER) return readNumber(option, text);
  if (option.type !== STRING) throw new Error(`The sandbox cannot send ${option.label}: it is a file.`);
  checkRange(option, [...text].length, option.min_length, option.max_length, ' characters long');
  return text;
}
