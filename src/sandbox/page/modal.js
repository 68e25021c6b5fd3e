import { byId, el, query, showText } from './dom.js';

/** @import { Modal } from '../schemas/modal.ts' */

const PARAGRAPH = 2;

const dialog = query('#modal', HTMLDialogElement);
const form = query('form', HTMLFormElement, dialog);

/** @param {Modal['components'][number]} part */
function field({ label, description, component }) {
  const { custom_id: name, style, value, placeholder, max_length: maxlength, required } = component;
  const attributes = { name, placeholder, maxlength, required: required !== false, spellcheck: 'false' };
  return el(
    'label',
    {},
    el('strong', {}, label),
    description && el('small', {}, description),
    style === PARAGRAPH
      ? el('textarea', { ...attributes, rows: 9, autocapitalize: 'none' }, value)
      : el('input', { ...attributes, value }),
  );
}

/**
 * Shows the bot's form. It stays open, with what was typed, if sending fails.
 * @param {Modal} modal
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 */
export function showModal({ title, components }, send) {
  byId('modal-title').textContent = title;
  byId('modal-fields').replaceChildren(...components.map(field));
  showText(byId('modal-problem'));
  form.onsubmit = (event) => {
    event.preventDefault();
    const values = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    form.inert = true;
    send(values)
      .then(
        () => dialog.close(),
        (error) => showText(byId('modal-problem'), error.message),
      )
      .finally(() => {
        form.inert = false;
      });
  };
  dialog.showModal();
}

byId('modal-cancel').addEventListener('click', () => dialog.close());
