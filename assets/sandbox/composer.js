import { parseCommandLine } from './command-line.js';
import { byId, delegate, el, say } from './dom.js';
import { suggest } from './suggestions.js';

const NONE = -1;

const input = byId('command');
const list = byId('suggestions');

let suggestions = [];
let highlighted = NONE;

export const showProblem = (text) => say(byId('problem'), text);

function showSuggestions(next, index = NONE) {
  suggestions = next;
  highlighted = index;
  const rows = suggestions.map(({ label, description }, row) =>
    el(
      'div',
      {
        id: `suggestion-${row}`,
        class: 'suggestion',
        role: 'option',
        'aria-selected': String(row === index),
      },
      el('strong', {}, label),
      description && el('small', {}, description),
    ),
  );
  list.replaceChildren(...rows);
  list.hidden = rows.length === 0;
  input.setAttribute('aria-expanded', String(!list.hidden));
  input.setAttribute('aria-activedescendant', rows[index]?.id ?? '');
  rows[index]?.scrollIntoView({ block: 'nearest' });
}

function moveHighlight(step) {
  const from = highlighted === NONE && step < 0 ? 0 : highlighted;
  showSuggestions(suggestions, (from + step + suggestions.length) % suggestions.length);
}

/** Wires the command field. `currentChat` gives what is on show, and `send` runs a parsed command. */
export function startComposer({ currentChat, send }) {
  let lastSent = '';

  const beforeCaret = () => input.value.slice(0, input.selectionStart);

  function edited() {
    showProblem();
    showSuggestions(currentChat() ? suggest(beforeCaret(), currentChat()) : []);
  }

  function draft(line, after = '') {
    input.value = line + after;
    input.focus();
    input.setSelectionRange(line.length, line.length);
    if (!after) input.scrollLeft = input.scrollWidth;
    edited();
  }

  const accept = ({ line }) => draft(line, input.value.slice(input.selectionStart).replace(/^\S*\s*/, ''));

  /** A line that fails stays in the field, or comes back to it, to be mended. */
  async function run(line) {
    showSuggestions([]);
    showProblem();
    try {
      const parsed = parseCommandLine(line, currentChat());
      if (input.value === line) input.value = '';
      lastSent = line;
      await send(parsed);
    } catch (error) {
      input.value ||= line;
      showProblem(error.message);
    }
  }

  function isComplete() {
    try {
      return Boolean(parseCommandLine(input.value, currentChat()));
    } catch {
      return false;
    }
  }

  /** What a key does now, if anything. Enter sends a whole line and completes a half-typed one. */
  function actionOf({ key, shiftKey }) {
    if (key === 'Escape') {
      return () => {
        showSuggestions([]);
        showProblem();
      };
    }
    if (key === 'ArrowUp' && !input.value) return () => draft(lastSent);
    if (suggestions.length === 0) return undefined;
    if (key === 'ArrowDown' || key === 'ArrowUp') return () => moveHighlight(key === 'ArrowUp' ? -1 : 1);
    const halfTyped = () => /\S$/.test(input.value) && !isComplete();
    const completes = key === 'Enter' ? highlighted !== NONE || halfTyped() : key === 'Tab' && !shiftKey;
    return completes ? () => accept(suggestions[highlighted] ?? suggestions[0]) : undefined;
  }

  input.addEventListener('input', edited);
  input.addEventListener('click', edited);
  input.addEventListener('blur', () => showSuggestions([]));
  input.addEventListener('keydown', (event) => {
    const action = !event.isComposing && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // A press on a suggestion or on Send must not take the focus, or a phone would fold its keyboard away.
  delegate(byId('composer'), 'mousedown', '#suggestions, .field button', (_, event) =>
    event.preventDefault(),
  );
  delegate(list, 'click', '.suggestion', (row) => accept(suggestions[[...list.children].indexOf(row)]));
  byId('slash').addEventListener('click', () => draft(input.value || '/'));
  byId('problem').addEventListener('click', () => showProblem());
  byId('composer').addEventListener('submit', (event) => {
    event.preventDefault();
    if (currentChat() && input.value.trim()) run(input.value);
  });
  delegate(document, 'click', '[data-draft]', (button) => draft(button.dataset.draft));
  delegate(document, 'click', '[data-run]', (button) => run(button.dataset.run));
  document.addEventListener('keydown', (event) => {
    if (event.key === '/' && !event.ctrlKey && !event.metaKey) input.focus();
  });
}
