import { channelsOfTypes } from '../composer/option-values.js';
import { classes, el } from '../dom.js';
import { say } from '../language/texts.js';
import { linkTo } from './markdown.js';

/** @import { APIButtonComponent, APIMessageComponentEmoji, APISelectMenuOption, APISelectMenuComponent } from 'discord-api-types/v10' */
/** @import { ChatMessage, ChatView } from '../../web/chat-view.ts' */

const BUTTON = 2;
const STRING_SELECT = 3;
const USER_SELECT = 5;
const CHANNEL_SELECT = 8;
/** @type {Record<number, string>} */
const STYLE_CLASSES = { 1: 'primary', 3: 'success', 4: 'danger' };

/** @param {APIMessageComponentEmoji} [emoji] */
const emojiText = (emoji) => (emoji?.id ? `:${emoji.name}:` : emoji?.name);

/**
 * @param {Exclude<APIButtonComponent, { sku_id: string }>} button
 * @param {boolean} busy
 */
function renderButton(button, busy) {
  const content = [
    button.emoji && el('span', { class: 'emoji' }, emojiText(button.emoji)),
    button.label && el('span', {}, button.label),
  ];
  const className = classes('button', STYLE_CLASSES[button.style]);
  if ('url' in button && button.url && !button.disabled) {
    return el(
      'a',
      { class: className, ...linkTo(button.url) },
      content,
      el('span', { 'aria-hidden': 'true' }, '↗'),
    );
  }
  return el('button', { type: 'button', class: className, ...controlAttributes(button, busy) }, content);
}

/**
 * @param {{ custom_id?: string, disabled?: boolean }} component
 * @param {boolean} busy
 */
const controlAttributes = (component, busy) => ({
  'data-custom-id': component.custom_id,
  disabled: component.disabled,
  'aria-busy': busy && 'true',
});

/** @param {APISelectMenuOption} option */
function renderOption({ value, label, description, emoji, default: selected }) {
  const text = [emojiText(emoji), label, description && `· ${description}`].filter(Boolean).join(' ');
  return el('option', { value, selected }, text);
}

/**
 * Discord itself fills in the options of a channel, user or role select.
 * @param {APISelectMenuComponent} select
 * @param {ChatView} chat
 * @returns {APISelectMenuOption[]}
 */
function optionsOf(select, chat) {
  if (select.type === STRING_SELECT) return select.options;
  const mentionable = select.type === USER_SELECT ? [...chat.users, chat.bot] : chat.roles;
  const items = select.type === CHANNEL_SELECT ? channelsOfTypes(chat, select.channel_types) : mentionable;
  return items.map(({ id, name }) => ({
    value: id,
    label: `${select.type === CHANNEL_SELECT ? '#' : '@'}${name}`,
    default: select.default_values?.some((chosen) => chosen.id === id),
  }));
}

/**
 * @param {APISelectMenuComponent} select
 * @param {APISelectMenuOption[]} options
 * @param {boolean} busy
 */
function renderSelect(select, options, busy) {
  const { placeholder = say('makeSelection'), min_values: min = 1, max_values: max = 1 } = select;
  const multiple = max > 1;
  const unset = !options.some((option) => option.default);
  const prompt = el(
    'option',
    { value: '', selected: unset && !multiple, disabled: multiple || min > 0 },
    placeholder,
  );
  return [
    el(
      'select',
      { class: 'select', 'aria-label': placeholder, multiple, ...controlAttributes(select, busy) },
      prompt,
      options.map(renderOption),
    ),
    multiple &&
      el(
        'button',
        { type: 'button', class: 'button', 'data-confirm': true, disabled: select.disabled },
        say('choose'),
      ),
  ];
}

/**
 * One action row. `busyId` is the control whose click the bot has not acknowledged yet.
 * @param {ChatMessage['components'][number]} row
 * @param {ChatView} chat
 * @param {string} [busyId]
 */
export function renderRow(row, chat, busyId) {
  const controls = row.components.map((component) => {
    const busy = 'custom_id' in component && component.custom_id === busyId;
    // The stand-in refuses overflow menus and premium buttons.
    if (component.type !== BUTTON)
      return 'custom_id' in component && renderSelect(component, optionsOf(component, chat), busy);
    return !('sku_id' in component) && renderButton(component, busy);
  });
  return el('div', { class: 'row' }, controls);
}
