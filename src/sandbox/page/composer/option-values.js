import { say } from '../language/texts.js';
import { localize, normalize } from './commands.js';
import { pickedFiles } from './files.js';

/** @import { ChatView } from '../../web/chat-view.ts' */
/** @import { Named, Option } from './commands.js' */

/** @typedef {{ value: string | number | boolean, text: string, description?: string, spellings: string[] }} Choice */

const [STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER] = [3, 4, 5, 6, 7, 8, 9, 10];

export const ATTACHMENT = 11;

const [TEXT_CHANNEL, PUBLIC_THREAD] = [0, 11];

/**
 * The sandbox has only text channels and public threads.
 * @param {ChatView} chat
 * @param {readonly number[]} [types]
 */
export const channelsOfTypes = (chat, types) =>
  chat.channels.filter(
    ({ parentId }) => !types?.length || types.includes(parentId ? PUBLIC_THREAD : TEXT_CHANNEL),
  );

/** @param {Option} option */
export const isFreeText = (option) => option.type === STRING && !option.choices?.length;

/**
 * @param {readonly { id: string, name: string }[]} items
 * @param {string} prefix
 * @param {string} mentionPrefix
 */
const mentionChoices = (items, prefix, mentionPrefix) =>
  items.map(({ id, name }) => ({
    value: id,
    text: prefix + name,
    spellings: [name, prefix + name, id, `<${mentionPrefix}${id}>`].map(normalize),
  }));

/**
 * @param {Named & { value: string | number }} choice
 * @param {string} locale
 */
function registeredChoice(choice, locale) {
  const { label, name, value, spellings } = localize(choice, locale);
  const text = label === name && typeof value === 'string' ? value : label;
  return {
    value,
    text,
    description: label === text ? undefined : label,
    spellings: [normalize(value), ...spellings],
  };
}

/**
 * The values that an option may take, or nothing if they cannot be listed.
 * @param {Option} option
 * @param {ChatView} chat
 * @returns {Choice[] | undefined}
 */
export function choicesOf(option, chat) {
  if (option.choices?.length)
    return option.choices.map((choice) => registeredChoice(choice, chat.user.locale));
  const users = mentionChoices([...chat.users, chat.bot], '@', '@');
  const roles = mentionChoices(chat.roles, '@', '@&');
  return {
    [BOOLEAN]: [
      { value: true, text: 'true', spellings: ['true', 'yes', 'igen'] },
      { value: false, text: 'false', spellings: ['false', 'no', 'nem'] },
    ],
    [USER]: users,
    [ROLE]: roles,
    [MENTIONABLE]: [...users, ...roles],
    [CHANNEL]: mentionChoices(channelsOfTypes(chat, option.channel_types), '#', '#'),
  }[option.type];
}

/**
 * @param {Option} option
 * @param {number} amount
 * @param {number | undefined} min
 * @param {number | undefined} max
 * @param {(limit: number | undefined) => string} withUnit
 */
function checkRange(option, amount, min, max, withUnit = String) {
  if (amount < (min ?? -Infinity))
    throw new Error(say('atLeast', { option: option.label, limit: withUnit(min) }));
  if (amount > (max ?? Infinity))
    throw new Error(say('atMost', { option: option.label, limit: withUnit(max) }));
}

/**
 * @param {Option} option
 * @param {string} text
 */
function readNumber(option, text) {
  const whole = option.type === INTEGER;
  const value = Number(text);
  if (!(whole ? /^[-+]?\d+$/ : /^[-+]?\d*\.?\d+$/).test(text)) {
    throw new Error(say(whole ? 'notWhole' : 'notNumber', { option: option.label, text }));
  }
  const limit = Number.MAX_SAFE_INTEGER;
  checkRange(option, value, option.min_value ?? -limit, option.max_value ?? limit);
  return value;
}

/**
 * @param {Option} option
 * @param {string} text
 * @param {Choice[]} choices
 */
function readChoice(option, text, choices) {
  const choice =
    choices.find((candidate) => candidate.text === text) ??
    choices.find(({ spellings }) => spellings.includes(normalize(text)));
  if (choice) return choice.value;
  const listed = choices.map((candidate) => candidate.text).join(', ');
  throw new Error(say('notAChoice', { option: option.label, text, choices: listed }));
}

/**
 * The value that was typed for an option. Throws an error that can be shown as it is.
 * @param {Option} option
 * @param {string} typed
 * @param {ChatView} chat
 */
export function readValue(option, typed, chat) {
  const text = typed.trim().replace(/^"(.*)"$/, '$1');
  if (!text) throw new Error(say('needsValue', { option: option.label }));
  const choices = choicesOf(option, chat);
  if (choices) return readChoice(option, text, choices);
  if (option.type === INTEGER || option.type === NUMBER) return readNumber(option, text);
  if (option.type === ATTACHMENT) {
    const file = pickedFiles.get(text);
    if (!file) throw new Error(say('isFile', { option: option.label }));
    return file;
  }
  checkRange(option, [...text].length, option.min_length, option.max_length, (count) =>
    say('characters', { count }),
  );
  return text;
}
