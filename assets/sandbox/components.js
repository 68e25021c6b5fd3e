import { classes, el } from './dom.js';
import { linkTo } from './markdown.js';

const BUTTON = 2;
const COLOURS = { 1: 'primary', 3: 'success', 4: 'danger' };

const emojiText = (emoji) => (emoji?.id ? `:${emoji.name}:` : emoji?.name);

function renderButton(button, busy) {
  const face = [
    button.emoji && el('span', { class: 'emoji' }, emojiText(button.emoji)),
    button.label && el('span', {}, button.label),
  ];
  const look = classes('button', COLOURS[button.style]);
  if (button.url && !button.disabled) {
    return el('a', { class: look, ...linkTo(button.url) }, face, el('span', { 'aria-hidden': 'true' }, '↗'));
  }
  return el('button', { type: 'button', class: look, ...control(button, busy) }, face);
}

const control = (component, busy) => ({
  'data-custom-id': component.custom_id,
  disabled: component.disabled,
  'aria-busy': busy && 'true',
});

function renderOption({ value, label, description, emoji, default: selected }) {
  const text = [emojiText(emoji), label, description && `· ${description}`].filter(Boolean).join(' ');
  return el('option', { value, selected }, text);
}

function renderSelect(select, busy) {
  const { options = [], placeholder = 'Make a selection', min_values: min = 1, max_values: max = 1 } = select;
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
      { class: 'select', 'aria-label': placeholder, multiple, ...control(select, busy) },
      prompt,
      options.map(renderOption),
    ),
    multiple &&
      el(
        'button',
        { type: 'button', class: 'button', 'data-confirm': true, disabled: select.disabled },
        'Choose',
      ),
  ];
}

/** One action row. `busyId` is the control whose click the bot has not acknowledged yet. */
export function renderRow(row, busyId) {
  const controls = row.components.map((component) => {
    const render = component.type === BUTTON ? renderButton : renderSelect;
    return render(component, busyId !== undefined && component.custom_id === busyId);
  });
  return el('div', { class: 'row' }, controls);
}
